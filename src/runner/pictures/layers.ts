// All that has been drawn on a canvas, kept as shapes so that no pixel is painted unless it is read.
import type { Size } from '../../games/core/geometry';
import type { Playable } from '../drawing/playable';
import { coverage } from '../drawing/screen';
import { BARE_CANVAS, type Drawing, type Picture, type Shape } from '../drawing/shapes';
import { flattened, isSameSize } from './editing';

/** Past this many shapes with no cover among them, pixels take less room. */
const MOST_KEPT = 250_000;
/** A picture that the sketch made counts for one shape for each of this many pixels. */
const PIXELS_A_SHAPE = 64;

/** A picture, and how much has piled up in it. It never changes. */
export interface Layers {
  readonly picture: Picture;
  readonly weight: number;
  /** Whether it shows a picture that is itself still only shapes. */
  readonly isNested: boolean;
}

export const layersOf = (picture: Picture): Layers => ({ picture, weight: 0, isNested: false });

export function clearPicture({ width, height }: Size): Picture {
  return { width, height, isOpaque: false, shapes: [] };
}

/** A window before anything is drawn in it. */
export function bareCanvas({ width, height }: Size, language: Playable['language']): Layers {
  if (language === 'p5') return layersOf(clearPicture({ width, height }));
  return layersOf({
    width,
    height,
    isOpaque: true,
    shapes: [{ kind: 'background', colour: BARE_CANVAS }],
  });
}

export function weightOf(shape: Shape): number {
  if (shape.kind === 'path') return shape.points.length;
  if (shape.kind !== 'image' || shape.picture.name || !('pixels' in shape.picture)) return 1;
  return 1 + (shape.picture.width * shape.picture.height) / PIXELS_A_SHAPE;
}

/** Paints a drawing over what was there. One of another size starts afresh. */
export function withLayer(old: Layers, drawing: Drawing): Layers {
  const { width, height } = drawing;
  const under = isSameSize(old.picture, drawing) ? old : undefined;
  if (under && drawing.shapes.length === 0) return under;

  let weight = 0;
  let isNested = false;
  let makesHoles = false;
  let first = drawing.shapes.length;
  let cover: Shape | undefined;
  while (first > 0 && !cover) {
    const shape = drawing.shapes[--first];
    if (coverage(shape, drawing) === 1) cover = shape;
    weight += weightOf(shape);
    isNested ||= shape.kind === 'image' && 'shapes' in shape.picture;
    makesHoles ||= shape.blend === 'erase' || shape.blend === 'replace';
  }
  const shapes = first > 0 ? drawing.shapes.slice(first) : drawing.shapes;
  if (cover || !under) {
    const isOpaque = !!cover && !makesHoles && !(cover.kind === 'background' && cover.isClear);
    return { picture: { width, height, isOpaque, shapes }, weight, isNested };
  }
  const base = under.weight > MOST_KEPT ? layersOf(flattened(under.picture)) : under;
  return {
    picture: {
      width,
      height,
      isOpaque: base.picture.isOpaque && !makesHoles,
      under: base.picture,
      shapes,
    },
    weight: base.weight + weight,
    isNested: base.isNested || isNested,
  };
}
