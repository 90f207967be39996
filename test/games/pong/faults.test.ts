// Faults that other Pongs have in their rules. Those of the keyboard are in test/page.
import fc from 'fast-check';
import { keyDown, keyUp, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { pong } from '../../../src/games/pong/rules';
import { anySeed, check } from '../../support/properties';
import { PONG_KEYS, randomKeyLog } from '../../support/randomPlay';
import { newMatch, play, rally } from './play';

function turnsIn(match, frames, velocity) {
  let turns = 0;
  for (let frame = 0; frame < frames; frame++) {
    const before = match.game.ball[velocity];
    if (play(match, 1).ball[velocity] !== before) turns++;
  }
  return turns;
}

test('a ball that has sunk into a wall comes out, and does not shiver', () => {
  const match = rally({ x: 400, y: -5, xVelocity: 4, yVelocity: -3 });
  expect(turnsIn(match, 20, 'yVelocity')).toBe(1);
  expect(match.game.ball.y).toBe(67);
});

test("a ball between a paddle's tip and the corner is not trapped", () => {
  const match = rally({ x: 16, y: 11, xVelocity: -4, yVelocity: 9 });
  match.game.playerOne.paddle.y = 22;
  expect(play(match, 8).phase).toBe('missed');
});

test('a paddle moved onto the ball turns it once', () => {
  const match = rally({ x: 30, y: 230, xVelocity: -4, yVelocity: 3 });
  match.send(keyDown('w'));
  expect(turnsIn(match, 20, 'xVelocity')).toBe(1);
});

test('a paddle does not hit the ball back from behind', () => {
  const match = rally({ x: 20, y: 300, xVelocity: -4, yVelocity: 3 });
  expect(turnsIn(match, 20, 'xVelocity')).toBe(0);
  expect(match.game.phase).toBe('missed');
});

test('a key that comes up in the other letter case stops its paddle', () => {
  const match = newMatch();
  play(match, 1, keyDown('w'));
  expect(play(match, 9, keyUp('W')).playerOne.paddle.y).toBe(242);
});

test('a tap shorter than a frame moves the paddle one step', () => {
  expect(play(newMatch(), 9, ...tap('k')).playerTwo.paddle.y).toBe(258);
});

test.each([30, 59.94, 60, 75, 144, 165])('a minute on a %d Hz display is 3,600 frames', (hertz) => {
  const session = new Session(newMatch());
  for (let refresh = 0; refresh < hertz * 60; refresh++) session.advance(1000 / hertz);
  expect(Math.abs(session.match.frame - 3600)).toBeLessThanOrEqual(1);
});

describe('under random keys', () => {
  const FRAMES = 2000;
  const randomMatch = (seed, keySeed) =>
    new Match(pong, seed, pong.defaults, randomKeyLog(keySeed, FRAMES, PONG_KEYS), FRAMES);

  test('the ball never sticks, changes speed or leaves by the top or bottom', () => {
    check(
      fc.property(anySeed, anySeed, (seed, keySeed) => {
        const match = randomMatch(seed, keySeed);
        let moves = 0;
        let framesAtWall = 0;
        while (!match.atEnd) {
          const { ball, phase } = match.game;
          const before = { ...ball };
          match.step();
          if (phase !== 'rally' || match.game.ball !== ball) continue;
          moves++;
          framesAtWall = ball.y === 10 || ball.y === 590 ? framesAtWall + 1 : 0;
          const keptSpeed =
            Math.abs(ball.x - before.x) === 4 &&
            Math.abs(ball.yVelocity) === Math.abs(before.yVelocity);
          if (!keptSpeed || ball.y < 10 || ball.y > 590 || framesAtWall > 1) return false;
        }
        return moves > 100;
      }),
    );
  });

  test('the same log gives the same state', () => {
    check(
      fc.property(anySeed, anySeed, (seed, keySeed) => {
        const [first, second] = [randomMatch(seed, keySeed), randomMatch(seed, keySeed)];
        first.seek(FRAMES);
        second.seek(FRAMES);
        expect(first.game).toEqual(second.game);
      }),
      15,
    );
  });
});
