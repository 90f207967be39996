// What a student does to hide a copy, done by machine, and the independent solutions to do it to.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const FIXTURES = 'test/fixtures';
const PIECE = /\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|`[^`]*`|[A-Za-z_]\w*/g;
const DECLARED =
  /\b(?:int|float|boolean|color|char|String|void|let|const|var|function|class|PVector)(?:\[\])? +(\w+)|, (\w+) =/g;
const CALLBACK = /^(setup|draw|settings|key\w*|mouse\w*)$/;

export const submissionOf = (name, text, more = {}) => ({
  name,
  files: [{ name: 'Game.pde', text }],
  ...more,
});

export function textUnder(folder) {
  const paths = readdirSync(folder, { recursive: true }).filter((path) => /\.(pde|js)$/.test(path));
  return paths.map((path) => readFileSync(join(folder, path), 'utf8')).join('\n');
}

/** Name and text. The other submissions are these six with a bug put in. */
export function independentPongs() {
  const submissions = ['s01', 's04', 's08', 's09', 's13', 's17'];
  const singles = readdirSync(join(FIXTURES, 'pongs')).filter((name) => /\.(pde|js)$/.test(name));
  return [
    ...submissions.map((name) => [name, textUnder(join(FIXTURES, 'submissions', name))]),
    ...singles.map((name) => [name, readFileSync(join(FIXTURES, 'pongs', name), 'utf8')]),
  ];
}

export function randomFrom(seed) {
  let state = seed + 1;
  return () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0) / 2 ** 32;
}

export const shuffled = (items, random) =>
  items
    .map((item) => [random(), item])
    .sort((a, b) => a[0] - b[0])
    .map(([, item]) => item);

/** New names, no old comments, and new words on the screen. */
export function renamed(text) {
  const own = [...text.matchAll(DECLARED)].map((match) => match[1] ?? match[2]);
  return text.replace(PIECE, (piece) => {
    if (piece.startsWith('/')) return '';
    if (piece.startsWith('"')) return '"other words"';
    return own.includes(piece) && !CALLBACK.test(piece) ? `my${own.indexOf(piece)}` : piece;
  });
}

/** Each line at the top, with the block that it opens. */
export function partsOf(text) {
  const parts = [];
  let depth = 0;
  for (const line of text.split('\n').filter((each) => each.trim() !== '')) {
    if (parts.length === 0 || (depth === 0 && !/^\s*(else|\{)/.test(line))) parts.push([]);
    parts.at(-1).push(line);
    const code = line.replace(PIECE, '');
    depth += code.split(/[{([]/).length - code.split(/[})\]]/).length;
  }
  return parts.map((lines) => lines.join('\n'));
}

/** Shuffles what is at the top, and so on inwards for `depth` levels. */
export function reordered(text, random, depth = 1) {
  const inside = (part) => {
    const lines = part.split('\n');
    if (depth === 1 || lines.length < 4 || part.includes('} else')) return part;
    return [
      lines[0],
      reordered(lines.slice(1, -1).join('\n'), random, depth - 1),
      lines.at(-1),
    ].join('\n');
  };
  return shuffled(partsOf(text).map(inside), random).join('\n// My own work.\n');
}

/** New colours and sizes. */
export const renumbered = (text, random) =>
  text.replace(/\b\d\d+\b/g, (number) => Number(number) + 1 + Math.floor(random() * 9));
