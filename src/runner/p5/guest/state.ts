import { DEFAULT_TEXT_SIZE, type Mode } from '../../drawing/recorderState';
import { SCREEN } from '../../guest/drawing';
import { keepStyleIn } from '../../guest/style';
import type { Typeface } from '../../guest/text';
import type { Version } from '../hooks';

export type ColourMode = 'rgb' | 'hsb' | 'hsl';

export const version: Version = {
  major: 1,
  isCertain: false,
  tellsReleasedKey: false,
  isEarly: false,
};

/** Whether to do a thing that only this version of p5 does. */
export const mayBe = (major: 1 | 2): boolean => version.major === major || !version.isCertain;

/** The part of the drawing state that a sketch can ask about. `push()` saves it. */
export const style = {
  colourMode: 'rgb' as ColourMode,
  maxes: { rgb: [255, 255, 255, 255], hsb: [360, 100, 100, 1], hsl: [360, 100, 100, 1] },
  isPlainRgb: true,
  textSize: DEFAULT_TEXT_SIZE,
  /** Until the sketch sets it, it follows the size. */
  textLeading: undefined as number | undefined,
  typeface: undefined as Typeface | undefined,
  textStyle: 'normal',
  imageMode: 'corner' as Mode,
  blendMode: 'blend' as unknown,
  horizontal: 'left',
  vertical: 'alphabetic',
};
keepStyleIn(style);

export const angles = {
  mode: 'radians',
  toRadians: (angle: number): number =>
    angles.mode === 'degrees' ? (angle * Math.PI) / 180 : angle,
  fromRadians: (angle: number): number =>
    angles.mode === 'degrees' ? (angle * 180) / Math.PI : angle,
};

/** A computer on a desk is never tilted or shaken. */
const MOTION = ['acceleration', 'pAcceleration', 'rotation', 'pRotation'].flatMap((name) =>
  [...'XYZ'].map((axis) => [name + axis, 0] as const),
);

/** p5's variables, such as `width` and `key`. */
export const variables = {
  ...Object.fromEntries(MOTION),
  deviceOrientation: 'landscape',
  width: 100,
  height: 100,
  frameCount: 0,
  deltaTime: 0,
  focused: true,
  windowWidth: SCREEN.width,
  windowHeight: SCREEN.height,
  displayWidth: SCREEN.width,
  displayHeight: SCREEN.height,
  key: '',
  keyCode: 0,
  keyIsPressed: false,
  mouseX: 0,
  mouseY: 0,
  pmouseX: 0,
  pmouseY: 0,
  winMouseX: 0,
  winMouseY: 0,
  pwinMouseX: 0,
  pwinMouseY: 0,
  movedX: 0,
  movedY: 0,
  mouseButton: 0 as number | string | Record<string, boolean>,
  mouseIsPressed: false,
  touches: [],
  pixels: [] as ArrayLike<number>,
};

/** The objects on which a sketch looks for those variables: its p5, and in global mode the window. */
export const audiences: Partial<typeof variables>[] = [];

export function publish(
  changes: Partial<typeof variables> & { code?: string; isKeyPressed?: boolean },
): void {
  Object.assign(variables, changes);
  for (let i = 0; i < audiences.length; i++) Object.assign(audiences[i], changes);
}

/** As `publish()`, which is too slow to do in every frame. */
export function publishFrame(frameCount: number, deltaTime: number): void {
  variables.frameCount = frameCount;
  variables.deltaTime = deltaTime;
  for (let i = 0; i < audiences.length; i++) {
    audiences[i].frameCount = frameCount;
    audiences[i].deltaTime = deltaTime;
  }
}
