import { range } from 'es-toolkit';
import { keyDown } from '../../src/games/core/input';
import { startWithKeyRepeat } from '../../src/runner/drawing/keyRepeat';
import { loadSketch } from '../../src/runner/loadSketch';
import { p5, pde } from './play';

const WALK = `float x; int presses;
  void setup() { frameRate(30); fill(9, 8, 7); pushStyle(); fill(1); }
  void draw() { if (frameCount == 5) popStyle(); x += random(9); text("at " + presses, x, 0); }
  void keyPressed() { presses++; }`;
const frames = (run, count) => range(count).map(() => run.frame());

test('a fork goes on as its run would have, with its styles, texts and held key', async () => {
  const playable = await loadSketch(pde(WALK));
  const [run, alone] = [1, 2].map(() => startWithKeyRepeat(playable, 7));
  for (const each of [run, alone]) {
    each.send(keyDown('a'));
    frames(each, 3);
  }
  const [fork, other] = [run.fork(), run.fork()];
  const expected = frames(alone, 6);

  other.send(keyDown('b'));
  expect(frames(other, 6)).not.toEqual(expected);
  expect(frames(run, 6)).toEqual(expected);
  run.stop();
  expect(frames(fork.fork(), 6)).toEqual(expected);
  expect(frames(fork, 6)).toEqual(expected);
  expect(fork.frameRate).toBe(30);
});

test('a fork that crashes leaves its run alone', async () => {
  const code = 'function draw() { point(frameCount, 0); }\nfunction keyPressed() { missing(); }';
  const run = (await loadSketch(p5(code))).start(0);
  expect(() => run.fork().send(keyDown('a'))).toThrow('missing');
  expect(run.frame().shapes).toMatchObject([{ x: 1 }]);
});
