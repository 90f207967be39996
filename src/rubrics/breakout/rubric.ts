import { expect, rubric, type Sketch, type Thing } from 'classroom-arcade/rubric';

/** The paddle is whatever the mouse moves, so it may have any look. */
function findPaddle(sketch: Sketch): Thing {
  return sketch.whatMovesWhen(() => sketch.mouse.move(sketch.width / 3, 300), { kind: 'rect' });
}

function serve(sketch: Sketch): Thing {
  return sketch.whatMovesWhen(() => sketch.mouse.click(sketch.width / 3, 300), { kind: 'ellipse' });
}

export default rubric(
  'Breakout',
  ({ row, byHand, style }) => {
    row('The paddle follows the mouse', 10, (sketch) => {
      const paddle = findPaddle(sketch);
      sketch.mouse.move(420, 380);
      sketch.play(2);
      expect(paddle.x, "The paddle's centre").toBeNear(420, 5);
    });

    row('A click serves the ball', 10, (sketch) => {
      const ball = serve(sketch);
      sketch.play(5);
      expect(ball.velocity.y, "The ball's step down the canvas").toBeLessThan(0);
    });

    const inPlay = { seeds: 4, needs: ['The paddle follows the mouse', 'A click serves the ball'] };
    row('The ball breaks bricks and comes off the paddle', 20, inPlay, (sketch) => {
      const bricks = sketch.look().shapes({ kind: 'rect' }).length;
      const ball = serve(sketch);
      for (let frame = 0; frame < 600; frame++) {
        sketch.mouse.move(ball.x, 300);
        sketch.play(1);
        expect(ball.y, "With the paddle under it, the ball's y").toBeLessThan(sketch.height);
      }
      expect(sketch).not.toShow(/game over/i);
      const broken = bricks - sketch.look().shapes({ kind: 'rect' }).length;
      expect(broken, 'The number of bricks broken in 10 s').toBeGreaterThan(1);
    });

    row('Missing the ball ends the game', 10, inPlay, (sketch) => {
      const ball = serve(sketch);
      expect(sketch).not.toShow(/game over/i);
      sketch.playUntil(() => ball.velocity.y > 0 && ball.y > sketch.height * 0.8);
      sketch.mouse.move(ball.x < sketch.width / 2 ? sketch.width : 0, 300);
      sketch.playUntil(/game over/i, { seconds: 5 });
    });

    row('isInside(x, y, left, top, width, height)', 5, (sketch) => {
      expect(sketch.call('isInside', 5, 5, 0, 0, 10, 10), 'At (5, 5), it').toBe(true);
      expect(sketch.call('isInside', 15, 5, 0, 0, 10, 10), 'At (15, 5), it').toBe(false);
    });

    byHand('It looks inviting', 5);
    style(10);
  },
  { model: 'Breakout' },
);
