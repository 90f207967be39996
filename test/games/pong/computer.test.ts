import { keyDown, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { PongComputer } from '../../../src/games/pong/computer';
import { pong } from '../../../src/games/pong/rules';
import { computerMatch } from './computerMatch';
import { miss, newMatch, rally } from './play';

function against(match, side = 'playerTwo', seed = 1) {
  const session = new Session(match);
  session.sources.add(new PongComputer(side, 'hard', seed));
  return session;
}

function run(session, frames) {
  for (let frame = 0; frame < frames; frame++) session.step();
  return session.game;
}

test.each([
  ['playerOne', { x: 700, y: 100, xVelocity: -4, yVelocity: -9 }, 4],
  ['playerOne', { x: 700, y: 500, xVelocity: -4, yVelocity: 7 }, 4],
  ['playerTwo', { x: 100, y: 100, xVelocity: 4, yVelocity: 8 }, -4],
])('a hard %s reads the bounces and nearly always returns the ball', (side, ball, returned) => {
  const seeds = Array.from({ length: 30 }, (_, seed) => seed * 7919);
  const saves = seeds.filter(
    (seed) => run(against(rally(ball), side, seed), 175).ball.xVelocity === returned,
  );
  expect(saves.length).toBeGreaterThanOrEqual(27);
});

test('it waits for t, and reacts late', () => {
  const idle = against(newMatch());
  run(idle, 200);
  expect(idle.match.log).toEqual([]);

  const session = against(rally({ x: 700, y: 30, xVelocity: 4, yVelocity: 3 }));
  expect(run(session, 11).playerTwo.paddle.y).toBe(250);
  expect(run(session, 1).playerTwo.paddle.y).toBe(242);
});

test("it serves after its own miss, and leaves the person's serve to them", () => {
  const [own, other] = [newMatch(), newMatch()];
  miss(own, 'right');
  miss(other, 'left');
  const session = against(own);
  expect(run(session, 75).phase).toBe('missed');
  expect(run(session, 1).phase).toBe('rally');
  expect(run(against(other), 300).phase).toBe('missed');
});

test("a person cannot move the computer's paddle, but has all the other keys", () => {
  const session = against(newMatch());
  [keyDown('I'), keyDown('w'), ...tap('t')].forEach((input) => session.send(input));
  expect(run(session, 1)).toMatchObject({
    phase: 'rally',
    playerOne: { paddle: { y: 242 } },
    playerTwo: { paddle: { y: 250 } },
  });
});

test('its match ends, has few key presses, and replays without it', () => {
  const match = computerMatch('hard', 'easy', 3, 50_000);
  expect(match.game).toMatchObject({ phase: 'over', winner: { name: 'Player One' } });
  expect(match.log.length / match.length).toBeLessThan(0.04);

  const replay = new Match(pong, match.seed, match.settings, match.log, match.length);
  replay.seek(match.length);
  expect(replay.game.summary()).toEqual(match.game.summary());
});
