import { minBy } from 'es-toolkit';
import type { Point } from '../../games/core/geometry';
import type { Colour } from '../../runner/drawing/shapes';
import { colourGap } from './colours';
import { distance } from './paint';
import { areaOf, type Seen } from './seen';
import type { Snapshot } from './snapshot';

/** From one frame to the next, a thing may grow or shrink by this factor and be the same thing. */
const MOST_GROWTH = 2.5;
/** In pixels of distance: what a wholly different colour, or size, counts against a match. */
const UNLIKENESS = 400;

/** One shape, followed as the sketch plays. Its fields are always those of the latest frame. */
export class Thing implements Omit<Seen, 'drawn'> {
  readonly kind!: Seen['kind'];
  readonly x!: number;
  readonly y!: number;
  readonly width!: number;
  readonly height!: number;
  readonly left!: number;
  readonly top!: number;
  readonly right!: number;
  readonly bottom!: number;
  readonly colour?: Colour;
  /** Its centre in each frame that it was drawn in, oldest first. */
  readonly path: Point[] = [];
  /** Its last step, in pixels a frame. */
  velocity: Point = { x: 0, y: 0 };

  /** Missing while it is not drawn. The other fields then keep their last values. */
  private shape?: Seen;
  /** Its look-alikes in the last frame. One that has stayed where it was is not this thing. */
  private others: Seen[] = [];

  /** @internal */
  constructor(
    shape: Seen,
    private snapshot: Snapshot,
  ) {
    this.settleOn(shape, this.alikeIn(snapshot, shape));
  }

  /** Whether it is drawn on the canvas, and not painted over. */
  get isVisible(): boolean {
    return !!this.shape && this.snapshot.shows(this.shape);
  }

  /** @internal */
  update(snapshot: Snapshot): void {
    this.snapshot = snapshot;
    const alike = this.alikeIn(snapshot, this);
    // A sketch that never clears its canvas shows the old copy too, so the newest drawn comes first.
    const stayed = alike.findLast((shape) => isInPlace(shape, this));
    const moved = alike.filter(
      (shape) => ![this, ...this.others].some((old) => isInPlace(shape, old)),
    );
    const expected = { x: this.x + this.velocity.x, y: this.y + this.velocity.y };
    const isLeftBehind = (shape: Seen): boolean =>
      !!stayed &&
      moved.length === 1 &&
      alike.at(-1) === shape &&
      alike.at(-2) === stayed &&
      alike.length > this.others.length + 1 &&
      unlikeness(shape, this) === 0;
    const best =
      moved.find(isLeftBehind) ??
      minBy(
        stayed ? [stayed, ...moved] : moved,
        (shape) =>
          Math.min(distance(shape, expected), distance(shape, this) + 1) + unlikeness(shape, this),
      );
    this.velocity =
      best && this.shape ? { x: best.x - this.x, y: best.y - this.y } : { x: 0, y: 0 };
    this.settleOn(best, alike);
  }

  private alikeIn(snapshot: Snapshot, known: Omit<Seen, 'drawn'>): Seen[] {
    return snapshot.drawn({ kind: known.kind, where: (shape) => isAlike(shape, known) });
  }

  private settleOn(shape: Seen | undefined, alike: Seen[]): void {
    this.shape = shape;
    this.others = alike.filter((other) => other !== shape);
    if (!shape) return;
    const { kind, x, y, width, height, left, top, right, bottom, colour } = shape;
    Object.assign(this, { kind, x, y, width, height, left, top, right, bottom, colour });
    this.path.push({ x, y });
  }
}

/** Of the shapes that differ between two runs, the largest that is in both, at another place. */
export function largestMoved(
  changed: Snapshot,
  control: Snapshot,
  among: Seen[],
): Seen | undefined {
  const before = control.without(changed);
  const after = new Set(changed.without(control));
  const hasMoved = (shape: Seen): boolean =>
    after.has(shape) &&
    before.some(
      (old) => old.kind === shape.kind && isAlike(old, shape) && distance(old, shape) > 0,
    );
  // Text is the thing only if nothing else is: a score changes its width as the game goes on.
  const size = (shape: Seen): number => (shape.kind === 'text' ? 0 : areaOf(shape) + 1);
  const moved = among.filter(hasMoved).reverse();
  return moved.sort((a, b) => size(b) - size(a)).find((shape) => changed.shows(shape));
}

type Look = Pick<Seen, 'x' | 'y' | 'width' | 'height' | 'colour'>;

function isInPlace(a: Look, b: Look): boolean {
  return a.x === b.x && a.y === b.y && a.width === b.width && a.height === b.height;
}

function growth(a: Look, b: Look): number {
  const ratio = (first: number, second: number): number =>
    (Math.max(first, second) + 1) / (Math.min(first, second) + 1);
  return Math.max(ratio(a.width, b.width), ratio(a.height, b.height));
}

function isAlike(a: Look, b: Look): boolean {
  return growth(a, b) <= MOST_GROWTH;
}

function unlikeness(a: Look, b: Look): number {
  const tint =
    a.colour && b.colour
      ? Math.max(colourGap(a.colour, b.colour), Math.abs(a.colour.a - b.colour.a))
      : 0;
  return UNLIKENESS * (tint / 255 + growth(a, b) - 1);
}
