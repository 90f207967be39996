// Runs Stryker on each game's rules in turn. `npm run mutate -- wordPong` picks by folder.
import { spawnSync } from 'node:child_process';

const GAMES = ['pong', 'battleship', 'wordPong', 'centipede'];
const STRYKER = 'node_modules/@stryker-mutator/core/bin/stryker.js';

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !GAMES.includes(name));
if (unknown) {
  console.error(`There is no game "${unknown}". Choose from: ${GAMES.join(', ')}.`);
  process.exit(2);
}

for (const game of wanted.length > 0 ? wanted : GAMES) {
  const { status } = spawnSync(process.execPath, [STRYKER, 'run', 'tools/stryker.config.mjs'], {
    env: { ...process.env, GAME: game },
    stdio: 'inherit',
  });
  if (status !== 0) process.exitCode = 1;
}
