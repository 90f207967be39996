// Pictures and fonts, which are skipped.
import { nothing, skip } from '../../guest/host';
import { standIn } from './browser';
import { elementFunctions } from './elements';
import { loader, saveData } from './files';

export class Picture {
  width = 1;
  height = 1;
  readonly mask = nothing;
  readonly filter = nothing;

  resize(width: number, height: number): void {
    this.width = width || height;
    this.height = height || width;
  }
}

function skipped(what: string, make: () => object): ReturnType<typeof loader> {
  return loader((file) => {
    skip(`The ${what} "${file}"`);
    return make();
  });
}

export const mediaFunctions = {
  loadImage: skipped('picture', () => new Picture()),
  loadFont: skipped('font', () => ({})),
  createImg: elementFunctions.createDiv,
  save: (data: unknown, name?: string) =>
    typeof data === 'object' ? saveData(data, name) : skip('Saving a picture'),
  saveCanvas: () => skip('Saving a picture'),
  saveFrames: () => skip('Saving a film'),
  saveGif: () => skip('Saving a film'),
  noCanvas: nothing,
  pixelDensity: () => 1,
  drawingContext: standIn(),
};
