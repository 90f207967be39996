// Paints the shapes that are made of lines and letters.
import type { Context } from './canvas';
import type { Colour, Ellipse, Lettering, Line, Path, Rect, Stroke, Text } from './shapes';

type Figure = Rect | Ellipse | Line | Path;

const HALF_PIXEL = 0.5;
/** The first is Processing's own, for a machine that has it. */
const USUAL_FAMILIES = '"Source Sans Pro", Arial, "Liberation Sans", sans-serif';
/** A canvas in Node knows fonts only by their own names. */
const GENERIC_FAMILIES = new Map([
  ['sans-serif', USUAL_FAMILIES],
  ['serif', '"Times New Roman", "Liberation Serif", serif'],
  ['monospace', '"Courier New", "Liberation Mono", monospace'],
]);

export function css({ r, g, b, a }: Colour): string {
  return `rgba(${r},${g},${b},${a / 255})`;
}

function trace(context: Context, shape: Figure): void {
  context.beginPath();
  if (shape.kind === 'rect') {
    context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.cornerRadius);
  } else if (shape.kind === 'ellipse') {
    context.ellipse(shape.x, shape.y, shape.width / 2, shape.height / 2, 0, 0, 2 * Math.PI);
  } else if (shape.kind === 'line') {
    traceThrough(context, [shape.from, shape.to], false);
  } else {
    traceThrough(context, shape.points, shape.closed);
    for (const contour of shape.contours ?? []) traceThrough(context, contour, true);
  }
}

export function traceThrough(context: Context, points: Path['points'], closed: boolean): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
  if (closed) context.closePath();
}

function fill(context: Context, shape: Figure, colour: Colour): void {
  context.fillStyle = css(colour);
  if (shape.kind === 'ellipse' && shape.width === 1 && shape.height === 1) {
    context.fillRect(Math.floor(shape.x), Math.floor(shape.y), 1, 1);
  } else if (shape.kind === 'rect' && shape.cornerRadius === 0) {
    context.fillRect(shape.x, shape.y, shape.width, shape.height);
  } else {
    trace(context, shape);
    context.fill();
  }
}

function outline(context: Context, shape: Figure, stroke: Stroke): void {
  const { colour, weight, cap, join, dash } = stroke;
  if (weight === 0) return;
  const shift = stroke.isCentred ? 0 : HALF_PIXEL;
  context.translate(shift, shift);
  trace(context, shape);
  context.lineJoin = join ?? 'miter';
  context.strokeStyle = css(colour);
  context.lineWidth = weight;
  context.lineCap = cap;
  if (dash) context.setLineDash([...dash]);
  context.stroke();
  if (dash) context.setLineDash([]);
  context.translate(-shift, -shift);
}

export function paintFigure(context: Context, shape: Figure): void {
  if (shape.kind !== 'line' && shape.fill) fill(context, shape, shape.fill);
  if (shape.stroke) outline(context, shape, shape.stroke);
}

export function familiesOf({ family }: Lettering = {}): string {
  if (family === undefined) return USUAL_FAMILIES;
  return GENERIC_FAMILIES.get(family) ?? `"${family}", ${USUAL_FAMILIES}`;
}

/** Writes at the context's origin. */
export function paintLetters(context: Context, text: Text): void {
  const { isItalic, isBold } = text.lettering ?? {};
  const style = `${isItalic ? 'italic ' : ''}${isBold ? 'bold ' : ''}`;
  context.font = `${style}${text.size}px ${familiesOf(text.lettering)}`;
  context.textAlign = text.align;
  context.textBaseline = 'alphabetic';
  context.fillStyle = css(text.fill);
  // Whatever font this machine has, the text takes no more room than the sketch expects.
  context.fillText(text.text, 0, 0, text.width);
}
