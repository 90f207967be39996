import { minBy } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import type { Drawing } from '../../../runner/drawing/shapes';
import type { Counter } from './counter';
import { mentionsIn } from './names';
import { once } from './once';
import { distance, halfOf, type Side, type View } from './sight';
import { linesOf, type TextLine } from './textLines';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const NUMBER = String.raw`(?:(?<![\w)])-)?\d+(?:\.\d+)?|\b(?:${NUMBER_WORDS.join('|')})\b`;
/** A symbol, or a lone letter, said again and again: ♥♥♥, `<3 <3`, `III`, `O O O`. */
const SYMBOLS = String.raw`(<3|[^\p{L}\d\s:,.=\uFE0F])(?:\uFE0F? {0,2}\1)*|\b([iloxv])(?: {0,2}\2)*\b`;
const COUNT = new RegExp(`${NUMBER}|${SYMBOLS}`, 'giu');
/** How far a count may shift sideways as the text around it changes. */
const MOST_SHIFT = 60;
const SAME_PLACE = 12;

interface Count extends Point {
  value: number;
  /** What is repeated, or nothing for a number. */
  symbol?: string;
  line: TextLine;
  /** The line's words, and which of its numbers this is. */
  context: string;
  owner?: Side;
}

const countsOf = once((picture: Drawing) => linesOf(picture).flatMap(countsIn));

/** Each number, and each run of symbols, in a picture's text. */
export function textCounters({ picture }: View): Counter[] {
  return countsOf(picture).map((count) => ({
    x: count.x,
    y: count.y,
    kind: count.symbol ? 'marks' : 'number',
    style: count.symbol ?? 'number',
    label: count.line.text,
    owner: count.owner,
    read: (view) => findAgain(count, view.picture)?.value,
  }));
}

function findAgain(count: Count, picture: Drawing): Count | undefined {
  const isSame = (other: Count): boolean => {
    if (other.symbol !== count.symbol) return false;
    const isOnRow = Math.abs(other.y - count.y) <= SAME_PLACE;
    if (count.symbol) {
      const isSameHalf = halfOf(other, picture) === halfOf(count, picture);
      return isOnRow && other.owner === count.owner && (isSameHalf || !!count.owner);
    }
    if (other.context === count.context) return Math.abs(other.x - count.x) <= MOST_SHIFT;
    return distance(other, count) <= SAME_PLACE && other.line.size === count.line.size;
  };
  return minBy(countsOf(picture).filter(isSame), (other) => distance(other, count));
}

function countsIn(line: TextLine): Count[] {
  const names = mentionsIn(line.text);
  let text = line.text;
  // The 1 of "Player 1" is no count.
  for (const { index, length } of names) {
    text = text.slice(0, index) + ' '.repeat(length) + text.slice(index + length);
  }
  const words = text
    .toLowerCase()
    .replace(COUNT, '')
    .replace(/lives/g, 'life')
    .replace(/s\b|\P{L}/gu, '');
  const matches = [...text.matchAll(COUNT)];
  const numbers = matches.filter((match) => !(match[1] ?? match[2]));

  return matches.map((match) => {
    const symbol = match[1] ?? match[2];
    const ordinal = numbers.indexOf(match);
    // "P1 3 : 2 P2" has a name for each number. Otherwise a name comes before its count.
    const name =
      ordinal >= 0 && names.length === numbers.length
        ? names[ordinal]
        : (names.findLast(({ index }) => index < match.index) ?? names[0]);
    const { x, y } = line.places[match.index];
    const value = symbol ? match[0].split(symbol).length - 1 : numberOf(match[0]);
    return { x, y, value, symbol, line, context: `${words} ${ordinal}`, owner: name?.side };
  });
}

function numberOf(text: string): number {
  const word = NUMBER_WORDS.indexOf(text.toLowerCase());
  return word >= 0 ? word : Number(text);
}
