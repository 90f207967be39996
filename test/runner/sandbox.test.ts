import { range } from 'es-toolkit';
import { loadSketch } from '../../src/runner/loadSketch';
import { p5, pde, play, printed } from './play';
import { RUNAWAYS } from './runaways';

// Stopping a runaway takes a while, so the benchmark tries them all and this tries one of each sort.
const SAMPLE =
  /^(an empty loop|p5: an empty loop|a loop that makes arrays|a slow pattern|recursion|p5: recursion|printing|drawing|one huge array|a doubling string|a leak over many frames)$/;

test.each(RUNAWAYS.filter(([name]) => SAMPLE.test(name)))(
  '%s is stopped at its line',
  async (_, source, message) => {
    const { error } = await play(source, { frames: 1000 });
    expect(error).toMatchObject({
      reason: expect.stringMatching(message),
      place: { line: 2 },
    });
  },
);

test('a sketch that works hard, within the limits, is left alone', async () => {
  const code = `int[] big = new int[25000000];
    int depth(int n) { return n == 0 ? 0 : 1 + depth(n - 1); }
    void draw() { int sum = 0; for (int i = 0; i < 1000000; i++) sum += i % 3; println(sum, depth(1000)); }`;
  expect(await printed(pde(code))).toBe('999999 1000\n');
});

test('runs that take turns do not touch each other, and outlive one that fails', async () => {
  const walk = await loadSketch(pde('float x;\nvoid draw() { x += random(9); point(x, 0); }'));
  const broken = await loadSketch(p5('function draw() { Math.floor = null; draw(); }'));
  const alone = walk.start(7);
  const expected = range(5).map(() => alone.frame());

  const [same, other] = [walk.start(7), walk.start(8)];
  for (const drawing of expected) {
    expect(other.frame()).not.toEqual(drawing);
    expect(() => broken.start(0).frame()).toThrow('too deep');
    expect(same.frame()).toEqual(drawing);
  }
  same.stop();
  expect(() => same.frame()).toThrow('stopped');
});

test('a p5 sketch finds no way out', async () => {
  const code = `function setup() {
    const outside = print.constructor('return this')();
    print(outside === window, ['process', 'require', 'std', 'os', 'sandboxHost', 'postMessage', 'importScripts'].filter((name) => name in outside));
    print(localStorage.getItem('seen'));
    localStorage.setItem('seen', 1);
  }`;
  for (let run = 0; run < 2; run++) expect(await printed(p5(code))).toBe('true []\nnull\n');
});

test.each(['fetch', 'XMLHttpRequest', 'WebSocket', 'indexedDB'])(
  '%s ends the run, even if that is caught',
  async (name) => {
    expect((await play(p5(`function setup() { try { ${name}; } catch {} }`))).error.kind).toBe(
      'unsupported',
    );
  },
);

test('time and chance in p5 follow the frames and the seed', async () => {
  const code = p5(`function setup() { setTimeout(() => print('late', frameCount), 40); }
    function draw() { print(round(millis()), Date.now() % 1000, new Date().getHours(), Math.random(), random()); }`);
  const output = await printed(code, { frames: 3, seed: 1 });
  expect(output).toMatch(/^17 16 12 .*\n33 33 12 .*\nlate 2\n50 50 12 /);
  expect(await printed(code, { frames: 3, seed: 1 })).toBe(output);
  expect(await printed(code, { frames: 3, seed: 2 })).not.toBe(output);
});

test('any text survives the way out', async () => {
  expect(await printed(pde('print("é😀\\0\\uD800" + char(0x2028));'))).toBe('é😀\0\ud800\u2028');
});
