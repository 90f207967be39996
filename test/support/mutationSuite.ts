// All of one game's tests as a single file, so that jest loads the libraries once for each mutant.
import { existsSync, readdirSync } from 'node:fs';
import { kebabCase } from 'es-toolkit';
import fc from 'fast-check';

/** Files that play long matches. They go last, since a quick test kills most mutants. */
const SLOW = /computer|propert|faults|opponent|longPlay/i;

const game = process.env.GAME;
const files = [
  ...readdirSync(`test/games/${game}`, { recursive: true }).map((name) => `games/${game}/${name}`),
  `checklists/${kebabCase(game)}.test.ts`,
].filter((file) => file.endsWith('.test.ts') && existsSync(`test/${file}`));

// Nobody reads a mutant's counterexample, so it need not be shrunk.
fc.configureGlobal({ endOnFailure: true });

files.sort((a, b) => SLOW.test(a) - SLOW.test(b));
describe.each(files)('%s', (file) => void jest.requireActual(`../${file}`));
