import type { Director } from './director';

/** A short showing of one row of Pong's rubric. */
export interface Scene {
  script(director: Director): void;
  /** The functions that do it, by file and name. */
  code: [file: string, name: string][];
  /** Slow motion, where the detail matters. */
  speed?: number;
}

const COURT = 'src/games/pong/court.ts';
const GAME = 'src/games/pong/game.ts';
const SKETCH = 'sketch/pong.ts';

/** By the row's number. */
export const SCENES: Record<number, Scene> = {
  1: {
    code: [[COURT, 'bounceOffWalls']],
    script(scene) {
      scene
        .say('The ball moves 4 px a frame in x, and between 3 and 10 in y.')
        .press('t')
        .until('bounce');
      scene.say('At a wall the y-velocity changes its sign, and nothing else changes.');
      scene.until('bounce').until('bounce').wait(25);
    },
  },
  2: {
    code: [[COURT, 'bounceOff']],
    script(scene) {
      scene.say('The paddle goes to meet the ball.').press('t').until('hit');
      scene.say('At its face the x-velocity changes its sign, once.').until('hit');
      scene.say('The other paddle does the same. A ball that is missed goes out.').miss().wait(30);
    },
  },
  3: {
    code: [
      [COURT, 'record'],
      [SKETCH, 'drawTrail'],
    ],
    speed: 0.25,
    script(scene) {
      scene.say('At the start, all 20 positions are gathered on the ball.').wait(20).press('t');
      scene
        .say('Each frame both arrays shift right, and the newest position goes in at 0.')
        .wait(35);
      scene.say('Older circles are smaller and fainter.').wait(35);
    },
  },
  4: {
    code: [
      [GAME, 'movePaddle'],
      [COURT, 'move'],
    ],
    script(scene) {
      scene.say('w and s move Player One’s paddle, until the key is let go.').wait(30);
      scene.hold('w', 24).wait(25).hold('s', 40).wait(40);
      scene.say('i and k move Player Two’s. Capital letters work too.').wait(30);
      scene.hold('I', 24).wait(25).hold('K', 40).wait(40);
    },
  },
  5: {
    code: [[SKETCH, 'drawGameOver']],
    script(scene) {
      // The server is never the next to miss, so the players lose lives by turns.
      scene.press('t').miss().press('c').miss().press('c').miss().press('c').miss().press('c');
      scene.say('Each player is down to their last life.').miss();
      scene.say('Now only the messages show: no border, ball, paddles or lives.').wait();
    },
  },
  6: {
    code: [
      [SKETCH, 'drawLives'],
      [GAME, 'loseLife'],
    ],
    script(scene) {
      scene.say('Both players’ lives are always on show.').wait().press('t').miss();
      scene.say('A miss takes exactly one, from the player who missed.').wait();
    },
  },
  7: {
    code: [
      [SKETCH, 'keyPressed'],
      [GAME, 'keyPressed'],
    ],
    script(scene) {
      scene.say('The ball rests at the centre.').wait();
      scene.say('t, or T, starts it.').press('t').wait();
    },
  },
  8: {
    code: [[GAME, 'reset']],
    script(scene) {
      scene.press('t').miss().press('c');
      scene.say('A life has been lost, and a paddle has moved.').wait(100);
      scene.say('n, or N, puts it all back, and the ball waits for t.').press('n').wait();
    },
  },
  9: {
    code: [
      [GAME, 'serve'],
      [GAME, 'placeBall'],
    ],
    script(scene) {
      scene.press('t').say('The ball gets past a paddle.').miss().say('Play waits.').wait();
      scene.say('c, or C, serves from that paddle toward the other player.').press('c').wait(100);
    },
  },
  10: {
    code: [[SKETCH, 'draw']],
    script(scene) {
      scene.say('Each part of the picture has a small function, and each number has a name.');
      scene.press('t').until('hit').wait();
    },
  },
};
