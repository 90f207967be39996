import { loadSketch } from '../../../src/runner/loadSketch';
import { sketchIn } from '../submission/samples';

const NAMES = `const SIZE = 30, ships = [1];
  let score = 0;
  function add(a, b) { return a + b + score; }
  class Board { inner() {} }`;
const paint = (p) => `function paint(colour) { ${p}fill(colour); ${p}rect(0, 0, 9, 9); }`;

const SKETCHES = {
  global: { 'sketch.js': `${NAMES} ${paint('')} function setup() {}` },
  instance: { 'sketch.js': `new p5((p) => { ${NAMES} ${paint('p.')} p.setup = () => {}; });` },
  modules: {
    'main.ts': `import p5 from 'p5'; import './rules'; new p5((p) => { p.setup = () => {}; });`,
    'rules.ts': `export ${NAMES.replace('let', 'export let')} ${paint('p.').replace('(', '(p, ')}`,
  },
};
const start = async (files) => (await loadSketch(sketchIn(files))).start(0);

describe.each(Object.entries(SKETCHES))('in %s mode', (_, files) => {
  let run;
  const get = (name) => run.reach({ type: 'get', name });
  const set = (name, value) => run.reach({ type: 'set', name, value });
  const call = (name, ...args) => run.reach({ type: 'call', name, args });
  beforeEach(async () => (run = await start(files)));
  afterEach(() => run.stop());

  test('variables are read and changed, and functions called', () => {
    set('score', 10);
    set('ships', [4, 5]);
    expect([get('SIZE'), get('ships'), call('add', 1, 2)].map(({ value }) => value)).toEqual([
      30,
      [4, 5],
      13,
    ]);
  });

  test('a colour goes in, and the drawing comes out', () => {
    const red = { r: 255, g: 0, b: 0, a: 255 };
    expect(call('paint', red).drawing.shapes.at(-1)).toMatchObject({ kind: 'rect', fill: red });
  });

  test('says whose problem it is', () => {
    expect(get('size')).toEqual({
      problem: 'missing',
      message: 'There is no variable named size. There is one named SIZE.',
    });
    expect(call('add', 1)).toEqual({
      problem: 'signature',
      message: 'add takes (a, b), but is given 1 value.',
    });
    expect(call('rect').problem).toBe('missing');
    expect(call('score').problem).toBe('missing');
    expect(call('inner').problem).toBe('hidden');
    expect(set('SIZE', 1).problem).toBe('hidden');
  });
});

test('an undeclared variable is found, and an object that holds itself is cut short', async () => {
  const run = await start({
    'sketch.js': 'function setup() { ball = { at: createVector(1, 2) }; ball.self = ball; }',
  });
  expect(run.reach({ type: 'get', name: 'ball' }).value).toEqual({
    at: { x: 1, y: 2, z: 0 },
    self: null,
  });
  run.stop();
});
