import { MEGABYTE } from '../../../src/runner/files/limits';
import { findSketch } from '../../../src/runner/submission/findSketch';
import { BALL, bytesOf, OTHER, P5, PONG, sketchIn, zipOf } from './samples';

const FOLDER = { 'Pong/Ball.pde': BALL, 'Pong/Pong.pde': PONG };
const CLEAN = {
  name: 'Pong',
  language: 'processing',
  files: [
    { name: 'Pong.pde', text: PONG },
    { name: 'Ball.pde', text: BALL },
  ],
};
const namesIn = (files) => sketchIn(files).files.map((file) => file.name);
const nested = (depth) => (depth === 0 ? FOLDER : { 'P3.zip': zipOf(nested(depth - 1)) });

describe('a Processing sketch', () => {
  test.each([
    ['its folder', FOLDER],
    ['no folder', { 'Ball.pde': BALL, 'Pong.pde': PONG }],
    ['a renamed folder', { 'P3/Ball.pde': BALL, 'P3/Pong.pde': PONG }],
    ['backslashes', { 'Pong\\Ball.pde': BALL, 'Pong\\Pong.pde': PONG }],
    ['paths that climb', { '../../Pong/Ball.pde': BALL, '/Pong/Pong.pde': PONG }],
    ['a Mac', { ...FOLDER, '__MACOSX/Pong/._Pong.pde': '\0\0', 'Pong/._Ball.pde': '\0\0' }],
    ['zips inside', nested(2)],
    ['an exported app', { ...FOLDER, 'Pong/windows-amd64/source/Pong.pde': OTHER }],
    ['an older export', { ...FOLDER, 'application.macosx/source/Pong.pde': OTHER }],
    ['a backup folder', { ...FOLDER, 'Pong/Backup/Pong.pde': OTHER }],
    ['a backup sketch', { ...FOLDER, 'PongOld/PongOld.pde': OTHER }],
    ['a copied folder', { ...FOLDER, 'Pong - Copy (2)/Pong.pde': OTHER }],
    ['a backup zip', { ...FOLDER, 'old.zip': zipOf({ 'Pong/Pong.pde': OTHER }) }],
    ['copied tabs', { ...FOLDER, 'Pong/Pong copy.pde': OTHER, 'Pong/Ball_old.pde': BALL }],
    ['a tab downloaded twice', { ...FOLDER, 'Pong/Ball (1).pde': BALL }],
    ['tabs that Processing skips', { ...FOLDER, 'Pong/Ball 2.pde': BALL, 'Pong/2nd.pde': OTHER }],
    ['the same sketch twice', { ...FOLDER, 'again.zip': zipOf(FOLDER) }],
    ['a stray class', { ...FOLDER, 'notes/Ball.pde': BALL }],
    ['data', { ...FOLDER, 'Pong/data/sounds.zip': 'not a zip', 'Pong/Pong.pde.bak': OTHER }],
    [
      'a student called Old',
      { 'old/Pong/Ball.pde': BALL, 'old/Pong/Pong.pde': PONG, 'old/bak/Pong.pde': OTHER },
    ],
    ['CRLF and a BOM', { ...FOLDER, 'Pong/Pong.pde': `\ufeff${PONG.replaceAll('\n', '\r\n')}` }],
  ])('is the same, zipped or not, with %s', (_, files) => {
    expect(sketchIn(files)).toEqual(CLEAN);
    expect(sketchIn({ 'P3.ZIP': zipOf(files) })).toEqual(CLEAN);
  });

  test('may be in any letter case', () => {
    expect(namesIn({ 'pong/BALL.PDE': BALL, 'pong/PONG.Pde': PONG })).toEqual([
      'PONG.Pde',
      'BALL.PDE',
    ]);
  });

  test('starts at the tab that sketch.properties names', () => {
    const files = {
      'P3/A.pde': PONG,
      'P3/Game.pde': BALL,
      'P3/sketch.properties': 'main=Game.pde\r\n',
    };
    expect(namesIn(files)).toEqual(['Game.pde', 'A.pde']);
    expect(namesIn({ 'P3.pdez': zipOf(files) })).toEqual(['Game.pde', 'A.pde']);
  });

  test('keeps a tab that it needs, though an upload has renamed it', () => {
    expect(namesIn({ 'Pong/Pong.pde': PONG, 'Pong/Ball-1.pde': BALL })).toContain('Ball-1.pde');
  });

  test('may have a variable named setup', () => {
    const files = { ...FOLDER, 'Pong/Game.pde': 'class Game { boolean setup = true; }' };
    expect(namesIn(files)).toEqual(['Pong.pde', 'Ball.pde', 'Game.pde']);
  });

  test('is found in a zip that lies in a hidden folder', () => {
    expect(sketchIn({ '.cache/P3.zip': zipOf(FOLDER) })).toEqual(CLEAN);
  });

  test('may come as an ArrayBuffer, and anything else is named', () => {
    expect(findSketch([{ path: 'P3.zip', bytes: zipOf(FOLDER).slice().buffer }])).toEqual(CLEAN);
    expect(() => findSketch([{ path: 'a.pde', bytes: PONG }])).toThrow(
      /a.pde must be a Uint8Array/,
    );
    expect(() => findSketch([{ bytes: bytesOf(PONG) }])).toThrow(/needs a path/);
    expect(() => findSketch(zipOf(FOLDER))).toThrow(/a list of/);
  });

  test('has .java tabs, but not the one that an export makes', () => {
    const files = { ...FOLDER, 'Pong/Rules.java': 'class Rules {}', 'Pong/Pong.java': PONG };
    expect(namesIn(files)).toEqual(['Pong.pde', 'Ball.pde', 'Rules.java']);
  });

  test('keeps a tab that only sounds like a backup', () => {
    const files = { ...FOLDER, 'Pong/OldBall.pde': 'class OldBall {}' };
    expect(namesIn(files)).toEqual(['Pong.pde', 'Ball.pde', 'OldBall.pde']);
  });

  test('keeps a tab that uses a name of Node', () => {
    expect(namesIn({ ...FOLDER, 'Pong/Z.pde': 'void require() {}' })).toContain('Z.pde');
  });

  test('is taken from an export if that is all there is', () => {
    expect(namesIn({ 'linux-amd64/source/Pong.pde': PONG })).toEqual(['Pong.pde']);
  });

  test('survives a byte that is not UTF-8', () => {
    const bytes = new Uint8Array([...bytesOf('// Jos'), 0xe9, ...bytesOf(`\n${OTHER}`)]);
    expect(sketchIn({ 'Pong.pde': bytes }).files[0].text).toBe(`// Jos\ufffd\n${OTHER}`);
  });
});

