// The games that a student page lets students play, made as hard to read as a program can be.
import { deflateSync, strToU8 } from 'fflate';
import { buildSync } from 'esbuild';
import type { Assignment } from '../src/rubrics/assignment';
import { bundleSandboxGuest } from './sandboxGuest';

const GAMES = {
  Pong: 'T starts, W and S move the left paddle, I and K the right, C continues, and N resets.',
  Battleship: 'Click a cell to guess it, until the hidden ship has sunk.',
};
const BUILT_INS = [Object, Function, Array, String, Number, Math, Map, Set, Symbol, Error];

const wordsIn = (text: string): string[] => text.match(/[A-Za-z_$][\w$]*/g) ?? [];

function bundle(game: string, keptNames?: string[]): string {
  const name = game.toLowerCase();
  const contents = `import { ${name}Sketch } from './sketch/${name}'; new p5((p) => ${name}Sketch(p));`;
  return buildSync({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    minify: true,
    // A field that is only declared would keep its name.
    tsconfigRaw: { compilerOptions: { useDefineForClassFields: false } },
    ...(keptNames && {
      mangleProps: /./,
      mangleCache: Object.fromEntries(keptNames.map((kept) => [kept, false as const])),
    }),
  }).outputFiles[0].text;
}

/** Minifying leaves the names of fields and methods, which are most of what makes code readable. */
export function finishedCode(game: string, guest = bundleSandboxGuest().p5): string {
  const strings = bundle(game).match(/"(?:\\.|[^"\\])*"/g) ?? [];
  const builtIn = BUILT_INS.flatMap((each) => [each, 'prototype' in each ? each.prototype : {}]);
  return bundle(game, [
    // p5's own names, the language's, and any that the game looks up by a string or a key's letter.
    ...wordsIn(guest),
    ...builtIn.flatMap((each) => Object.getOwnPropertyNames(each)),
    ...strings.flatMap(wordsIn),
    ...'abcdefghijklmnopqrstuvwxyz',
  ]);
}

export function finishedGames(): Record<string, Assignment['finishedGame']> {
  const guest = bundleSandboxGuest().p5;
  const games = Object.entries(GAMES).map(([game, howToPlay]) => {
    const packed = Buffer.from(deflateSync(strToU8(finishedCode(game, guest)))).toString('base64');
    return [game, { packed, howToPlay }] as const;
  });
  return Object.fromEntries(games);
}
