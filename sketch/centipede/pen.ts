import type p5 from 'p5';
import type { Point } from '../../src/games/core/geometry';
import { CLEAR, type Picture } from './art';
import { SCALE, paletteOfWave, type Palette } from './look';

const FONT = 'Menlo, Consolas, "DejaVu Sans Mono", monospace';

/** p5 keeps an image's pixels on a canvas, which its types leave out. */
type Sprite = p5.Image & { canvas: unknown };

/** Draws pixel art and text in the colours of one wave, at places in canvas pixels. */
export class Pen {
  palette = paletteOfWave(1);
  /** Each picture becomes an image once for each wave, and not once a frame. */
  private readonly images = new Map<Picture, Sprite>();
  /** p5 is slow to read a colour from text, so each is read once. */
  private readonly colours = new Map<string, p5.Color>();

  constructor(readonly p: p5) {}

  /** Call at the start of each frame. */
  prepare(waveNumber: number): void {
    const palette = paletteOfWave(waveNumber);
    if (palette !== this.palette) this.images.clear();
    this.palette = palette;
    this.p.noSmooth();
    this.p.noStroke();
  }

  fill(colour: string): void {
    this.p.fill(this.colourOf(colour));
  }

  picture(picture: Picture, centre: Point, scale = SCALE): void {
    const image = this.imageOf(picture);
    const [width, height] = [image.width * scale, image.height * scale];
    const [left, top] = [this.snap(centre.x - width / 2), this.snap(centre.y - height / 2)];
    // p5's own image() takes longer to sort out its arguments than the canvas takes to draw.
    this.p.drawingContext.drawImage(image.canvas, left, top, width, height);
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
    this.fill(colour);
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

  private imageOf(picture: Picture): Sprite {
    let image = this.images.get(picture);
    if (!image) this.images.set(picture, (image = this.paint(picture)));
    return image;
  }

  private paint(picture: Picture): Sprite {
    const image = this.p.createImage(picture[0].length, picture.length);
    image.loadPixels();
    picture.forEach((row, y) => {
      [...row].forEach((ink, x) => {
        if (ink !== CLEAR) image.set(x, y, this.colourOf(this.palette[ink as keyof Palette]));
      });
    });
    image.updatePixels();
    return image as Sprite;
  }

  private colourOf(text: string): p5.Color {
    let colour = this.colours.get(text);
    if (!colour) this.colours.set(text, (colour = this.p.color(text)));
    return colour;
  }
}
