// `p5.Graphics`: a picture that has all of p5's functions, and draws on itself.
import { sharedDrawing } from '../../guest/drawing';
import { nothing } from '../../guest/host';
import { checkIsFlat } from './drawing';
import { Image, sideOf } from './image';
import { angles } from './state';

type Method = (...args: unknown[]) => unknown;

export class Graphics extends Image {
  #angleMode = 'radians';

  /** Each of `drawing` works on this picture, with its own style. `others` are p5's as they are. */
  static learn(drawing: object, others: object): void {
    const methods = Graphics.prototype as unknown as Record<string, Method>;
    for (const [name, work] of Object.entries<Method>(drawing as Record<string, Method>)) {
      methods[name] = function (this: Graphics, ...args) {
        return this.#within(() => work(...args));
      };
    }
    for (const [name, value] of Object.entries(others))
      if (!(name in methods)) methods[name] = value;
  }

  #within(work: () => unknown): unknown {
    const outer = angles.mode;
    let result: unknown;
    angles.mode = this.#angleMode;
    this.picture.drawOn(() => (result = work()));
    this.#angleMode = angles.mode;
    angles.mode = outer;
    return result ?? this;
  }

  resizeCanvas(width: number, height: number): void {
    this.picture.setSize((this.width = sideOf(width)), (this.height = sideOf(height)));
    this.pixels = [];
  }

  reset(): void {
    this.#within(sharedDrawing.resetMatrix);
  }
}

Object.assign(Graphics.prototype, { remove: nothing, show: nothing, hide: nothing });

export function createGraphics(width: number, height: number, renderer?: unknown): Graphics {
  checkIsFlat(renderer);
  return new Graphics(width, height);
}
