// Pictures, fonts and sound, which are skipped.
import { SOUND_CLASSES } from '../library/media';
import { PICTURE_GREY } from '../../guest/drawing';
import { nothing, skip } from '../../guest/host';
import { JavaObject } from '../java/objects';
import { paintBackground } from './colour';
import { textSize } from './drawing';

export class PImage extends JavaObject {
  width = 1;
  height = 1;
  readonly filter = nothing;
  readonly mask = nothing;

  resize(width: number, height: number): void {
    this.width = width || height;
    this.height = height || width;
  }

  copy(): PImage {
    return Object.assign(new PImage(), this);
  }
}

/** Of a font, only the size is kept. */
export class PFont extends JavaObject {
  constructor(private readonly size: number) {
    super();
  }

  static list(): string[] {
    return ['SansSerif'];
  }

  getSize(): number {
    return this.size;
  }
}

class Silence extends JavaObject {
  readonly nothing = nothing;
  readonly no = (): boolean => false;
  readonly zero = (): number => 0;

  init(): this {
    skip('Sound');
    return this;
  }

  another(): Silence {
    return new Silence();
  }
}

export const soundClasses = Object.fromEntries(
  SOUND_CLASSES.map((name) => [name, class extends Silence {}]),
);

function createFont(name: string, size: number): PFont {
  skip(`The font "${name}"`);
  return new PFont(size);
}

function loadImage(file: string): PImage {
  skip(`The picture "${file}"`);
  return new PImage();
}

/** Processing's font tool puts the size in the file's name, as in "Arial-48.vlw". */
const SIZE_IN_NAME = /(\d+)\.vlw$/i;
const USUAL_FILE_SIZE = 48;

export const mediaFunctions = {
  loadImage,
  requestImage: loadImage,
  backgroundPicture: () => paintBackground(PICTURE_GREY),
  createFont,
  loadFont: (file: string) =>
    createFont(file, Number(SIZE_IN_NAME.exec(file)?.[1] ?? USUAL_FILE_SIZE)),
  textFont: (font: PFont, size = font.getSize()) => textSize(size),
};
