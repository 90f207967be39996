import { keyDown, keyUp } from '../../../games/core/input';
import { tryValue } from '../../../games/pong/settings';
import type { Director } from './director';
import type { Pointer, Quote } from './quotes';

/** How to show one row of Pong's rubric. */
export interface Script {
  direct(scene: Director): void;
  /** The lines that do it. */
  code: Quote[];
  /** Slow motion, where the detail matters. */
  speed?: number;
  showsKeys?: boolean;
}

const COURT = 'src/games/pong/court.ts';
const GAME = 'src/games/pong/game.ts';
const SKETCH = 'sketch/pong.ts';

const body = (file: string, name: string): Pointer => ({ file, name });
const part = (whole: Pointer, title: string, from: string, lines: number): Pointer => ({
  ...whole,
  part: { title, from, lines },
});

/** By the row's number. */
export const SCENES: Record<number, Script> = {
  1: {
    code: [
      part(body(COURT, 'bounceOffWalls'), 'The top', 'this.y <=', 5),
      part(body(COURT, 'bounceOffWalls'), 'The bottom', 'this.y >=', 5),
    ],
    direct(scene) {
      scene
        .say('The ball moves 4 px a frame in x, and between 3 and 10 in y.')
        .press('t')
        .until('bounce');
      scene.say('At a wall the y-velocity changes its sign, and nothing else changes.');
      scene.until('bounce').until('bounce').wait(25);
    },
  },
  2: {
    code: [part(body(COURT, 'bounceOff'), 'bounceOff()', 'const comingIn', 6)],
    direct(scene) {
      scene.say('The paddle goes to meet the ball.').press('t').until('hit');
      scene.say('At its face the x-velocity changes its sign, once.').until('hit');
      scene.say('The other paddle does the same. A ball that is missed goes out.').miss().wait(30);
    },
  },
  3: {
    code: [body(COURT, 'record'), body(SKETCH, 'drawTrail')],
    speed: 0.25,
    direct(scene) {
      scene.say('At the start, all 20 positions are gathered on the ball.').wait(20).press('t');
      scene
        .say('Each frame both arrays shift right, and the newest position goes in at 0.')
        .wait(35);
      scene.say('Older circles are smaller and fainter.').wait(35);
    },
  },
  4: {
    code: [body(GAME, 'movePaddle'), body(COURT, 'move')],
    showsKeys: true,
    direct(scene) {
      scene.say('w and s move Player One’s paddle, until the key is let go.').wait(30);
      scene.hold('w', 24).wait(25).hold('s', 40).wait(40);
      scene.say('i and k move Player Two’s. Capital letters work too.').wait(30);
      scene.hold('I', 24).wait(25).hold('K', 40).wait(40);
    },
  },
  5: {
    code: [body(SKETCH, 'drawGameOver')],
    direct(scene) {
      // The server is never the next to miss, so the players lose lives by turns.
      scene.press('t').miss().press('c').miss().press('c').miss().press('c').miss().press('c');
      scene.say('Each player is down to their last life.').miss();
      scene.say('Now only the messages show: no border, ball, paddles or lives.').wait();
    },
  },
  6: {
    code: [body(SKETCH, 'drawLives'), body(GAME, 'loseLife')],
    direct(scene) {
      scene.say('Both players’ lives are always on show.').wait().press('t').miss();
      scene.say('A miss takes exactly one, from the player who missed.').wait();
    },
  },
  7: {
    code: [body(GAME, 'keyPressed')],
    direct(scene) {
      scene.say('The ball rests at the centre.').wait();
      scene.say('t, or T, starts it.').press('t').wait();
    },
  },
  8: {
    code: [body(GAME, 'reset')],
    direct(scene) {
      scene.press('t').miss().press('c');
      scene.say('A life has been lost, and a paddle has moved.').wait(100);
      scene.say('n, or N, puts it all back, and the ball waits for t.').press('n').wait();
    },
  },
  9: {
    code: [body(GAME, 'serve'), body(GAME, 'placeBall')],
    direct(scene) {
      scene.press('t').say('The ball gets past a paddle.').miss().say('Play waits.').wait();
      scene.say('c, or C, serves from that paddle toward the other player.').press('c').wait(100);
    },
  },
  10: {
    code: [part(body(SKETCH, 'draw'), 'draw()', 'drawBorder', 6)],
    direct(scene) {
      scene.say('Each part of the picture has a small function, and each number has a name.');
      scene.press('t').until('hit').wait();
    },
  },
};

/** The paddles are slowed, so that there is time to read each caption before they reach a wall. */
const SLOW_PADDLE = 1;
const READING_FRAMES = 110;

export const INTERFERENCE: Script = {
  code: [
    {
      title: 'The block',
      source: 'A usual first try, in Processing',
      text: [
        "if (keyPressed && key == 'w') leftY -= PADDLE_SPEED;",
        "if (keyPressed && key == 'k') rightY += PADDLE_SPEED;",
      ].join('\n'),
    },
    {
      title: 'The cure',
      source: 'A boolean for each key, in Processing',
      text: [
        "void keyPressed()  { if (key == 'w') wIsDown = true; }",
        "void keyReleased() { if (key == 'w') wIsDown = false; }",
        'void movePaddles() { if (wIsDown) leftY -= PADDLE_SPEED; }',
      ].join('\n'),
    },
  ],
  showsKeys: true,
  direct(scene) {
    const holdBoth = (afterW: string, afterK: string, quote: number): void => {
      scene.say(afterW, quote).send(keyDown('w')).wait(READING_FRAMES);
      scene
        .say(afterK, quote)
        .send(keyDown('k'))
        .wait(READING_FRAMES + 20);
    };
    scene.send(tryValue('paddleSpeed', SLOW_PADDLE), tryValue('singleKey', 1));
    holdBoth(
      'Player One holds w, and the left paddle climbs.',
      'Player Two presses k. The left paddle stops, though w is still held.',
      0,
    );
    scene.send(keyUp('w'), keyUp('k'), tryValue('singleKey', 0)).press('n');
    holdBoth(
      'The cure is to remember each key by itself. Player One holds w again.',
      'Player Two presses k, and this time both paddles move.',
      1,
    );
  },
};
