import type { Box, Point } from '../../../games/core/geometry';
import { boundsOf, centreOf } from '../../../runner/drawing/bounds';
import { coverage } from '../../../runner/drawing/screen';
import { OPAQUE, type Colour, type Drawing, type Shape } from '../../../runner/drawing/shapes';
import { backdropStripes } from '../../../runner/drawing/stripes';
import { colourGap, inkOf, paintOver } from './ink';
import { once } from './once';

/** A shape that differs from its surroundings by less than this, out of 255, cannot be made out. */
const LEAST_CONTRAST = 16;
/** Processing's canvas before anything is drawn. */
const BLANK: Colour = { r: 204, g: 204, b: 204, a: OPAQUE };
/** Only a shape this many times larger counts as the ground: a trail is no ground for its ball. */
const GROUND_RATIO = 1.5;
const SAMPLE_SHARES = [0.5, 0.1, 0.9];

interface Surface {
  shape: Shape;
  order: number;
  box: Box;
  fill: Colour;
  isBackdrop: boolean;
}

const surfacesOf = once((picture: Drawing): Surface[] => {
  const stripes = new Set(backdropStripes(picture));
  return picture.shapes.flatMap((shape, order) => {
    if (shape.kind === 'text' || (shape.kind === 'line' && !stripes.has(shape))) return [];
    const isBackdrop = coverage(shape, picture) > 0 || stripes.has(shape);
    const fill = 'fill' in shape ? shape.fill : inkOf(shape);
    return fill ? [{ shape, order, box: boundsOf(shape, picture), fill, isBackdrop }] : [];
  });
});

/** Whether some of a shape is on the canvas, uncovered, and unlike what is behind it. */
export function isVisible(shape: Shape, picture: Drawing, least = LEAST_CONTRAST): boolean {
  const box = boundsOf(shape, picture);
  const ink = inkOf(shape);
  const stroke = 'stroke' in shape ? shape.stroke : null;
  const shows = (colour: Colour, area: Box): boolean =>
    samplesOf(area, picture).some((point) => contrastAt(point, colour, shape, picture) >= least);

  if (ink && shows(ink, box)) return true;
  if (!stroke || stroke.weight <= 0 || shape.kind === 'line') return false;
  return shows(stroke.colour, { ...box, y: box.y - stroke.weight / 2, height: stroke.weight });
}

/** The colour that a shape was painted onto, at its centre. */
export function colourBehind(shape: Shape, picture: Drawing): Colour {
  const centre = centreOf(boundsOf(shape, picture));
  return layersAt(centre, shape, picture).below.reduce(paintOver, BLANK);
}

function contrastAt(point: Point, ink: Colour, shape: Shape, picture: Drawing): number {
  const { below, above } = layersAt(point, shape, picture);
  const ground = below.reduce(paintOver, BLANK);
  return colourGap(
    above.reduce(paintOver, ground),
    above.reduce(paintOver, paintOver(ground, ink)),
  );
}

function layersAt(
  point: Point,
  shape: Shape,
  picture: Drawing,
): Record<'below' | 'above', Colour[]> {
  const order = picture.shapes.lastIndexOf(shape);
  const area = areaOf(boundsOf(shape, picture));
  const ink = inkOf(shape);
  const [below, above]: Colour[][] = [[], []];
  for (const surface of surfacesOf(picture)) {
    if (surface.order === order || !covers(surface, point)) continue;
    const isGround =
      shape.kind === 'text' || surface.isBackdrop || areaOf(surface.box) > GROUND_RATIO * area;
    const isEraser = areaOf(surface.box) >= area && ink && colourGap(ink, surface.fill) > 0;
    if (surface.order < order && isGround) below.push(surface.fill);
    if (surface.order > order && (isGround || isEraser)) above.push(surface.fill);
  }
  return { below, above };
}

function covers({ shape, box }: Surface, { x, y }: Point): boolean {
  if (x < box.x || y < box.y || x > box.x + box.width || y > box.y + box.height) return false;
  if (shape.kind === 'ellipse') {
    return ((x - shape.x) / shape.width) ** 2 + ((y - shape.y) / shape.height) ** 2 <= 0.25;
  }
  return shape.kind !== 'path' || isInside({ x, y }, shape.points);
}

/** A point is inside a polygon if a ray from it crosses the outline an odd number of times. */
function isInside({ x, y }: Point, corners: Point[]): boolean {
  const crossed = corners.filter((a, i) => {
    const b = corners[(i + 1) % corners.length];
    return a.y > y !== b.y > y && x < a.x + ((y - a.y) / (b.y - a.y)) * (b.x - a.x);
  });
  return crossed.length % 2 === 1;
}

/** A few points across the part of a box that is on the canvas. */
function samplesOf(box: Box, picture: Drawing): Point[] {
  const [left, top] = [Math.max(box.x, 0), Math.max(box.y, 0)];
  const width = Math.min(box.x + box.width, picture.width) - left;
  const height = Math.min(box.y + box.height, picture.height) - top;
  if (!(width > 0 && height > 0)) return [];
  return SAMPLE_SHARES.map((share) => ({ x: left + share * width, y: top + height / 2 }));
}

function areaOf(box: Box): number {
  return box.width * box.height;
}
