import { readFileSync } from 'node:fs';
import { pongPlayable } from '../../../src/page/compare/pongPlayable';
import { Comparison } from '../../../src/page/compare/comparison';
import { command, keyDown, tap } from '../../../src/games/core/input';
import { loadSketch } from '../../../src/runner/loadSketch';
import { PONG_KEYS, randomKeyLog } from '../../support/randomPlay';

const ORIGINAL = readFileSync('sketch/original/Pong/Pong.pde', 'utf8');
const sourceOf = (text) => ({
  name: 'Pong',
  language: 'processing',
  files: [{ name: 'Pong.pde', text }],
});
const at = (frame, inputs) => inputs.map((input) => ({ frame, input }));
const always = () => true;
const textsOf = ({ shapes }) => shapes.flatMap((shape) => shape.text ?? []);

let comparison;
afterEach(() => comparison?.stop());

async function compare(text, log, seed = 1) {
  comparison?.stop();
  comparison = new Comparison(await loadSketch(sourceOf(text)), pongPlayable(), seed);
  comparison.rewrite(0, log);
}

test('Pong.pde and the port draw the same for 3,000 frames of random play on each of 20 seeds', async () => {
  const seen = new Set();
  for (let seed = 0; seed < 20; seed++) {
    await compare(ORIGINAL, randomKeyLog(seed * 7919, 3000, PONG_KEYS), seed * 1013);
    for (let frame = 100; frame <= 3000; frame += 100) {
      const { picture, ...result } = comparison.at(frame, always);
      expect({ seed, ...result }).toEqual({ seed, frame });
      textsOf(picture).forEach((text) => seen.add(text));
    }
  }
  expect([...seen]).toEqual(expect.arrayContaining(['Player One wins!', 'Player Two wins!']));
});

test('a difference is found at its first frame, and not before', async () => {
  await compare(ORIGINAL.replace('PADDLE_SPEED = 8', 'PADDLE_SPEED = 7'), at(10, [keyDown('w')]));
  expect(comparison.at(50, always).differsFrom).toBe(11);
  expect(comparison.at(10, always).differsFrom).toBeUndefined();
});

test('stepping back plays nothing again, and a new path is followed', async () => {
  await compare(ORIGINAL, [...at(0, tap('t')), ...at(40, [command('ballSpeed', 9)])]);
  const earlier = comparison.at(30, always).picture;
  expect(comparison.at(60, always).differsFrom).toBe(41);
  expect(comparison.at(30, () => false).picture).toBe(earlier);

  comparison.rewrite(2, at(30, tap('n')));
  const { picture, differsFrom } = comparison.at(60, always);
  expect(textsOf(picture)).toContain('Press T to start');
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
