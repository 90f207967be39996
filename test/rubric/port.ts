import { readdirSync, readFileSync } from 'node:fs';

/** The port's own source, for row 10. */
export function portFiles() {
  const rules = readdirSync('src/pong').map((name) => `src/pong/${name}`);
  return ['sketch/pong.ts', ...rules.filter((name) => name.endsWith('.ts'))].map((name) => ({
    name,
    text: readFileSync(name, 'utf8'),
  }));
}
