import type { Box, Point, Size } from '../../games/core/geometry';
import { boundsOf } from '../../runner/drawing/bounds';
import type { Colour, Shape } from '../../runner/drawing/shapes';
import { looksLike, type ColourName } from './colours';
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
const KINDS: Seen['kind'][] = ['rect', 'ellipse', 'line', 'path', 'text', 'image', 'background'];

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
  for (const key in query) {
    if (!QUERY_KEYS.includes(key))
      throw new Error(`A query has no "${key}". It has ${QUERY_KEYS.join(', ')}.`);
  }
  const { kind = [], x, y, width, height, colour, near, where } = query;
  for (const each of typeof kind === 'string' ? [kind] : kind) {
    if (!KINDS.includes(each))
      throw new Error(`No shape is a "${each}". The kinds are ${KINDS.join(', ')}.`);
  }
  // This runs for every shape of every frame, so it makes nothing new.
  const found: Seen[] = [];
  for (const shape of shapes) {
    if (
      isKind(shape.kind, query.kind) &&
      isRoughly(shape.width, width) &&
      isRoughly(shape.height, height) &&
      isRoughly(shape.x, x) &&
      isRoughly(shape.y, y) &&
      (!colour || (!!shape.colour && looksLike(shape.colour, colour))) &&
      (!where || where(shape))
    )
      found.push(shape);
  }
  return near ? found.sort((a, b) => distance(a, near) - distance(b, near)) : found;
}

const QUERY_KEYS: string[] = ['kind', ...MEASURES, 'colour', 'near', 'where'];

/** A quick first test, before a shape is measured. */
export function mayFit(shape: Shape, kind: Seen['kind'], height?: Roughly): boolean {
  if (shape.kind !== kind) return false;
  return (shape.kind !== 'ellipse' && shape.kind !== 'rect') || isRoughly(shape.height, height);
}

function isKind(kind: Seen['kind'], wanted: Query['kind']): boolean {
  if (wanted === undefined) return kind !== 'background';
  return typeof wanted === 'string' ? kind === wanted : wanted.includes(kind);
}

function isRoughly(value: number, wanted?: Roughly): boolean {
  if (wanted === undefined) return true;
  if (typeof wanted === 'number') return Math.abs(value - wanted) <= 1;
  return value >= wanted[0] && value <= wanted[1];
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
