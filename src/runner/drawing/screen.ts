import type { Size } from '../../games/core/geometry';
import { boundsOf, encloses } from './bounds';
import { isOpaqueRect, OPAQUE, type Drawing, type Image, type Rect, type Shape } from './shapes';
import { backdropStripes } from './stripes';
import { Transform } from './transform';

/** Under see-through covers that let less than this share through, a shape has faded away. */
const FADED_AWAY = 0.02;
/** A sketch that never repaints piles shapes up for ever. Past this many, the oldest are dropped. */
const MOST_OLD_SHAPES = 1500;

/** What is on the canvas now. A sketch need not repaint every frame, so old shapes can remain. */
export class Screen {
  private current: Drawing = { width: 0, height: 0, shapes: [] };

  /** Later frames never change a picture that has been handed out. */
  get picture(): Drawing {
    return this.current;
  }

  /** Paints one frame's drawing over what was there. */
  add(drawing: Drawing): void {
    const { width, height, shapes } = drawing;
    const isSameCanvas = width === this.current.width && height === this.current.height;
    if (isSameCanvas && shapes.length === 0) return;

    const coat = shapes.findLastIndex((shape) => coverage(shape, drawing) === 1);
    const cover = coat >= 0 ? coat : shapes.indexOf(backdropStripes(drawing)[0]);
    if (cover >= 0 || !isSameCanvas) {
      this.current = cover > 0 ? { width, height, shapes: shapes.slice(cover) } : drawing;
    } else {
      this.current = { width, height, shapes: [...this.stillShowingUnder(drawing), ...shapes] };
    }
  }

  private stillShowingUnder(drawing: Drawing): Shape[] {
    const old = this.current.shapes;
    const patches = drawing.shapes.filter(isPatch);
    const kept: Shape[] = [];
    let showing = 1;
    for (let i = old.length - 1; i >= 0; i--) {
      const shape = old[i];
      const isGone = showing < FADED_AWAY || kept.length >= MOST_OLD_SHAPES;
      const share = coverage(shape, drawing);
      // The bottom coat stays, so that the picture always has a colour behind it.
      if (
        share === 1 ||
        !(isGone || (patches.length > 0 && isPatchedOver(shape, patches, drawing)))
      )
        kept.push(shape);
      showing *= 1 - share;
    }
    return kept.reverse();
  }
}

/** How much a shape hides the whole canvas: from 0, not at all, to 1, entirely. */
export function coverage(shape: Shape, canvas: Size): number {
  if (shape.kind === 'background') return shape.colour.a / OPAQUE;
  if (shape.kind !== 'rect' && shape.kind !== 'image') return 0;
  if (shape.width < canvas.width || shape.blend || shape.clip) return 0;
  if (!encloses(shape, { x: 0, y: 0, width: canvas.width, height: canvas.height })) return 0;
  if (shape.kind === 'rect') return (shape.fill?.a ?? 0) / OPAQUE;
  return isSolid(shape) ? (shape.tint?.a ?? OPAQUE) / OPAQUE : 0;
}

/** Whether an image fills its box with opaque pixels, but for its tint. */
function isSolid({ picture, source, matrix: [a, b, c, d] }: Image): boolean {
  const whole = { x: 0, y: 0, width: picture.width, height: picture.height };
  return picture.isOpaque && encloses(whole, source) && new Transform(a, b, c, d, 0, 0).isUpright;
}

function isPatch(shape: Shape): shape is Rect | Image {
  if (shape.kind !== 'image') return isOpaqueRect(shape);
  return isSolid(shape) && (shape.tint?.a ?? OPAQUE) === OPAQUE && !shape.blend && !shape.clip;
}

function isPatchedOver(shape: Shape, patches: (Rect | Image)[], canvas: Size): boolean {
  const { x, y, width, height } = boundsOf(shape, canvas);
  const weight = outlineWeight(shape);
  // An outline sticks out past a patch of the same size, unless the patch has one too.
  for (const patch of patches) {
    const spare = (outlineWeight(patch) - weight) / 2;
    const isAcross = patch.x - spare <= x && patch.x + patch.width + spare >= x + width;
    if (isAcross && patch.y - spare <= y && patch.y + patch.height + spare >= y + height)
      return true;
  }
  return false;
}

function outlineWeight(shape: Shape): number {
  return 'stroke' in shape && shape.kind !== 'line' ? (shape.stroke?.weight ?? 0) : 0;
}