describe("a sketch's assets", () => {
  const pathsIn = (files) => sketchIn(files).assets.map(({ path }) => path);

  test('are the pictures and data in its own folder, zipped or not', () => {
    const files = {
      ...FOLDER,
      'Pong/data/icons/dot.png': 'dot',
      'Pong/scores': '1',
      'Pong/data/beep.wav': 'x',
      'Pong/linux-amd64/data/dot.png': 'x',
      'screenshot.png': 'x',
    };
    expect(pathsIn(files)).toEqual(['data/icons/dot.png', 'scores']);
    expect(sketchIn({ 'P3.zip': zipOf(files) }).assets[0].bytes).toEqual(bytesOf('dot'));
  });

  test('are looked for from the page of a p5 project', () => {
    const files = { 'index.html': '<script src="js/sketch.js"></script>', 'js/sketch.js': P5 };
    expect(pathsIn({ ...files, 'art/ball.png': 'x' })).toEqual(['art/ball.png']);
  });

  test('do not stop it when one is too large', () => {
    const { refusedAssets } = sketchIn({ ...FOLDER, 'Pong/a.csv': new Uint8Array(11 * MEGABYTE) });
    expect(refusedAssets).toEqual([
      { path: 'a.csv', reason: 'a.csv is 11 MB, and the limit is 10 MB.' },
    ]);
  });
});

