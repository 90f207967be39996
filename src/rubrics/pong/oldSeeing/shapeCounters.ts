import { groupBy, uniqBy } from 'es-toolkit';
import type { Box, Point } from '../../../games/core/geometry';
import { boundsOf, centreOf } from '../../../runner/drawing/bounds';
import type { Shape } from '../../../runner/drawing/shapes';
import type { Counter } from './counter';
import { colourKey, inkOf } from './ink';
import { once } from './once';
import { paddleShapes } from './paddles';
import { halfOf, type View } from './sight';
import { placeKey } from './spots';
import { onBallsPath } from './trail';
import { isVisible } from './visibility';

const LARGEST_MARK = 60;
const LONGEST_SYMBOL = 2;
/** A bar may be a track, a filling and a frame. */
const MOST_BAR_LAYERS = 3;
/** Marks more than this many times as wide as they are tall may be the strokes of a digit. */
const MOST_STRETCH = 2.5;

interface Mark extends Point {
  shape: Shape;
  box: Box;
  half: string;
  form: string;
  colour: string;
}

/** Lost lives may vanish or turn grey, and the rest may change colour or throb: try each way. */
const WAYS_TO_GROUP: ((mark: Mark) => string)[] = [
  ({ half, form, colour }) => `${half} ${form} ${colour}`,
  ({ half, form, colour, y }) => `${half} ${form} ${colour} ${Math.round(y)}`,
  ({ half, form, y }) => `${half} ${form} ${Math.round(y)}`,
  ({ half, shape, colour }) => `${half} ${shape.kind} ${colour}`,
  ({ form, colour, y }) => `${form} ${colour} ${Math.round(y)}`,
];

/** All that is drawn, apart from the ball, its trail, the paddles and words. */
export const marksOf = once((view: View): Mark[] => {
  const { picture } = view;
  const inPlay = new Set([...onBallsPath(view), ...Object.values(paddleShapes(picture))]);
  return picture.shapes.flatMap((shape) => {
    if (shape.kind === 'background' || inPlay.has(shape)) return [];
    if (shape.kind === 'text' && !isSymbol(shape.text)) return [];
    const box = boundsOf(shape, picture);
    const centre = centreOf(box);
    const size = `${Math.round(box.width)}x${Math.round(box.height)}`;
    const detail = shape.kind === 'text' ? shape.text : outlineOf(shape, box);
    const colour = 'fill' in shape && !shape.fill ? 'hollow' : colourKey(inkOf(shape));
    const form = `${shape.kind} ${size} ${detail}`;
    return { ...centre, shape, box, half: halfOf(centre, picture), form, colour };
  });
});

const groupsOf = once((view: View) => {
  const small = marksOf(view).filter(({ box }) => Math.max(box.width, box.height) <= LARGEST_MARK);
  return groupBy(
    WAYS_TO_GROUP.flatMap((keyOf, way) =>
      small.map((mark) => ({ key: `${way} ${keyOf(mark)}`, mark })),
    ),
    ({ key }) => key,
  );
});

/** Rectangles, by the row or column that they could grow along, in the order they were drawn. */
const barsOf = once((view: View) =>
  groupBy(
    marksOf(view)
      .filter(({ shape }) => shape.kind === 'rect' || shape.kind === 'line')
      .flatMap((mark) => [
        { key: `${mark.half} row ${mark.box.y} ${mark.box.height}`, length: mark.box.width, mark },
        { key: `column ${mark.box.x} ${mark.box.width}`, length: mark.box.height, mark },
      ]),
    ({ key }) => key,
  ),
);

/** Each set of like shapes, and each rectangle that might be a bar. */
export function shapeCounters(first: View): Counter[] {
  const rows = Object.keys(groupsOf(first)).flatMap((key): Counter[] => {
    const marksIn = (view: View): Mark[] => {
      const marks = (groupsOf(view)[key] ?? []).map(({ mark }) => mark);
      return uniqBy(
        marks.filter(({ shape }) => isVisible(shape, view.picture)),
        placeKey,
      );
    };
    const marks = marksIn(first);
    if (marks.length === 0) return [];
    const { x, y, shape } = marks[0];
    const kind = isNeatRow(marks) ? 'marks' : 'gauge';
    const style = `${key[0]} ${shape.kind} ${Math.round(marks[0].box.height)}`;
    return [{ x, y, kind, style, label: '', read: (view) => marksIn(view).length || undefined }];
  });

  const bars = Object.entries(barsOf(first)).flatMap(([key, stack]) =>
    stack.slice(0, MOST_BAR_LAYERS).map(({ mark: { x, y } }, layer): Counter => {
      const read = (view: View): number | undefined => {
        const bar = barsOf(view)[key]?.[layer];
        return bar && isVisible(bar.mark.shape, view.picture) ? bar.length : undefined;
      };
      return { x, y, kind: 'gauge', style: 'bar', label: '', read };
    }),
  );
  return [...rows, ...bars];
}

function isNeatRow(marks: Mark[]): boolean {
  const [{ x, y, box, form }] = marks;
  const isStraight =
    marks.every((mark) => Math.abs(mark.y - y) < 1) ||
    marks.every((mark) => Math.abs(mark.x - x) < 1);
  return (
    isStraight &&
    box.width <= MOST_STRETCH * box.height &&
    marks.every((mark) => mark.form === form)
  );
}

function isSymbol(text: string): boolean {
  return text.trim().length <= LONGEST_SYMBOL && !/^\s*-?\d/.test(text);
}

/** Tells apart two shapes of one size, such as the two halves of a heart or a cross. */
function outlineOf(shape: Shape, box: Box): string {
  const points =
    shape.kind === 'path' ? shape.points : shape.kind === 'line' ? [shape.from, shape.to] : [];
  return points
    .slice(0, 2)
    .map(({ x, y }) => `${Math.round(x - box.x)},${Math.round(y - box.y)}`)
    .join(' ');
}
