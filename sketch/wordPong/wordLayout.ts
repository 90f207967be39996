import { constrain, type Box } from '../../src/games/core/geometry';

const WIDEST_TILE = 64;
/** Below this width, a very long word is broken rather than made any smaller. */
const NARROWEST_UNBROKEN = 24;
/** A row's height, in tile widths. */
const ROW_HEIGHT = 1.35;

interface Row {
  /** The index in the phrase of the row's first character. */
  start: number;
  length: number;
}

/** A box for each character, as large as lets the whole phrase fit in the middle of the area. */
export function layOutWord(phrase: string, area: Box): Box[] {
  const longestWord = Math.max(...phrase.split(' ').map((word) => word.length));
  let width = constrain(Math.floor(area.width / longestWord), NARROWEST_UNBROKEN, WIDEST_TILE);
  const wrapped = (): Row[] => wrap(phrase, Math.floor(area.width / width));
  while (wrapped().length * width * ROW_HEIGHT > area.height) width--;

  const rows = wrapped();
  const height = width * ROW_HEIGHT;
  const top = area.y + (area.height - rows.length * height) / 2;
  const boxes: Box[] = [];
  rows.forEach(({ start, length }, row) => {
    const left = area.x + (area.width - length * width) / 2;
    for (let column = 0; column < length; column++) {
      boxes[start + column] = { x: left + column * width, y: top + row * height, width, height };
    }
  });
  return boxes;
}

/** Breaks at spaces where it can. A space at a break is in no row. */
function wrap(phrase: string, columns: number): Row[] {
  const rows: Row[] = [];
  let start = 0;
  while (phrase.length - start > columns) {
    const space = phrase.lastIndexOf(' ', start + columns);
    const atSpace = space > start;
    rows.push({ start, length: atSpace ? space - start : columns });
    start = atSpace ? space + 1 : start + columns;
  }
  return [...rows, { start, length: phrase.length - start }];
}
