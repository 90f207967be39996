import { sortBy } from 'es-toolkit';
import type { Point, Size } from '../../games/core/geometry';
import type { Text } from '../../runner/drawing/shapes';
import { distance } from './paint';
import type { Seen } from './seen';

const SMALLEST_READABLE = 6;
/** The same words drawn again this near are a shadow or an outline. */
const SHADOW_OFFSET = 8;
/** Widths come from a table, so a letter is given this share of its text's width as leeway. */
const WIDTH_DOUBT = 0.08;
/** In text sizes: pieces on one baseline, no further apart than this, are read together. */
const WIDEST_GAP = 1.5;

/** Words that a person would read as one line, however many calls drew them. */
export interface TextLine extends Seen {
  readonly text: string;
  /** Roughly where each character of `text` is. */
  readonly places: readonly Point[];
}

type Piece = TextLine & { drawn: Text };

/** Each text that can be read, as the sketch drew it. Letters drawn one by one become words. */
export function piecesOf(
  all: readonly Seen[],
  canvas: Size,
  shows: (one: Seen) => boolean,
): Piece[] {
  const readable: Piece[] = [];
  for (const shape of all.toReversed()) {
    const { drawn } = shape;
    if (drawn.kind !== 'text' || drawn.size < SMALLEST_READABLE) continue;
    const isOverwritten = readable.some((later) => overwrites(later.drawn, drawn));
    if (!isOverwritten && shows(shape)) readable.push(partOnCanvas(shape, drawn, canvas));
  }
  return spelledOut(readable.reverse()).filter(({ text }) => text.trim() !== '');
}

/** The pieces joined into lines, from the top down. */
export function linesOf(pieces: readonly Piece[]): TextLine[] {
  const lines: Piece[] = [];
  for (const piece of sortBy(pieces, ['left'])) {
    const index = lines.findIndex((line) => carriesOn(line, piece));
    if (index < 0) lines.push(piece);
    else lines[index] = joined(lines[index], ' ', piece);
  }
  return sortBy(lines, [({ drawn }) => drawn.y, 'left']);
}

function overwrites(later: Text, text: Text): boolean {
  return later.text === text.text
    ? distance(later, text) <= Math.min(SHADOW_OFFSET, text.width / 2)
    : distance(later, text) === 0 && later.align === text.align;
}

function partOnCanvas(shape: Seen, drawn: Text, canvas: Size): Piece {
  const { left, width, y } = shape;
  const leeway = WIDTH_DOUBT * width;
  const places = drawn.text
    .split('')
    .map((letter, i) => ({ letter, x: left + (width * (i + 0.5)) / drawn.text.length, y }))
    .filter(({ x }) => x > -leeway && x < canvas.width + leeway);
  return { ...shape, drawn, text: places.map(({ letter }) => letter).join(''), places };
}

function spelledOut(pieces: Piece[]): Piece[] {
  const words: Piece[] = [];
  let lastLetter: Text | undefined;
  let isInWord = false;
  for (const piece of pieces) {
    const { text, x, size } = piece.drawn;
    const isLetter: boolean = text.length === 1 && (/\p{L}/u.test(text) || isInWord);
    isInWord = isLetter && !!lastLetter && x > lastLetter.x && x - lastLetter.x < 3 * size;
    if (isInWord) words[words.length - 1] = joined(words[words.length - 1], '', piece);
    else words.push(piece);
    lastLetter = isLetter ? piece.drawn : undefined;
  }
  return words;
}

function carriesOn(line: Piece, piece: Piece): boolean {
  const size = Math.min(line.drawn.size, piece.drawn.size);
  const gap = piece.left - line.right;
  const isLevel = Math.abs(line.drawn.y - piece.drawn.y) <= size / 2;
  return isLevel && gap > -size && gap <= WIDEST_GAP * size;
}

function joined(first: Piece, between: '' | ' ', second: Piece): Piece {
  const { left, y } = first;
  const right = Math.max(first.right, second.right);
  return {
    ...first,
    right,
    x: (left + right) / 2,
    width: right - left,
    text: first.text + between + second.text,
    places: [...first.places, ...(between ? [{ x: first.right, y }] : []), ...second.places],
  };
}
