import { readFileSync } from 'node:fs';
import { range } from 'es-toolkit';
import { readSketch } from '../../src/cli/readSketch';
import { Random } from '../../src/games/core/random';
import { DEFAULT_SETTINGS } from '../../src/games/pong/settings';
import { Comparison } from '../../src/page/player/comparison';
import { click, command, keyDown, tap } from '../../src/games/core/input';
import { loadSketch } from '../../src/runner/loadSketch';
import { PONG_KEYS, randomKeyLog } from '../support/randomPlay';

const ORIGINAL = readFileSync('sketch/original/Pong/Pong.pde', 'utf8');
const sourceOf = (text) => ({
  name: 'Pong',
  language: 'processing',
  files: [{ name: 'Pong.pde', text }],
});
const at = (frame, inputs) => inputs.map((input) => ({ frame, input }));
const always = () => true;
const textsOf = ({ shapes }) => shapes.flatMap((shape) => shape.text ?? []);

const portOf = async (game) => loadSketch(await readSketch(`src/page/compare/ports/${game}.ts`));

let comparison, port;
beforeAll(async () => (port = await portOf('pong')));
afterEach(() => comparison?.stop());

async function compare(text, log, seed = 1) {
  comparison?.stop();
  comparison = new Comparison(await loadSketch(sourceOf(text)), port, {
    seed,
    settings: DEFAULT_SETTINGS,
  });
  comparison.rewrite(0, log);
}

test('Pong.pde and the port draw the same for 3,000 frames of random play on each of 3 seeds', async () => {
  const seen = new Set();
  for (let seed = 0; seed < 3; seed++) {
    await compare(ORIGINAL, randomKeyLog(seed * 7919, 3000, PONG_KEYS), seed * 1013);
    for (let frame = 100; frame <= 3000; frame += 100) {
      const { played, ...result } = comparison.at(frame, always);
      expect({ seed, ...result }).toEqual({ seed, frame });
      textsOf(played.showing).forEach((text) => seen.add(text));
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Player One wins!', 'Player Two wins!']));
});

test('Battleship.pde and its port draw the same through whole games of random clicks', async () => {
  const original = await loadSketch(await readSketch('sketch/original/Battleship'));
  const battleshipPort = await portOf('battleship');
  for (const seed of [1, 2, 3]) {
    const random = new Random(seed);
    const cells = range(120)
      .map((cell) => ({ cell, order: random.next() }))
      .sort((a, b) => a.order - b.order);
    const clicks = cells.flatMap(({ cell }, i) =>
      at(2 * i, [click(50 * (cell % 12) + 9, 50 * Math.floor(cell / 12) + 40)]),
    );
    comparison = new Comparison(original, battleshipPort, { seed });
    comparison.rewrite(0, [...clicks, ...at(330, tap('n')), ...at(335, [click(0, 0)])]);
    expect(textsOf(comparison.at(330, always).played.showing)).toContain('Game Over!');
    const { played, differsFrom } = comparison.at(340, always);
    expect({ differsFrom, texts: textsOf(played.showing).length }).toEqual({
      differsFrom: undefined,
      texts: 1,
    });
    comparison.stop();
  }
});

test('a difference is found at its first frame, and not before', async () => {
  await compare(ORIGINAL.replace('PADDLE_SPEED = 8', 'PADDLE_SPEED = 7'), at(10, [keyDown('w')]));
  expect(comparison.at(50, always).differsFrom).toBe(11);
  expect(comparison.at(10, always).differsFrom).toBeUndefined();
});

test('stepping back plays nothing again, and a new path is followed', async () => {
  await compare(ORIGINAL, [...at(0, tap('t')), ...at(40, [command('ballSpeed', 9)])]);
  const earlier = comparison.at(30, always).played;
  expect(comparison.at(60, always).differsFrom).toBe(41);
  expect(comparison.at(30, () => false).played).toBe(earlier);

  comparison.rewrite(2, at(30, tap('n')));
  const { played, differsFrom } = comparison.at(60, always);
  expect(textsOf(played.showing)).toContain('Press T to start');
  expect(differsFrom).toBeUndefined();
});

test('a crash shows from its frame on, and a path that avoids it goes on', async () => {
  await compare(
    'void draw() { background(0); }\nvoid keyPressed() { int[] a = {}; a[0] = 1; }',
    at(5, tap('x')),
  );
  expect(comparison.at(9, always)).toMatchObject({ frame: 5, fault: { place: { line: 2 } } });
  expect(comparison.at(5, always).fault).toBeUndefined();
  comparison.rewrite(0, []);
  expect(comparison.at(9, always)).toMatchObject({ frame: 9, fault: undefined });
});
