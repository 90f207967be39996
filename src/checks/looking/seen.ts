import type { Box, Point, Size } from '../../games/core/geometry';
import { boundsOf } from '../../runner/drawing/bounds';
import type { Colour, Shape } from '../../runner/drawing/shapes';
import { colourGap, type ColourName } from './colours';
import { distance, inkOf } from './paint';

/** A shape on the canvas. `x` and `y` are its centre, however it was drawn. */
export interface Seen extends Point, Size {
  readonly kind: Shape['kind'];
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
  /** Its fill, or else its outline. A picture has none. */
  readonly colour?: Colour;
  /** The shape as it was drawn, with all its details. */
  readonly drawn: Shape;
}

/** A number that may be off by a pixel, or the least and the most that it may be. */
export type Roughly = number | readonly [least: number, most: number];

/** What to look for. A shape must fit all that is given. */
export interface Query {
  kind?: Seen['kind'] | readonly Seen['kind'][];
  x?: Roughly;
  y?: Roughly;
  width?: Roughly;
  height?: Roughly;
  colour?: ColourName;
  /** Puts the shape that is nearest to this point first. */
  near?: Point;
  where?: (shape: Seen) => boolean;
}

const MEASURES = ['x', 'y', 'width', 'height'] as const;
/** Wide enough for `'red'` to find most people's red. */
const SAME_HUE = 64;

export function see(drawn: Shape, canvas: Size): Seen {
  const { x: left, y: top, width, height } = boundsOf(drawn, canvas);
  return {
    kind: drawn.kind,
    x: left + width / 2,
    y: top + height / 2,
    width,
    height,
    left,
    top,
    right: left + width,
    bottom: top + height,
    colour: inkOf(drawn),
    drawn,
  };
}

export function boxOf({ x, y, width, height }: Point & Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

export function areaOf({ width, height }: Size): number {
  return width * height;
}

/** The shapes that fit, in the order that they were drawn unless `near` is given. */
export function select(shapes: readonly Seen[], query: Query): Seen[] {
  const unknown = Object.keys(query).find((key) => !QUERY_KEYS.includes(key));
  if (unknown) throw new Error(`A query has no "${unknown}". It has ${QUERY_KEYS.join(', ')}.`);
  const { near } = query;
  const found = shapes.filter((shape) => fits(shape, query));
  return near ? found.sort((a, b) => distance(a, near) - distance(b, near)) : found;
}

const QUERY_KEYS: string[] = ['kind', ...MEASURES, 'colour', 'near', 'where'];

function fits(shape: Seen, query: Query): boolean {
  const { kind, colour, where } = query;
  const isKind =
    kind === undefined ? shape.kind !== 'background' : [kind].flat().includes(shape.kind);
  return (
    isKind &&
    MEASURES.every((measure) => isRoughly(shape[measure], query[measure])) &&
    (!colour || (!!shape.colour && colourGap(shape.colour, colour) <= SAME_HUE)) &&
    (!where || where(shape))
  );
}

function isRoughly(value: number, wanted?: Roughly): boolean {
  if (wanted === undefined) return true;
  const [least, most] = typeof wanted === 'number' ? [wanted - 1, wanted + 1] : wanted;
  return value >= least && value <= most;
}

/** Such as "ellipse with width 20 and colour red". */
export function describeQuery({ kind, ...query }: Query): string {
  const parts = [...MEASURES, 'colour' as const].flatMap((name) => {
    const value = query[name];
    if (value === undefined) return [];
    const text = typeof value === 'object' ? JSON.stringify(value) : value;
    return `${name} ${Array.isArray(value) ? value.join(' to ') : text}`;
  });
  return (
    [kind ?? 'shape'].flat().join(' or ') + (parts.length > 0 ? ` with ${parts.join(' and ')}` : '')
  );
}
