// Everything in a picture that could be a count: each number, each set of like marks, each bar.
// Which of them are the lives is not decided here, but by what a miss does to them.
import { once, sortBy } from 'es-toolkit';
import type { Point, Seen, Snapshot, TextLine } from '../../../checks';
import { distance, halfOf, type Side } from './court';
import { mentionsIn } from './message';

const NUMBER_WORDS = 'zero one two three four five six seven eight nine ten'.split(' ');
const NUMBER = new RegExp(
  String.raw`(?:(?<![\w)])-)?\d+(?:\.\d+)?|\b(?:${NUMBER_WORDS.join('|')})\b`,
  'gi',
);
/** A symbol, or a letter that is used as one: ♥, `<3`, `III`, `O O O`. `IV` is no row of marks. */
const SYMBOL = /<3|[^\p{L}\p{M}\d\s:,.=]|(?<=\b[ilox]*)[ilox](?=[ilox]*\b)/giu;
const ABOUT_LIVES = /li[fv]e|heart|health|\bhp\b|[♥❤]/i;
const [SMALLEST_MARK, LARGEST_MARK] = [3, 64];

export interface Counter {
  /** The two players' counters are of one style. */
  style: string;
  isNumber: boolean;
  /** Whether its words say that it is lives. */
  isLabelled: boolean;
  /** The player who is named beside it. */
  named?: Side;
  half: Side;
  label: string;
  shapes: () => Seen[];
  value: () => number;
}

const known = new WeakMap<Snapshot, Map<string, Counter>>();

/** The counters in a picture, each by a key that finds it again in another picture. */
export function countersIn(picture: Snapshot): Map<string, Counter> {
  const counters = known.get(picture) ?? new Map<string, Counter>();
  if (known.has(picture)) return counters;
  known.set(picture, counters);

  const groups = new Map<string, Seen[]>();
  const addMark = (shape: Seen, at: Point, form: string, label = '', named?: Side): void => {
    const { colour, drawn } = shape;
    const half = halfOf(at, picture);
    const tint = `${colour?.r},${colour?.g},${colour?.b},${colour?.a},${'fill' in drawn && !drawn.fill}`;
    const size = label ? '' : `${Math.round(shape.width)}x${Math.round(shape.height)}`;
    const [whose, row] = [named ?? half, Math.round(at.y)];
    const isLabelled = ABOUT_LIVES.test(label);
    // Marks may throb, bob, change colour, stand in a column, or lie across the middle.
    const likenesses = [
      tint + whose,
      size + tint + whose,
      size + whose + row,
      size + tint + whose + row,
      size + tint + row,
    ];
    likenesses.forEach((likeness, index) => {
      const key = `${form} ${index} ${likeness}`;
      const marks = groups.get(key) ?? [];
      groups.set(key, marks);
      if (marks.push(label ? { ...shape, ...at } : shape) > 1) return;
      // A mark may be drawn twice, or be made of parts that overlap. Some sets allow for each.
      const mayOverlap = !label && index % 3 === 0;
      const isPartOf = (mark: Seen, other: Seen): boolean =>
        distance(mark, other) <=
        (mayOverlap ? Math.max(Math.min(mark.width, mark.height) - 1, 0) : 0);
      const shapes = once(() =>
        marks.filter(
          (mark, i) =>
            (label || picture.shows(mark)) &&
            !marks.slice(i + 1).some((other) => isPartOf(mark, other)),
        ),
      );
      counters.set(key, {
        style: `${form} ${index}`,
        isNumber: false,
        isLabelled,
        named,
        half,
        label,
        shapes,
        value: () => shapes().length,
      });
    });
  };
  const addNumber = (
    style: string,
    place: string,
    counter: Omit<Counter, 'style' | 'isNumber'>,
  ): void => {
    let key = `${style} ${place}`;
    while (counters.has(key)) key += "'";
    counters.set(key, { ...counter, style, isNumber: style !== 'bar' });
  };

  for (const line of sortBy(picture.lines, [(line) => halfOf(line, picture), 'y'])) {
    const { text, names } = withoutNames(line);
    const numbers = [...text.replaceAll('<3', '  ').matchAll(NUMBER)];
    const ownerAt = (index: number): Side | undefined =>
      (names.findLast((name) => name.index < index) ?? names[0])?.side;
    for (const { 0: symbol, index } of text.matchAll(SYMBOL))
      addMark(line, line.places[index], symbol, line.text, ownerAt(index));
    numbers.forEach(({ 0: number, index }, ordinal) => {
      const half = halfOf(line.places[index], picture);
      // "P1 3 : 2 P2" has a name for each number. Otherwise a name comes before its count.
      const named = names.length === numbers.length ? names[ordinal].side : ownerAt(index);
      const value = /\d/.test(number) ? Number(number) : NUMBER_WORDS.indexOf(number.toLowerCase());
      const counter = {
        isLabelled: ABOUT_LIVES.test(text),
        named,
        half,
        label: line.text,
        shapes: () => [line],
        value: () => value,
      };
      const words = text
        .replace(NUMBER, '')
        .replace(SYMBOL, '')
        .toLowerCase()
        .replace(/lives|life|s\b|\P{L}/gu, '');
      addNumber('by words', `${words} ${named} ${ordinal}`, counter);
      addNumber('by place', `${Math.round(line.y)} ${half}`, counter);
    });
  }
  for (const shape of picture.drawn({ height: [0, LARGEST_MARK] })) {
    const { kind, width, height, y } = shape;
    if (kind === 'text' || Math.max(width, height) < SMALLEST_MARK) continue;
    if (width <= LARGEST_MARK) addMark(shape, shape, kind);
    if (kind === 'ellipse' || width > picture.picture.width / 2) continue;
    const half = halfOf(shape, picture);
    addNumber('bar', `${y} ${height} ${half}`, {
      isLabelled: false,
      half,
      label: '',
      shapes: () => [shape],
      value: () => width,
    });
  }
  return counters;
}

/** The 1 of "Player 1" is no count. */
function withoutNames({ text }: TextLine): { text: string; names: ReturnType<typeof mentionsIn> } {
  const names = mentionsIn(text);
  const blank = (all: string, { index, length }: (typeof names)[number]): string =>
    all.slice(0, index) + ' '.repeat(length) + all.slice(index + length);
  return { text: names.reduce(blank, text), names };
}
