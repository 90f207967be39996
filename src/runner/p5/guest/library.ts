// Puts together the `p5` that a sketch finds.
import { calendar } from '../../guest/clock';
import { globals, unsupported } from '../../guest/host';
import type { Version } from '../hooks';
import {
  CONSTANTS,
  MISSING_CLASSES,
  MISSING_FROM_P5,
  MISSING_FROM_P5_2,
  MISSING_FROM_PAGE,
  ONLY_IN,
} from '../names';
import { browserFunctions } from './browser';
import { Color, colourFunctions } from './colour';
import { curveFunctions } from './curves';
import { dataFunctions } from './data';
import { canvasFunctions, drawingFunctions } from './drawing';
import { elementFunctions, PageElement } from './elements';
import { fileFunctions } from './files';
import { createGraphics, Graphics } from './graphics';
import { Image } from './image';
import { keyConstants, keyIsDown } from './keyboard';
import { mathsFunctions } from './maths';
import { imageDrawingFunctions, pictureFunctions } from './pictures';
import { sketch, sketchFunctions } from './sketch';
import { soundClasses, soundFunctions, tone } from './sound';
import { audiences, publish, variables, version } from './state';
import { Table, TableRow } from './table';
import { Font, fontFunctions, textFunctions } from './text';
import { Vector } from './vector';

const missingGlobals = {};

export class P5 {
  constructor(define?: unknown) {
    if (sketch.owner && (define || sketch.owner !== globals)) {
      unsupported('More than one p5 canvas on a page');
    }
    audiences.push(Object.assign(this, variables));
    if (typeof define === 'function') {
      sketch.owner = this as Record<string, unknown>;
      define(this);
    } else {
      // As in p5, this replaces any function or `var` of the sketch's that has one of its names.
      const own = ONLY_IN[version.major === 1 ? 2 : 1].filter((name) =>
        Object.hasOwn(globals, name),
      );
      const kept = Object.fromEntries(own.map((name) => [name, globals[name]]));
      audiences.push((sketch.owner = Object.assign(globals, P5.prototype, variables, kept)));
    }
  }
}

/** The sketch may use these names for things of its own. Reading ours ends the run, or gives `instead`. */
function markMissing(owner: object, names: string[], instead?: () => object): void {
  for (const name of names) {
    Object.defineProperty(owner, name, {
      configurable: true,
      get: instead ?? (() => unsupported(`\`${name}\``)),
      set(value: unknown) {
        Object.defineProperty(this, name, {
          value,
          writable: true,
          configurable: true,
          enumerable: true,
        });
      },
    });
  }
}

export function installLibrary(): void {
  const drawing = {
    ...drawingFunctions,
    ...curveFunctions,
    ...textFunctions,
    ...imageDrawingFunctions,
    ...colourFunctions,
    angleMode: mathsFunctions.angleMode,
  };
  Object.assign(P5.prototype, CONSTANTS, drawing, { createGraphics, keyIsDown });
  Object.assign(P5.prototype, sketchFunctions, canvasFunctions, calendar, mathsFunctions);
  Object.assign(P5.prototype, dataFunctions, fileFunctions, pictureFunctions, fontFunctions);
  Object.assign(P5.prototype, soundFunctions, elementFunctions, browserFunctions);
  Reflect.deleteProperty(P5.prototype, 'noClip');
  Graphics.learn(drawing, P5.prototype);
  Object.assign(P5, soundClasses, { Vector, Color, Table, TableRow, Image, Graphics, Font });
  Object.assign(P5, { Element: PageElement });
  globals.p5 = P5;
  markMissing(P5.prototype, MISSING_FROM_P5);
  markMissing(P5, MISSING_CLASSES);
  markMissing(Vector, ['slerp']);
  markMissing(Vector.prototype, ['slerp', 'values', 'dimensions', 'w', 'getValue', 'setValue']);
  markMissing(Image.prototype, ['canvas', 'elt', 'toBlob']);
  markMissing(Font.prototype, ['textToPaths', 'textToModel', 'fontBounds', 'font', 'drawPaths']);
  markMissing(Color.prototype, [
    'lerp',
    'contrast',
    'array',
    '_array',
    '_getRed',
    '_getGreen',
    '_getBlue',
  ]);
  // On the window's prototype, a sketch's own `var` or function hides them.
  markMissing(missingGlobals, [...MISSING_FROM_P5, ...MISSING_FROM_PAGE]);
  markMissing(missingGlobals, ['Tone'], tone);
  Object.setPrototypeOf(globals, missingGlobals);
}

export function followVersion(chosen: Version): void {
  Object.assign(version, chosen);
  Object.assign(P5.prototype, keyConstants());
  if (chosen.isEarly) Object.assign(P5.prototype, { println: browserFunctions.print });
  if (chosen.isCertain) {
    for (const name of ONLY_IN[chosen.major === 1 ? 2 : 1])
      Reflect.deleteProperty(P5.prototype, name);
  }
  if (chosen.major === 1) return publish({ isKeyPressed: false });
  publish({ code: '', mouseButton: { left: false, right: false, center: false } });
  markMissing(P5.prototype, MISSING_FROM_P5_2);
  markMissing(missingGlobals, MISSING_FROM_P5_2);
}
