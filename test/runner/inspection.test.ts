import { loadSketch } from '../../src/runner/loadSketch';
import { Inspection } from '../../src/runner/sandbox/inspection';
import { p5, pde } from './play';

/** A whole as `{ name: value }`, or as a list, with its title under `is`. */
function plain(held) {
  if (typeof held !== 'object') return held;
  const parts = held.parts.map(plain);
  if (!held.names) return [held.title, ...parts];
  const fields = Object.fromEntries(held.names.map((name, index) => [name, parts[index]]));
  return held.title ? { is: held.title, ...fields } : fields;
}

async function start(source, isTracing = false) {
  const inspection = Object.assign(new Inspection(), { isTracing });
  const playable = await loadSketch(source, { inspection });
  return { inspection, playable, begin: () => playable.start(1) };
}

async function variablesOf(source) {
  const run = (await start(source)).begin();
  run.frame();
  const variables = plain(JSON.parse(run.variables()));
  run.stop();
  return variables;
}

test('a Processing sketch shows its globals, arrays, collections and fields', async () => {
  const variables = await variablesOf(
    pde(`final int SIZE = 4; enum Phase { READY } Phase phase = Phase.READY;
      int count; float lost = 0.0 / 0; char last = 'w'; String name = "a\\"b"; boolean on; long big = 5;
      int[][] grid = {{1, 2}}; char[] letters = {'x'}; Ball ball = new Ball(), none;
      ArrayList<Integer> scores = new ArrayList<>(); HashMap<String, Float> speeds = new HashMap<>();
      class Ball { PVector at = new PVector(1, 2); char key = 'k'; Ball self = this; }
      void draw() { count++; scores.add(7); speeds.put("x", 1.5); }`),
  );
  expect(variables).toEqual({
    phase: 'READY',
    count: 1,
    lost: 'NaN',
    last: "'w'",
    name: '"a\\"b"',
    on: 'false',
    big: '5',
    grid: ['int[1][]', ['int[2]', 1, 2]],
    letters: ['char[1]', "'x'"],
    ball: { is: 'Ball', at: { is: 'PVector', x: 1, y: 2, z: 0 }, key: "'k'", self: ['Ball'] },
    none: 'null',
    scores: ['ArrayList of 1', 7],
    speeds: { is: 'HashMap of 1', '"x"': 1.5 },
  });
});

test('a p5 sketch shows its own, declared or not, and none of its getters is run', async () => {
  const variables = await variablesOf(
    p5(`class Ball { x = 3; } let ball = new Ball(), list = [1, 'a'], unset, reads = 0;
      const spy = { get value() { return ++reads; }, keys: new Set([2]) };
      function setup() { loose = createVector(1, 2); tone = color(255, 0, 0); }
      function draw() { ball.x++; }`),
  );
  expect(variables).toEqual({
    ball: { is: 'Ball', x: 4 },
    list: ['Array of 2', 1, '"a"'],
    unset: 'undefined',
    reads: 0,
    spy: { is: 'Object', keys: ['Set of 1', 2] },
    loose: { is: 'p5.Vector', x: 1, y: 2, z: 0 },
    tone: 'color(255, 0, 0, 255)',
  });
});

test('a huge array is cut short, and leaves room for the variables after it', async () => {
  const { cells, after } = await variablesOf(
    pde('int[][] cells = new int[900][900]; int[] after = {5}; void draw() {}'),
  );
  expect([cells.length, after]).toEqual([201, ['int[1]', 5]]);
});

test.each([
  ['a crash', pde('int n; int[] a = {};\nvoid draw() { n = 7; a[0] = 1; n = 8; }')],
  ['a crash in setup()', pde('int n; String s;\nvoid setup() { n = 7; s.length(); }')],
  ['an endless loop', pde('int n;\nvoid draw() { n = 7; while (true) {} }')],
  ['endless recursion', pde('int n;\nvoid draw() { n = 7; draw(); }')],
  ['a crash in p5', p5('let n = 0;\nfunction draw() { n = 7; null.x; }')],
])('%s keeps the values that it stopped with', async (_, source) => {
  const { inspection, begin } = await start(source);
  expect(() => begin().frame()).toThrow(/:2: /);
  expect(plain(JSON.parse(inspection.variablesAtFault)).n).toBe(7);
});

test.each([
  [pde, 'void'],
  [p5, 'function'],
])('each traced shape knows its line, and the calls that led there', async (sketch, word) => {
  const { inspection, begin } = await start(
    sketch(`${word} setup() { background(0); }
      ${word} draw() {
        rect(1, 1, 5, 5);
        fill(9);
        ball();
        text("a", 5, 5);
        triangle(0, 0, 5, 5, 9, 0);
      }
      ${word} ball() {
        circle(5, 5, 5);
      }`),
    true,
  );
  const run = begin();
  const linesOf = ({ shapes }) =>
    shapes.map((shape) => inspection.places.get(shape)?.map(({ line }) => line));
  expect(linesOf(run.frame()).slice(-5)).toEqual([[1], [3], [10, 5], [6], [7]]);
  inspection.isTracing = false;
  expect(linesOf(run.frame())).toEqual([undefined, undefined, undefined, undefined]);
  run.stop();
});
