import { DEFAULT_TEXT_SIZE } from '../../drawing/recorderState';
import { SCREEN } from '../../guest/drawing';

export type ColourMode = 'rgb' | 'hsb' | 'hsl';

/** The part of the drawing state that a sketch can ask about. `push()` saves it. */
export const style = {
  colourMode: 'rgb' as ColourMode,
  maxes: { rgb: [255, 255, 255, 255], hsb: [360, 100, 100, 1], hsl: [360, 100, 100, 1] },
  isPlainRgb: true,
  textSize: DEFAULT_TEXT_SIZE,
  /** Until the sketch sets it, it follows the size. */
  textLeading: undefined as number | undefined,
  horizontal: 'left',
  vertical: 'alphabetic',
};

export const angles = {
  mode: 'radians',
  toRadians: (angle: number): number =>
    angles.mode === 'degrees' ? (angle * Math.PI) / 180 : angle,
  fromRadians: (angle: number): number =>
    angles.mode === 'degrees' ? (angle * 180) / Math.PI : angle,
};

/** p5's variables, such as `width` and `key`. */
export const variables = {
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
  isKeyPressed: false,
  mouseX: 0,
  mouseY: 0,
  pmouseX: 0,
  pmouseY: 0,
  winMouseX: 0,
  winMouseY: 0,
  movedX: 0,
  movedY: 0,
  mouseButton: 0 as number | string,
  mouseIsPressed: false,
  touches: [],
};

/** The objects on which a sketch looks for those variables: its p5, and in global mode the window. */
export const audiences: object[] = [];

export function publish(changes: Partial<typeof variables>): void {
  Object.assign(variables, changes);
  for (let i = 0; i < audiences.length; i++) Object.assign(audiences[i], changes);
}
