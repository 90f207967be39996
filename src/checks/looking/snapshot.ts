import { escapeRegExp } from 'es-toolkit';
import type { Colour, Drawing, Shape, Text } from '../../runner/drawing/shapes';
import type { Moment } from '../grade';
import { mayFit, see, select, type Query, type Seen } from './seen';
import { linesOf, piecesOf, type TextLine } from './textLines';
import { colourAt, isVisible } from './visibility';

/** Text to look for. A string may be part of a line, in any letter case, but not part of a number. */
export type Words = string | RegExp;

/** The canvas at one frame. It never changes, so it can be kept and compared with another. */
export class Snapshot {
  private allSeen?: Seen[];
  private someSeen?: Seen[];
  private visible?: Map<Seen, boolean>;
  private pieces?: ReturnType<typeof piecesOf>;

  /** @internal */
  constructor(
    readonly frame: number,
    /** All that was drawn, hidden or not. */
    readonly picture: Drawing,
    /** @internal */
    readonly moment: () => Moment,
  ) {}

  /** The shapes that can be seen. What is painted over, or off the canvas, is left out. */
  shapes(query: Query = {}): Seen[] {
    return select(this.all, query).filter((shape) => this.shows(shape));
  }

  /** The shapes that were drawn, whether or not they can be seen. This is quicker. */
  drawn(query: Query = {}): Seen[] {
    const { kind, height } = query;
    if (this.allSeen || typeof kind !== 'string') return select(this.all, query);
    // A rubric that follows one thing asks this in every frame, so the scenery is not measured.
    const likely: Seen[] = [];
    const { shapes } = this.picture;
    for (let index = 0; index < shapes.length; index++) {
      if (mayFit(shapes[index], kind, height)) likely.push(this.seenAt(index));
    }
    return select(likely, query);
  }

  /** Whether one of this snapshot's shapes can be seen. */
  shows(shape: Seen): boolean {
    const known = (this.visible ??= new Map());
    if (!known.has(shape)) known.set(shape, isVisible(shape, this.all, this.picture));
    return known.get(shape) === true;
  }

  /** All the text that can be read, a line to a line. */
  get text(): string {
    return this.lines.map(({ text }) => text).join('\n');
  }

  get lines(): TextLine[] {
    return linesOf(this.readable);
  }

  /** Each text that can be read and holds the words, before neighbours are joined into lines. */
  texts(words: Words = ''): TextLine[] {
    return this.readable.filter(({ text }) => holds(text, words));
  }

  /** Whether the words can be read, even if they are split between lines. */
  says(words: Words): boolean {
    const { text } = this;
    return holds(text, words) || holds(text.replace(/\s+/g, ' '), words);
  }

  /** Text is left out, so that a label does not change the colour of what it is on. */
  colourAt(x: number, y: number): Colour {
    return colourAt(this.all, { x, y });
  }

  /** The shapes that were drawn here and not in the other snapshot, hidden or not. */
  without(other: Snapshot): Seen[] {
    if (other.picture === this.picture) return [];
    const unmatched = new Map<number, Shape[]>();
    for (const shape of other.picture.shapes) {
      const alike = unmatched.get(placeOf(shape));
      if (alike) alike.push(shape);
      else unmatched.set(placeOf(shape), [shape]);
    }
    return this.all.filter(({ drawn }) => {
      const alike = unmatched.get(placeOf(drawn)) ?? [];
      const index = alike.findIndex((shape) => isSame(shape, drawn));
      if (index >= 0) alike.splice(index, 1);
      return index < 0;
    });
  }

  /** The shapes that can be seen in only one of the two snapshots. */
  changesSince(other: Snapshot): Seen[] {
    const onlyIn = (first: Snapshot, second: Snapshot): Seen[] =>
      first.without(second).filter((shape) => first.shows(shape));
    return [...onlyIn(this, other), ...onlyIn(other, this)];
  }

  /** The text that was drawn here and not in the other snapshot, readable or not. */
  textSince(other: Snapshot): string {
    const textsOf = ({ picture }: Snapshot): Text[] =>
      picture.shapes.filter((shape) => shape.kind === 'text');
    const old = textsOf(other);
    const added = textsOf(this).filter((text) => !old.some((known) => isSame(known, text)));
    return added.map(({ text }) => text).join(' ');
  }

  private get all(): Seen[] {
    return (this.allSeen ??= this.picture.shapes.map((_, index) => this.seenAt(index)));
  }

  private seenAt(index: number): Seen {
    this.someSeen ??= new Array<Seen>(this.picture.shapes.length);
    return (this.someSeen[index] ??= see(this.picture.shapes[index], this.picture));
  }

  private get readable(): ReturnType<typeof piecesOf> {
    return (this.pieces ??= piecesOf(this.all, this.picture, (shape) => this.shows(shape)));
  }
}

function holds(text: string, words: Words): boolean {
  return text.search(typeof words === 'string' ? patternFor(words) : words) >= 0;
}

/** "Score: 1" is in "SCORE:1", but not in "Score: 10" or "Score: 1.5". */
function patternFor(words: string): RegExp {
  const loose = escapeRegExp(words).replace(/(?<=\w)\s+(?=\w)|(\s+)/g, (_, gap) =>
    gap ? '\\s*' : '\\s+',
  );
  const before = /^\d/.test(words) ? '(?<!\\d\\.?)' : '';
  const after = /\d$/.test(words) ? '(?!\\d|\\.0*[1-9])' : '';
  return new RegExp(before + loose + after, 'i');
}

/** A whole number that equal shapes share, and that most others do not. */
function placeOf(shape: Shape): number {
  if (shape.kind === 'background') return 0;
  const place = shape.kind === 'line' ? shape.from : 'x' in shape ? shape : shape.points[0];
  return place ? (place.x * 8191 + place.y) | 0 : 0;
}

/** Shapes are plain data with their fields in one order, so this can be quicker than `isEqual`. */
function isSame(a: unknown, b: unknown): boolean {
  if (Object.is(a, b)) return true;
  if (typeof a !== 'object' || typeof b !== 'object' || !a || !b) return false;
  if (Array.isArray(a) && a.length !== (b as unknown[]).length) return false;
  for (const key in a) if (!isSame(a[key as never], b[key as never])) return false;
  return true;
}
