import { readdirSync, readFileSync } from 'node:fs';

/** The port's own source, for row 10. */
export function portFiles() {
  const rules = readdirSync('src/games/pong').map((name) => `src/games/pong/${name}`);
  return ['sketch/pong.ts', ...rules.filter((name) => name.endsWith('.ts'))].map((name) => ({
    name,
    text: readFileSync(name, 'utf8'),
  }));
}
