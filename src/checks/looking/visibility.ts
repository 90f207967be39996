import { constrain, type Point, type Size } from '../../games/core/geometry';
import { OPAQUE, type Colour } from '../../runner/drawing/shapes';
import { colourGap, paintOver } from './colours';
import { paintAt, samplesOf } from './paint';
import { areaOf, type Seen } from './seen';

/** A canvas before anything is drawn on it. */
const BLANK: Colour = { r: 204, g: 204, b: 204, a: OPAQUE };
/** Out of 255. A dim shape is still there, but text must stand out to be read. */
const LEAST_CONTRAST = { shape: 3, text: 16 };
/** Only a shape this many times larger is the ground for another: a trail is none for its ball. */
const GROUND_RATIO = 1.5;

export function colourAt(shapes: readonly Seen[], point: Point): Colour {
  return coatsAt(shapes, point).reduce(paintOver, BLANK);
}

/** The colours on a point, from the last solid one upward. */
function coatsAt(shapes: readonly Seen[], point: Point): Colour[] {
  const coats: Colour[] = [];
  for (let i = shapes.length - 1; i >= 0 && coats[0]?.a !== OPAQUE; i--) {
    const coat = paintAt(shapes[i].drawn, point);
    if (coat) coats.unshift(coat);
  }
  return coats;
}

/** Whether some of a shape is on the canvas, is not painted over, and is unlike its ground. */
export function isVisible(shape: Seen, all: readonly Seen[], canvas: Size): boolean {
  const { drawn, kind } = shape;
  if (shape.right < 0 || shape.bottom < 0) return false;
  if (shape.left > canvas.width || shape.top > canvas.height) return false;

  const near = all.filter((other) => other === shape || mayTouch(other, shape));
  const order = near.lastIndexOf(shape);
  const below = near.slice(0, order).filter((other) => kind === 'text' || isGround(other, shape));
  const above = near.slice(order + 1);
  const [x, y] = [Math.max(shape.left, 0), Math.max(shape.top, 0)];
  const width = constrain(shape.right, 0, canvas.width) - x;
  const height = constrain(shape.bottom, 0, canvas.height) - y;

  const samples = samplesOf(drawn, { x, y, width, height });
  const showsAt = (point: Point): boolean => {
    const ink = kind === 'text' ? shape.colour : paintAt(drawn, point);
    if (!ink) return false;
    const ground = colourAt(below, point);
    const cover = coatsAt(above, point);
    const contrast = colourGap(
      cover.reduce(paintOver, ground),
      cover.reduce(paintOver, paintOver(ground, ink)),
    );
    return contrast >= LEAST_CONTRAST[kind === 'text' ? 'text' : 'shape'];
  };
  // A corner of a word that sticks out from under something cannot be read.
  return kind === 'text'
    ? samples.filter(showsAt).length > samples.length / 3
    : samples.some(showsAt);
}

function mayTouch(other: Seen, shape: Seen): boolean {
  const { drawn } = other;
  const reach = 1 + ('stroke' in drawn ? (drawn.stroke?.weight ?? 0) : 0);
  const isAcross = other.left - reach <= shape.right && other.right + reach >= shape.left;
  const isDown = other.top - reach <= shape.bottom && other.bottom + reach >= shape.top;
  return drawn.kind === 'background' || (isAcross && isDown);
}

function isGround(other: Seen, shape: Seen): boolean {
  // A gradient is painted in stripes, which may each be smaller than what lies on them.
  const isStripe = other.width > 4 * shape.width || other.height > 4 * shape.height;
  return other.kind === 'background' || isStripe || areaOf(other) > GROUND_RATIO * areaOf(shape);
}
