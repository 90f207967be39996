import type { Colour, Ellipse, Line, Path, Rect, Shape, Stroke, Text } from './shapes';

type Figure = Rect | Ellipse | Line | Path;

const HALF_PIXEL = 0.5;
/** The first is Processing's own, for a machine that has it. */
const FONT_FAMILY = '"Source Sans Pro", Arial, sans-serif';

function css({ r, g, b, a }: Colour): string {
  return `rgb(${r} ${g} ${b} / ${a / 255})`;
}

function trace(context: CanvasRenderingContext2D, shape: Figure): void {
  context.beginPath();
  if (shape.kind === 'rect') {
    context.roundRect(shape.x, shape.y, shape.width, shape.height, shape.cornerRadius);
  } else if (shape.kind === 'ellipse') {
    context.ellipse(shape.x, shape.y, shape.width / 2, shape.height / 2, 0, 0, 2 * Math.PI);
  } else {
    const points = shape.kind === 'line' ? [shape.from, shape.to] : shape.points;
    for (const { x, y } of points) context.lineTo(x, y);
    if (shape.kind === 'path' && shape.closed) context.closePath();
  }
}

function fill(context: CanvasRenderingContext2D, shape: Figure, colour: Colour): void {
  context.fillStyle = css(colour);
  const isPoint = shape.kind === 'ellipse' && shape.width === 1 && shape.height === 1;
  if (isPoint) return context.fillRect(Math.floor(shape.x), Math.floor(shape.y), 1, 1);
  trace(context, shape);
  context.fill();
}

function outline(
  context: CanvasRenderingContext2D,
  shape: Figure,
  { colour, weight, cap, join }: Stroke,
): void {
  if (weight === 0) return;
  // Processing runs a line through the middles of the pixels, which keeps a thin one sharp.
  context.translate(HALF_PIXEL, HALF_PIXEL);
  trace(context, shape);
  context.translate(-HALF_PIXEL, -HALF_PIXEL);
  context.lineJoin = join ?? 'miter';
  context.strokeStyle = css(colour);
  context.lineWidth = weight;
  context.lineCap = cap;
  context.stroke();
}

function write(context: CanvasRenderingContext2D, text: Text): void {
  context.save();
  context.translate(text.x, text.y);
  context.rotate(text.angle);
  context.font = `${text.size}px ${FONT_FAMILY}`;
  context.textAlign = text.align;
  context.textBaseline = 'alphabetic';
  context.fillStyle = css(text.fill);
  // Whatever font this machine has, the text takes no more room than the sketch expects.
  context.fillText(text.text, 0, 0, text.width);
  context.restore();
}

/** Paints shapes over what is on the canvas already. */
export function paint(context: CanvasRenderingContext2D, shapes: readonly Shape[]): void {
  for (const shape of shapes) {
    if (shape.kind === 'background') {
      context.save();
      context.resetTransform();
      context.fillStyle = css(shape.colour);
      context.fillRect(0, 0, context.canvas.width, context.canvas.height);
      context.restore();
    } else if (shape.kind === 'text') {
      write(context, shape);
    } else {
      if (shape.kind !== 'line' && shape.fill) fill(context, shape, shape.fill);
      if (shape.stroke) outline(context, shape, shape.stroke);
    }
  }
}
