import fc from 'fast-check';
import { Checkpoints, copyState } from '../../../src/games/core/checkpoints';
import { Clock, FRAME_MS } from '../../../src/games/core/clock';
import { keyDown, keyUp, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { foldBetween } from '../../../src/games/core/paddleAim';
import { Random } from '../../../src/games/core/random';
import { Session } from '../../../src/games/core/session';
import { pong } from '../../../src/games/pong/rules';
import { anySeed, check } from '../../support/properties';
import { PONG_KEYS, randomKeyLog } from '../../support/randomPlay';

const recorded = (seed, frames) =>
  new Match(pong, seed, pong.defaults, randomKeyLog(seed, frames, PONG_KEYS), frames);

function run(session, frames, ...inputs) {
  inputs.forEach((input) => session.send(input));
  for (let frame = 0; frame < frames; frame++) session.step();
  return session.game.playerOne.paddle.y;
}

describe('copies', () => {
  test('keep their classes, and share only what is frozen', () => {
    const state = { random: new Random(1), words: Object.freeze(['a']), list: [1] };
    const copy = copyState(state);
    expect(copy.random.next()).toBe(state.random.next());
    expect(copy.words).toBe(state.words);
    expect(copy.list).not.toBe(state.list);
  });

  test('are bounded in number, and still near every frame', () => {
    const checkpoints = new Checkpoints({ frame: 0 });
    const frames = Array.from({ length: 108_000 }, (_, index) => index + 1);
    for (const frame of frames) checkpoints.offer(frame, { frame });
    expect(new Set(frames.map((frame) => checkpoints.latestUpTo(frame))).size).toBeLessThan(129);
    expect(checkpoints.restore(checkpoints.latestUpTo(100_000))).toEqual({ frame: 99_840 });
  });
});

describe('Match', () => {
  test('any jumps reach the state that straight play does', () => {
    check(
      fc.property(anySeed, fc.array(fc.nat(1500), { minLength: 1 }), (seed, jumps) => {
        const [jumping, straight] = [recorded(seed, 1500), recorded(seed, 1500)];
        jumps.forEach((frame) => jumping.seek(frame));
        while (straight.frame < jumps.at(-1)) straight.step();
        expect(jumping.game).toEqual(straight.game);
      }),
    );
  });

  test('input at an earlier frame takes a new path, which later jumps follow', () => {
    const match = recorded(5, 1000);
    match.seek(1000);
    match.seek(130);
    match.send(...tap('n'));
    expect(match.length).toBe(130);
    while (match.frame < 600) match.step();
    const summary = match.game.summary();
    match.seek(0);
    match.seek(9999);
    expect([match.frame, match.game.summary()]).toEqual([600, summary]);
  });
});

describe('Clock', () => {
  test('a wobbly 60 Hz display gets exactly one frame at each refresh', () => {
    const clock = new Clock();
    const wobble = [-3, 3, 5, -5, 0.1, -0.1];
    const frames = Array.from({ length: 600 }, (_, i) => clock.framesDue(FRAME_MS + wobble[i % 6]));
    expect(new Set(frames)).toEqual(new Set([1]));
  });

  test('a hidden tab resumes where it was', () => {
    expect(new Clock().framesDue(60_000)).toBe(1);
  });

  test.each([0.1, 0.5, 4])('at speed %d', (speed) => {
    const clock = new Clock();
    const frames = Array.from({ length: 100 }, () => clock.framesDue(FRAME_MS, speed));
    expect(frames.reduce((sum, count) => sum + count)).toBe(100 * speed);
  });
});

describe('Session', () => {
  test('a pause stops time, and input waits for the next step', () => {
    const session = new Session(new Match(pong, 1));
    session.paused = true;
    session.send(keyDown('w'));
    session.advance(100);
    expect([session.match.frame, run(session, 0), run(session, 1)]).toEqual([0, 250, 242]);
  });

  test('after a jump back it follows the record, and a release does not end that', () => {
    const session = new Session(new Match(pong, 1));
    run(session, 10, keyDown('w'));
    session.seek(2);
    expect(run(session, 3, keyUp('w'))).toBe(210);
    expect([session.live, session.match.length]).toEqual([false, 10]);
  });

  test.each([
    ['at the end of the record', [], 170],
    ['on a new path', tap('t'), 234],
  ])('no key is left held %s', (_, inputs, y) => {
    const session = new Session(new Match(pong, 1));
    run(session, 10, keyDown('w'));
    session.seek(2);
    expect(run(session, 20, ...inputs)).toBe(y);
    expect(session.live).toBe(true);
  });

  test('listeners hear play, and not jumps', () => {
    const session = new Session(new Match(pong, 1));
    const heard = [];
    session.listeners.add(({ kind }) => heard.push(kind));
    run(session, 3, ...tap('t'));
    session.seek(0);
    session.seek(3);
    expect(heard).toEqual(['start']);
  });

  test('a loaded replay pauses at its last frame', () => {
    const session = new Session(new Match(pong, 1));
    session.load(recorded(2, 10));
    for (let i = 0; i < 9; i++) session.advance(4 * FRAME_MS);
    expect([session.match.frame, session.paused]).toEqual([10, true]);
  });
});

test('a straight path folds between two walls', () => {
  const folded = [50, 130, -20, 250, -150].map((y) => foldBetween(y, 10, 110));
  expect(folded).toEqual([50, 90, 40, 50, 50]);
});
