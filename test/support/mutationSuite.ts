// All of one game's tests as a single file, so that jest loads the libraries once for each mutant.
import { existsSync, readdirSync } from 'node:fs';
import { kebabCase } from 'es-toolkit';

const game = process.env.GAME;
const files = [
  ...readdirSync(`test/${game}`, { recursive: true }).map((name) => `${game}/${name}`),
  `checklists/${kebabCase(game)}.test.ts`,
].filter((file) => file.endsWith('.test.ts') && existsSync(`test/${file}`));

describe.each(files)('%s', (file) => void jest.requireActual(`../${file}`));
