import { groupBy, sortBy } from 'es-toolkit';
import { spreadsheetText } from '../reports/gradesCsv';
import type { Lines } from './passages';
import type { Pair } from './similarPairs';

const COLUMNS: [string, (pair: Pair) => string][] = [
  ['first', ({ first }) => first],
  ['second', ({ second }) => second],
  ['second_is_earlier', ({ isEarlier }) => (isEarlier ? 'yes' : 'no')],
  ['percent', ({ percent }) => `${percent}`],
  ['why', ({ why }) => why],
  ['first_lines', ({ passages }) => linesText(passages.map(({ first }) => first))],
  ['second_lines', ({ passages }) => linesText(passages.map(({ second }) => second))],
];

export function similarCsv(pairs: Pair[]): string {
  const rows = pairs.map((pair) => COLUMNS.map(([, cell]) => cell(pair)));
  return spreadsheetText([COLUMNS.map(([title]) => title), ...rows]);
}

/** `Pong.pde 3-40 52-60, Ball.pde 1-12`, with ranges that touch made one. */
function linesText(all: Lines[]): string {
  const byFile = Object.values(groupBy(sortBy(all, ['from']), ({ file }) => `/${file}`));
  return byFile
    .map((ranges) => {
      const joined: Lines[] = [];
      for (const range of ranges) {
        const last = joined.at(-1);
        if (last && range.from <= last.to + 1) last.to = Math.max(last.to, range.to);
        else joined.push({ ...range });
      }
      return [ranges[0].file, ...joined.map(({ from, to }) => `${from}-${to}`)].join(' ');
    })
    .join(', ');
}
