import { DEFAULT_TEXT_SIZE } from '../../drawing/recorderState';
import { CONSTANTS } from '../library/constants';
import type { Handler, Translated } from '../library/program';
import { EXIT } from '../java/system';
import type { PFont } from './text';
import { keepStyleIn } from '../../guest/style';
import { SCREEN } from '../../guest/drawing';

/** Processing's variables, which a sketch can also change. */
export const variables = {
  width: 100,
  height: 100,
  pixelWidth: 100,
  pixelHeight: 100,
  pixelDensity: 1,
  displayWidth: SCREEN.width,
  displayHeight: SCREEN.height,
  frameCount: 0,
  frameRate: 60,
  looping: true,
  focused: true,
  key: 0,
  keyCode: 0,
  keyPressed: false,
  mouseX: 0,
  mouseY: 0,
  pmouseX: 0,
  pmouseY: 0,
  mouseButton: 0,
  mousePressed: false,
  surface: {},
  args: null,
  g: {},
  pixels: null as Int32Array | null,
};

/** The part of the drawing state that a sketch can ask about, or that a PShape takes on. */
export const style = {
  colorMode: CONSTANTS.RGB,
  /** The top of the range of each of a colour's three parts, and of its alpha. */
  maxes: [255, 255, 255, 255],
  isPlainRgb: true,
  hasFill: true,
  fillColor: 0xffffffff | 0,
  hasStroke: true,
  strokeColor: 0xff000000 | 0,
  strokeWeight: 1,
  strokeCap: CONSTANTS.ROUND,
  strokeJoin: CONSTANTS.MITER,
  rectMode: CONSTANTS.CORNER,
  ellipseMode: CONSTANTS.CENTER,
  shapeMode: CONSTANTS.CORNER,
  textSize: DEFAULT_TEXT_SIZE,
  textFont: null as PFont | null,
};

keepStyleIn(style);

export const sketch = {
  program: {} as Translated,
  renderer: 'JAVA2D',
  wantsKeyRepeat: false,
  hasExited: false,
  /** The first file that it asked for and did not get, which may explain a later crash. */
  missingFile: undefined as string | undefined,
};

/** Runs the sketch's code, which `System.exit()` may cut short. */
export function untilExit<T>(code: () => T): T | undefined {
  try {
    return code();
  } catch (thrown) {
    if (thrown !== EXIT) throw thrown;
    sketch.hasExited = true;
    return undefined;
  }
}

/** Calls one of the sketch's functions, if it has it and is still running. */
export function handle(name: Handler, event?: object): void {
  const handler = sketch.program[name];
  if (handler && !sketch.hasExited) untilExit(() => handler(event));
}
