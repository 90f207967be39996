import type { Box, Size } from '../../games/core/geometry';
import { imageOf, wholeOf } from '../drawing/images';
import type { Playable } from '../drawing/playable';
import { Recorder } from '../drawing/recorder';
import { type Blend, type Drawing, type Picture, type Shape, WHITE } from '../drawing/shapes';
import { flattened } from './editing';
import { type Layers, layersOf, withLayer } from './layers';

export const CLEARED: Shape = { kind: 'background', colour: WHITE, isClear: true };

/** Something that a sketch can draw on and read back: its canvas, or a picture. */
export class Surface {
  /** Most pictures are never drawn on, and have none. */
  private ownRecorder?: Recorder;
  /** On the canvas, the part of this frame that is already in `layers`. */
  private settled: Shape[][] = [];

  constructor(
    private layers: Layers,
    private readonly language: Playable['language'],
    private readonly isCanvas = false,
  ) {}

  copy(): Surface {
    const copy = new Surface(this.layers, this.language, this.isCanvas);
    copy.ownRecorder = this.ownRecorder?.copy();
    copy.settled = [...this.settled];
    return copy;
  }

  get size(): Size {
    const { width, height } = this.layers.picture;
    return { width, height };
  }

  /** The pixels that it holds for itself. One that is still as it was loaded shares them. */
  get pixelsHeld(): number {
    const { name, width, height } = this.layers.picture;
    return name ? 0 : width * height;
  }

  get recorder(): Recorder {
    return (this.ownRecorder ??= new Recorder(this.language));
  }

  /** What it shows now. */
  get picture(): Picture {
    this.settle();
    return this.layers.picture;
  }

  /** Paintings within paintings within paintings could take any time to paint, so there are none. */
  pictureToDrawOn(target: Surface): Picture {
    this.settle();
    if (target === this || this.isCanvas || this.layers.isNested) {
      this.layers = layersOf(flattened(this.layers.picture));
    }
    return this.layers.picture;
  }

  /** Starts afresh, as `size()` does. */
  reset(layers: Layers): void {
    this.settle();
    this.layers = layers;
  }

  /** Puts new pixels in the place of all that it showed. */
  show(picture: Picture): void {
    this.ownRecorder?.takeShapes();
    this.layers = layersOf(picture);
    if (!this.isCanvas) return;
    const image = imageOf(picture, wholeOf(picture), wholeOf(picture));
    this.settled = [picture.isOpaque ? [image] : [CLEARED, image]];
  }

  paste(from: Surface, source: Box, box: Box, blend: Blend): void {
    const image = imageOf(from.pictureToDrawOn(this), source, box);
    const isPlain = blend === 'blend' || (blend === 'replace' && image.picture.isOpaque);
    this.recorder.addAsItIs(isPlain ? image : { ...image, blend });
  }

  settle(): void {
    const shapes = this.ownRecorder?.takeShapes();
    if (!shapes || shapes.length === 0) return;
    const { width, height } = this.layers.picture;
    this.layers = withLayer(this.layers, { width, height, shapes });
    if (this.isCanvas) this.settled.push(shapes);
  }

  /** All that was drawn on the canvas since this was last called. */
  take(): Drawing {
    this.settle();
    const { width, height } = this.layers.picture;
    const shapes = this.settled.length === 1 ? this.settled[0] : this.settled.flat();
    this.settled = [];
    return { width, height, shapes };
  }
}
