import type p5 from 'p5';
import type { Point } from '../../src/core/geometry';
import type { Picture } from './art';
import { SCALE } from './canvas';
import { paletteOfWave, type Palette } from './palettes';

const FONT = 'Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** Draws pixel art and text in the colours of one wave, at places in canvas pixels. */
export class Pen {
  palette = paletteOfWave(1);
  /** Each picture becomes an image once for each wave, and not once a frame. */
  private readonly images = new Map<Picture, p5.Image>();

  constructor(readonly p: p5) {}

  /** Call at the start of each frame. */
  prepare(waveNumber: number): void {
    const palette = paletteOfWave(waveNumber);
    if (palette !== this.palette) this.images.clear();
    this.palette = palette;
    this.p.noSmooth();
    this.p.noStroke();
  }

  picture(picture: Picture, centre: Point, scale = SCALE): void {
    const image = this.imageOf(picture);
    const [width, height] = [image.width * scale, image.height * scale];
    const [left, top] = [this.snap(centre.x - width / 2), this.snap(centre.y - height / 2)];
    this.p.image(image, left, top, width, height);
  }

  /** Turns the picture clockwise by `angle`. One that faces left is mirrored, to stay upright. */
  turned(picture: Picture, centre: Point, angle: number, mirrored = false): void {
    const { drawingContext } = this.p;
    // p5's own push() copies every style setting, which is slow when done for each segment.
    drawingContext.save();
    this.p.translate(this.snap(centre.x), this.snap(centre.y));
    this.p.rotate(angle);
    if (mirrored) this.p.scale(-1, 1);
    this.picture(picture, { x: 0, y: 0 });
    drawingContext.restore();
  }

  text(text: string, at: Point, size: number, colour: string, align?: p5.HORIZ_ALIGN): void {
    const { p } = this;
    p.fill(colour);
    p.drawingContext.font = `bold ${size}px ${FONT}`;
    p.drawingContext.textAlign = align ?? p.CENTER;
    p.drawingContext.textBaseline = 'middle';
    p.drawingContext.fillText(text, at.x, at.y);
  }

  /** On a whole pixel of the display, a picture looks the same wherever it is, and cannot shimmer. */
  private snap(value: number): number {
    const density = this.p.pixelDensity();
    return Math.round(value * density) / density;
  }

  private imageOf(picture: Picture): p5.Image {
    let image = this.images.get(picture);
    if (!image) this.images.set(picture, (image = this.paint(picture)));
    return image;
  }

  private paint(picture: Picture): p5.Image {
    const image = this.p.createImage(picture[0].length, picture.length);
    const inks = new Map(
      Object.keys(this.palette).map((ink) => [
        ink,
        this.p.color(this.palette[ink as keyof Palette]),
      ]),
    );
    image.loadPixels();
    picture.forEach((row, y) => {
      [...row].forEach((ink, x) => {
        const colour = inks.get(ink);
        if (colour) image.set(x, y, colour);
      });
    });
    image.updatePixels();
    return image;
  }
}
