import { newCanvas } from '../../runner/drawing/canvas';
import { imageOf, wholeOf } from '../../runner/drawing/images';
import { paint } from '../../runner/drawing/paint';
import type { Painting, Picture } from '../../runner/drawing/shapes';

/** However large a canvas a sketch asks for, no side of ours has more pixels than this. */
const LONGEST_SIDE = 4096;

/** Paints a sketch's canvas at the size that it is shown, and only the part that is new. */
export class SharpCanvas {
  private context = newCanvas(1, 1);
  private shown?: Picture;

  /** `shownWidth` is in the display's own pixels. Gives nothing if nothing has changed. */
  async show(picture: Picture, shownWidth: number): Promise<ImageBitmap | undefined> {
    const density = Math.min(
      shownWidth / picture.width,
      LONGEST_SIDE / Math.max(picture.width, picture.height),
    );
    const [width, height] = [picture.width, picture.height].map((side) =>
      Math.max(1, Math.round(side * density)),
    );
    if (this.context.canvas.width !== width || this.context.canvas.height !== height) {
      this.context = newCanvas(width, height);
      this.shown = undefined;
    }
    if (picture === this.shown) return undefined;

    const coats: Painting[] = [];
    let base: Picture | undefined = picture;
    for (; base && base !== this.shown && 'shapes' in base; base = base.under) coats.push(base);

    const { context } = this;
    context.setTransform(density, 0, 0, density, 0, 0);
    if (!base || base !== this.shown) {
      context.clearRect(0, 0, width / density, height / density);
      if (base) paint(context, [imageOf(base, wholeOf(base), wholeOf(base))]);
    }
    for (const { shapes } of coats.reverse()) paint(context, shapes);
    this.shown = picture;
    return createImageBitmap(context.canvas);
  }
}
