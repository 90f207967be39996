// Set FUZZ_RUNS for a longer search.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Random } from '../../../src/games/core/random';
import { FIXTURES, pde, play } from '../play';

const RUNS = Number(process.env.FUZZ_RUNS ?? 150);
const PIECES = /\w+|\s+|[^]/g;
const sketches = readdirSync(FIXTURES, { recursive: true, encoding: 'utf8' })
  .filter((path) => path.endsWith('.pde'))
  .sort()
  .map((path) => readFileSync(join(FIXTURES, path), 'utf8').match(PIECES) ?? []);

/** A good sketch, with a word or two dropped, doubled, or swapped for another. */
function edited(random: Random) {
  const pick = (items) => items[random.below(items.length)];
  const pieces = [...pick(sketches)];
  for (let edits = 1 + random.below(2); edits > 0; edits--) {
    const at = random.below(pieces.length);
    const isAlike = (piece) => /\w/.test(piece) === /\w/.test(pieces[at]);
    const alike = pick(pieces.filter(isAlike));
    const added = pick([
      [],
      [alike],
      [alike],
      [pick(pick(sketches))],
      pieces.slice(at, at + random.below(12)),
    ]);
    pieces.splice(at, pick([0, 1, 1, 1, 3]), ...added);
  }
  return pieces.join('');
}

test('an edited sketch runs, or is refused at one of its lines', async () => {
  const random = new Random(1972);
  const kinds = new Set();
  for (let run = 0; run < RUNS; run++) {
    const text = edited(random);
    const { error } = await play(pde(text), { frames: 3, keys: '1:+t,2:-t,2:click5x5' }).catch(
      (cause) => {
        throw new Error(`${cause.stack}\nin\n${text}`);
      },
    );
    kinds.add(error?.kind);
    if (!error) continue;
    const { line } = error.place ?? {};
    // A JavaScript error would mean that the translation itself was wrong.
    const isOurs =
      /^(Type|Reference|Range|Syntax|Internal)Error/.test(error.reason) ||
      (error.kind === 'syntax' && /expecting|unexpected token|invalid/.test(error.reason));
    if (isOurs || !(line >= 1 && line <= text.split('\n').length))
      throw new Error(`${error.message}\nin\n${text}`);
  }
  expect([...kinds]).toEqual(expect.arrayContaining([undefined, 'syntax', 'type']));
}, 3_600_000);
