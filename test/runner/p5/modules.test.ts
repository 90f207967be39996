import { readSketch } from '../../../src/cli/readSketch';
import { play } from '../play';
import { playFiles, printedBy } from './project';

const MAIN = `import p5 from 'p5';
import { Ball, type Side } from './parts/ball';
import './style.css';
new p5((p: p5) => {
  const ball = new Ball(2);
  p.draw = (): void => p.print(ball.move());
});`;
const BALL = `export type Side = 'left' | 'right';
enum Way { Left = -1, Right = 1 }
export class Ball {
  x = 0;
  constructor(private readonly speed: number) {}
  move(): number {
    return (this.x += this.speed * Way.Right);
  }
}`;

test('TypeScript in several files runs with no build', async () => {
  expect(await printedBy({ 'main.ts': MAIN, 'parts/ball.ts': BALL }, { frames: 2 })).toBe('2\n4\n');
});

test.each([
  ['return (this.x += this.lost.speed);', 'crash'],
  ['return (this.x += );', 'syntax'],
  ['for (;;);', 'runaway'],
])('the fault in `%s` has its own file and line', async (line, kind) => {
  const ball = BALL.replace(/return .*/, line);
  const { error } = await playFiles({ 'main.ts': MAIN, 'parts/ball.ts': ball });
  expect(error).toMatchObject({ kind, place: { file: 'parts/ball.ts', line: 7 } });
});

test.each(['x += ;', 'if (x > 1 { x = 2; }', 'p.text("a, 1, 2);', 'let z: = 3;', 'p.rect(1, 2;'])(
  'the slip in `%s` has its own line, inside typed arrow functions',
  async (slip) => {
    const main = `new p5((p: p5): void => {\np.draw = (): void => {\nlet x = 1;\n${slip}\nx++;\n};\n});`;
    const { error } = await playFiles({ 'main.ts': main });
    expect(error).toMatchObject({ kind: 'syntax', place: { line: 4 } });
  },
);

test.each([
  ['./lost', 'submission'],
  ['matter-js', 'unsupported'],
])('importing %s is refused by name', async (name, kind) => {
  const main = `${MAIN}\nimport '${name}';`;
  const { error } = await playFiles({ 'main.ts': main, 'parts/ball.ts': BALL });
  expect(error).toMatchObject({ kind, message: expect.stringMatching(`^main.ts:8: .*${name}`) });
});

test('a file that is imported only for its types may import what we lack', async () => {
  const files = {
    'main.ts': `import type { Body } from './physics';\n${MAIN}`,
    'physics.ts': "import Matter from 'matter-js'; export class Body extends Matter.Body {}",
    'parts/ball.ts': BALL,
  };
  expect(await printedBy(files)).toBe('2\n');
});

test('modules may be in global mode, import each other and JSON, and await', async () => {
  const files = {
    'index.html': '<script src="p5.js"></script><script type="module" src="js/sketch.js"></script>',
    'js/sketch.js': `import { score, add } from './score.js';
      import rules from '../rules.json';
      export const step = rules.step;
      window.draw = () => { add(); print(score); };`,
    'js/score.js': `import { step } from './sketch.js';
      export let score = 0;
      export function add() { score += step; }
      await 0;`,
    'rules.json': '{ "step": 5 }',
  };
  expect(await printedBy(files, { frames: 2 })).toBe('5\n10\n');
});

test('TypeScript in global mode shares its names between files', async () => {
  const files = {
    'sketch.ts': 'function setup(): void { print(SIZE); }',
    'a.ts': 'const SIZE: number = 3;',
  };
  expect(await printedBy(files)).toBe('3\n');
});

test.each(['pong', 'battleship'])('our own sketch/%s.ts goes the same way', async (name) => {
  const { error, notices, drawings } = await play(await readSketch(`sketch/${name}.ts`));
  expect({ error, notices }).toEqual({ error: undefined, notices: [] });
  expect(drawings[0].shapes.length).toBeGreaterThan(5);
});
