import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { readSketch } from '../../src/cli/readSketch';
import { BALL, OTHER, P5, PONG, zipOf } from '../runner/submission/samples';
import { folderWith } from './scratch';

const TABS = { 'Pong/Pong.pde': PONG, 'Pong/Ball.pde': BALL, 'Pong/Extra.pde': 'int extra;' };
const folder = folderWith({
  ...TABS,
  'P3.zip': zipOf(TABS),
  'loose/Game.pde': PONG,
  'loose/Ball.pde': BALL,
  'loose/Other.pde': OTHER,
  'loose/Static.pde': 'int ball = 1;\nprintln(ball);',
  'loose/Huge.pde': new Uint8Array(2_000_000),
  'web/index.html': '<script src="ball.js"></script><script src="sketch.js"></script>',
  'web/ball.js': 'let ball;',
  'web/sketch.js': P5,
  'web/other.js': P5,
  'nested/index.html': '<script src="js/ball.js"></script><script src="sketch.js"></script>',
  'nested/js/ball.js': 'let ball;',
  'nested/sketch.js': P5,
  'outside.ts': 'export const secret = 1;',
  'app/package.json': '{ "dependencies": { "p5": "2.0.0" } }',
  'app/src/ball.ts': 'export class Ball {}',
  'app/sketch/game.ts': "import '../src/ball'; import '../../outside';",
  'pictures/Show.pde': 'PImage a = loadImage("art/a.png");',
  'pictures/art/a.png': 'x',
  'pictures/Data/c.png': 'x',
  'pictures/holiday/b.png': 'x',
  'pictures/essay.txt': 'x',
});
const namesAt = async (path) =>
  (await readSketch(join(folder, path))).files.map(({ name }) => name);

test.each([
  ['Pong', 'Pong.pde Ball.pde Extra.pde'],
  ['P3.zip', 'Pong.pde Ball.pde Extra.pde'],
  ['Pong/Pong.pde', 'Pong.pde Ball.pde Extra.pde'],
  ['Pong/Ball.pde', 'Pong.pde Ball.pde Extra.pde'],
  ['loose/Game.pde', 'Game.pde Ball.pde'],
  ['loose/Other.pde', 'Other.pde'],
  ['loose/Static.pde', 'Static.pde'],
  ['web/sketch.js', 'ball.js sketch.js'],
  ['web/other.js', 'other.js'],
  ['nested/sketch.js', 'ball.js sketch.js'],
  ['nested/js/ball.js', 'ball.js sketch.js'],
  ['app/sketch/game.ts', 'src/ball.ts sketch/game.ts'],
])('%s brings %s', async (path, names) => {
  expect((await namesAt(path)).join(' ')).toBe(names);
});

test('a lone file brings only the assets that it may mean', async () => {
  const { assets } = await readSketch(join(folder, 'pictures/Show.pde'));
  expect(assets.map(({ path }) => path)).toEqual(['Data/c.png', 'art/a.png']);
});

test('says that a path is missing', async () => {
  await expect(namesAt('nowhere')).rejects.toThrow(/nowhere: there is no such file/);
});

// Windows lets only an administrator make a link to a file.
(process.platform === 'win32' ? test.skip : test)('does not follow a link to code', async () => {
  symlinkSync(join(folder, 'loose/Static.pde'), join(folder, 'Pong/Link.pde'));
  expect(await namesAt('Pong')).not.toContain('Link.pde');
});
