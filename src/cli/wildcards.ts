import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, parse, sep } from 'node:path';
import { escapeRegExp } from 'es-toolkit';

const WILDCARD = /[*?]/;

/** Expands `*` and `?`, which shells on Windows pass on as they were typed. */
export function expandWildcards(typed: string): string[] {
  if (!WILDCARD.test(typed) || existsSync(typed)) return [typed];
  const { root } = parse(typed);
  const steps = typed.slice(root.length).split(sep === '/' ? '/' : /[\\/]/);
  const found = steps.reduce(
    (paths, step) => paths.flatMap((path) => follow(path, step)),
    [root || '.'],
  );
  return found.length > 0 ? found : [typed];
}

function follow(path: string, step: string): string[] {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return [];
  if (!WILDCARD.test(step)) return [join(path, step)].filter((each) => existsSync(each));
  const pattern = escapeRegExp(step).replaceAll('\\*', '.*').replaceAll('\\?', '.');
  const fits = new RegExp(`^(?!\\.)${pattern}$`, 'is');
  return readdirSync(path)
    .filter((name) => fits.test(name))
    .sort()
    .map((name) => join(path, name));
}