describe('a p5 project', () => {
  const page = (...scripts) => scripts.map((src) => `<script src="${src}"></script>`).join('\n');

  test("runs the student's scripts in the page's order, and no library", () => {
    const files = {
      'index.html': `${page('https://example.org/p5.js', 'p5.js', 'js/wall.js', './sketch.js', 'ball.js')}<!-- ${page('first.js')} -->`,
      'p5.js': new Uint8Array(5 * MEGABYTE),
      'libraries/sound.js': P5,
      'first.js': P5 + '// A first try.',
      'js/wall.js': 'class Wall {}',
      'ball.js': 'class Ball {}',
      'sketch.js': P5,
    };
    expect(sketchIn(files)).toMatchObject({ name: 'sketch', language: 'p5' });
    expect(namesIn(files)).toEqual(['wall.js', 'sketch.js', 'ball.js']);
  });

  test("with no page, runs its classes first, and leaves out Node's scripts", () => {
    const files = {
      'sketch.js': 'new p5((p) => {});',
      'wall.js': 'class Wall {}',
      'server.js': "require('http');",
      'jest.config.js': 'module.exports = {};',
      'node_modules/a/index.js': P5,
    };
    expect(namesIn(files)).toEqual(['wall.js', 'sketch.js']);
  });

  test('may be written in the page, and keeps its line numbers', () => {
    const { files } = sketchIn({
      'index.html': `<html>\n${page('p5.js')}\n<script>\n${P5}</script>`,
    });
    expect(files).toEqual([{ name: 'index.html', text: `\n\n\n${P5}` }]);
  });

  test.each([
    [{ 'index.html': page('https://example.org/npm/p5@2.3.2/lib/p5.js', 'sketch.js') }, '2.3.2'],
    [{ 'index.html': page('//example.org/libs/p5.js/1.4.0/p5.min.js', 'sketch.js') }, '1.4.0'],
    [{ 'index.html': page('p5.js', 'sketch.js'), 'p5.js': '/*! p5.js v1.9.4 May */' }, '1.9.4'],
    [{ 'index.html': page('p5.js', 'sketch.js') }, undefined],
    [{ 'package.json': '{ "dependencies": { "p5": "^2.0.1" } }' }, '2'],
    [{ 'package.json': '{ "devDependencies": { "p5": "1.11.1" } }' }, '1.11.1'],
    [{ 'package.json': '{ broken' }, undefined],
  ])('tells its version of p5: %#', (files, number) => {
    const zip = zipOf({ ...files, 'sketch.js': P5 });
    expect(sketchIn({ 'P3.zip': zip }).p5Version?.number).toBe(number);
  });

  test('names the libraries that its page loads', () => {
    const scripts = [
      'p5.js',
      'p5.sound.min.js',
      '//example.org/physics.js?v=2',
      'libraries/p5.play.js',
    ];
    const files = { 'index.html': page(...scripts, 'lost.js', 'sketch.js'), 'sketch.js': P5 };
    expect(sketchIn(files).libraries).toEqual(['physics.js', 'p5.play.js']);
  });

  test.each([
    ['no page', {}],
    ['a page', { 'index.html': '<script type="module" src="/src/main.ts"></script>' }],
  ])('of modules, with %s, is what its entry imports', (_, more) => {
    const files = {
      ...more,
      'package.json': '{}',
      'src/main.ts': "import p5 from 'p5'; import { sketch } from './sketch.js'; new p5(sketch);",
      'src/sketch.ts':
        "import { Ball } from './parts'; export const sketch = (p) => { p.setup = f; };",
      'src/parts/index.ts': "export * from './ball';",
      'src/parts/ball.ts': 'export class Ball {}',
      'src/unused.ts': 'export const unused = 1;',
      'src/sketch.test.ts': "import { sketch } from './sketch';",
      'test/fake.ts': 'export const fake = (p) => { p.setup = f; };',
      'dist/assets/index.js': new Uint8Array(2 * MEGABYTE),
      'vite.config.ts': 'export default {};',
    };
    expect(namesIn(files)).toEqual(['sketch.ts', 'parts/index.ts', 'parts/ball.ts', 'main.ts']);
  });

  test('is found though its name starts like the library', () => {
    expect(namesIn({ 'p5-pong.js': P5, 'p5.sound.js': P5 })).toEqual(['p5-pong.js']);
  });
});

describe('a refusal', () => {
  const megabytes = (count) => new Uint8Array(count * MEGABYTE).fill(32);
  const many = (count, name) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}/${name}`, '']));

  test.each([
    [{}, /empty/],
    [{ 'Pong.pde': '' }, /Pong.pde \(empty\)/],
    [
      { 'P3.zip': zipOf({ 'shot.png': 'x', 'Pong.java': 'x' }) },
      /P3.zip\/Pong.java, P3.zip\/shot.png/,
    ],
    [{ 'P3.rar': 'x' }, /P3.rar.*is a zip/],
    [{ ...FOLDER, 'Pong2/Pong2.pde': OTHER }, /2 sketches.*Pong\/Pong.pde, Pong2\/Pong2.pde/],
    [{ ...FOLDER, 'Pong/Final.pde': OTHER }, /2 sketches/],
    [{ ...FOLDER, 'sketch.js': P5 }, /2 sketches/],
    [{ 'Pong copy/Pong.pde': PONG, 'P2/P2.pde': OTHER }, /2 sketches/],
    [{ ...FOLDER, 'P3.zip': 'PK' }, /P3.zip is damaged/],
    [{ 'Pong.pde': Buffer.from(PONG, 'utf16le') }, /Pong.pde is not UTF-8/],
    [nested(4), /more than 3 zips/],
    [{ 'P3.zip': new Uint8Array(51 * MEGABYTE) }, /P3.zip is 51 MB, and the limit is 50 MB/],
    [{ 'P3.zip': zipOf({ 'Pong.pde': megabytes(2) }) }, /2 MB, and the limit is 1 MB/],
    [{ ...FOLDER, 'Pong/Big.pde': megabytes(1) }, /code is 1.1 MB/],
    [many(201, 'a.pde'), /more than 200 files of code/],
    [{ [`${'a/'.repeat(500)}Pong.pde`]: PONG }, /more than 1000 characters/],
    [many(50_001, 'a.png'), /more than 50000 files/],
  ])('says what is wrong: %#', (files, message) => {
    expect(() => sketchIn(files)).toThrow(
      expect.objectContaining({ kind: 'submission', message: expect.stringMatching(message) }),
    );
  });
});
