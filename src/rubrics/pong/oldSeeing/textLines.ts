import { sortBy } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import { boundsOf } from '../../../runner/drawing/bounds';
import type { Drawing, Text } from '../../../runner/drawing/shapes';
import { once } from './once';
import { distance } from './sight';
import { isVisible } from './visibility';

const SMALLEST_READABLE = 6;
/** The same words drawn again this near are a shadow or an outline. */
const SHADOW_OFFSET = 8;
/** Widths come from a table, so a letter is given this share of its text's width as leeway. */
const WIDTH_DOUBT = 0.08;
/** In text sizes: pieces on one baseline, no further apart than this, are read together. */
const WIDEST_GAP = 1.5;

/** Words that a person would read as one line, however many calls drew them. */
export interface TextLine {
  text: string;
  /** Roughly where each character of `text` is. */
  places: Point[];
  size: number;
}

interface Piece extends TextLine {
  left: number;
  right: number;
  y: number;
}

/** All the text that can be read in a picture, from the top down. */
export const linesOf = once((picture: Drawing): TextLine[] => {
  const lines: Piece[] = [];
  for (const piece of sortBy(spelledOut(readableTexts(picture), picture), ['left'])) {
    const line = lines.find((earlier) => carriesOn(earlier, piece));
    if (line) append(line, piece, ' ');
    else lines.push(piece);
  }
  return sortBy(lines, ['y', 'left']);
});

function readableTexts(picture: Drawing): Text[] {
  const texts: Text[] = [];
  for (const shape of picture.shapes.toReversed()) {
    if (shape.kind !== 'text' || shape.size < SMALLEST_READABLE) continue;
    const isOverwritten = (later: Text): boolean =>
      later.text === shape.text
        ? distance(later, shape) <= Math.min(SHADOW_OFFSET, shape.width / 2)
        : distance(later, shape) === 0 && later.align === shape.align;
    if (!texts.some(isOverwritten) && isVisible(shape, picture)) texts.push(shape);
  }
  return texts.reverse();
}

/** Letters that are drawn one by one, perhaps in a wave, are put back into words. */
function spelledOut(texts: Text[], picture: Drawing): Piece[] {
  const pieces: Piece[] = [];
  let lastLetter: Text | undefined;
  let isInWord = false;
  for (const text of texts) {
    const piece = pieceOf(text, picture);
    const isLetter: boolean = text.text.length === 1 && (/\p{L}/u.test(text.text) || isInWord);
    const follows: boolean =
      isLetter && !!lastLetter && text.x > lastLetter.x && text.x - lastLetter.x < 3 * text.size;
    if (follows) append(pieces[pieces.length - 1], piece, '');
    else pieces.push(piece);
    lastLetter = isLetter ? text : undefined;
    isInWord = follows;
  }
  return pieces.filter((piece) => piece.text.trim() !== '');
}

/** The characters of one text that are on the canvas. */
function pieceOf(text: Text, picture: Drawing): Piece {
  const { x: left, width } = boundsOf(text, picture);
  const leeway = WIDTH_DOUBT * width;
  const characters = text.text
    .split('')
    .map((letter, i) => ({ letter, x: left + (width * (i + 0.5)) / text.text.length, y: text.y }))
    .filter(({ x }) => x > -leeway && x < picture.width + leeway);
  return {
    text: characters.map(({ letter }) => letter).join(''),
    places: characters,
    size: text.size,
    left,
    right: left + width,
    y: text.y,
  };
}

function carriesOn(line: Piece, piece: Piece): boolean {
  const size = Math.min(line.size, piece.size);
  const gap = piece.left - line.right;
  return Math.abs(line.y - piece.y) <= size / 2 && gap > -size && gap <= WIDEST_GAP * size;
}

function append(line: Piece, piece: Piece, between: '' | ' '): void {
  if (between) line.places.push({ x: line.right, y: line.y });
  line.text += between + piece.text;
  line.places.push(...piece.places);
  line.right = piece.right;
}
