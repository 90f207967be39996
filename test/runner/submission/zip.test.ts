import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { Random } from '../../../src/games/core/random';
import { SketchError } from '../../../src/runner/source/sketchError';
import { MEGABYTE } from '../../../src/runner/files/limits';
import { BALL, PONG, sketchIn, zipOf } from './samples';

const FUZZ_RUNS = Number(process.env.FUZZ_RUNS ?? 1500);
const ZIPS = 'test/fixtures/zips';
const FOLDER = { 'Pong/Pong.pde': PONG, 'Pong/Ball.pde': BALL };
const ENTRY = { signature: 'PK\x01\x02', flags: 8, method: 10, size: 24 };

const read = (zip) => sketchIn({ 'P3.zip': zip });
const savedZips = readdirSync(ZIPS).map((name) => [name, readFileSync(`${ZIPS}/${name}`)]);

function withField(zip, offset, value) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt16LE(value, bytes.lastIndexOf(ENTRY.signature) + offset);
  return bytes;
}

test.each(savedZips)('reads %s, which another program made', (_, zip) => {
  expect(read(zip)).toEqual(sketchIn(FOLDER));
});

test('names a password, and a method that it does not know', () => {
  expect(() => read(withField(zipOf(FOLDER), ENTRY.flags, 1))).toThrow(/Ball.pde is locked/);
  expect(() => read(withField(zipOf(FOLDER), ENTRY.method, 14))).toThrow(/by a method/);
});

test('stops unpacking a file that is larger than it claims', () => {
  const bomb = zipOf({ 'Pong.pde': new Uint8Array(4 * MEGABYTE) });
  const lying = withField(withField(bomb, ENTRY.size, 100), ENTRY.size + 2, 0);
  expect(() => read(lying)).toThrow(/Pong.pde is damaged/);
});

test('refuses a zip inside by the size that it claims, without unpacking it', () => {
  const claiming = withField(zipOf({ 'inner.zip': 'x' }), ENTRY.size + 2, 0x4000);
  expect(() => read(claiming)).toThrow(/inner.zip is 1024.1 MB/);
});

describe('a zip with random edits', () => {
  function edited(zip, random) {
    const bytes = [...zip];
    for (let edits = 1 + random.below(3); edits > 0; edits--) {
      const at = random.below(bytes.length);
      random.pick([
        () => (bytes[at] ^= 1 << random.below(8)),
        () => (bytes[at] = random.below(256)),
        () => bytes.fill(random.pick([0, 255]), at, at + 4),
        () => bytes.splice(at, 1 + random.below(60)),
        () => bytes.splice(at, 0, ...zip.subarray(random.below(zip.length)).subarray(0, 60)),
        () => bytes.splice(at),
      ])();
    }
    return new Uint8Array(bytes);
  }

  test('gives the very same sketch or a clear message, and nothing else', () => {
    const good = [
      zipOf(FOLDER),
      zipOf(FOLDER, 0),
      zipOf({ 'inner.zip': zipOf(FOLDER, 0) }, 0),
      ...savedZips.map(([, zip]) => zip),
    ];
    const expected = JSON.stringify(sketchIn(FOLDER));
    const outcomes = { same: 0, refused: 0, wrong: [] };
    const random = new Random(1972);
    for (let run = 0; run < FUZZ_RUNS; run++) {
      try {
        const found = JSON.stringify(read(edited(random.pick(good), random)));
        if (found === expected) outcomes.same++;
        else outcomes.wrong.push(`Run ${run} gave ${found}`);
      } catch (error) {
        if (error instanceof SketchError) outcomes.refused++;
        else outcomes.wrong.push(`Run ${run} threw ${error}`);
      }
    }
    expect(outcomes.wrong).toEqual([]);
    expect(Math.min(outcomes.same, outcomes.refused)).toBeGreaterThan(FUZZ_RUNS / 50);
  });
});

test('reads a name in the code page that Windows writes', () => {
  const zip = Buffer.from(zipOf({ 'JosX.pde': PONG }, 0)).toString('latin1');
  expect(read(Buffer.from(zip.replaceAll('JosX', 'Jos\x82'), 'latin1')).name).toBe('José');
});

test('prefers the name that a zip gives in its Unicode field', () => {
  const field = Buffer.concat([Buffer.from([1, 0, 0, 0, 0]), Buffer.from('Łódź.pde')]);
  const zip = zipSync({ 'Lodz.pde': [Buffer.from(PONG), { extra: { 0x7075: field } }] });
  expect(read(zip).name).toBe('Łódź');
});
