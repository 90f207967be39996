import type { Point } from '../../games/core/geometry';
import {
  type Input,
  mouseDown,
  type MouseButton,
  mouseMove,
  mouseUp,
  wheel,
} from '../../games/core/input';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { SketchScreen } from './sketchScreen';

/** By their bits in a pointer event's `buttons`. A finger is the left one. */
const BUTTONS: [MouseButton, number][] = [
  ['left', 1],
  ['right', 2],
];
const PIXELS_A_NOTCH = 100;
const LINES_A_NOTCH = 3;

export const usesMouse = ({ files }: SketchSource): boolean =>
  files.some(({ text }) => /mouse|touch|click/i.test(text));

/** Turns the mouse, a pen or one finger on a sketch's canvas into input. */
export class SketchMouse {
  /** While this is false, the canvas is left to the browser. */
  isOn = false;
  private sentPlace?: Point;
  private place?: Point;
  private buttons = 0;
  private notches = 0;

  constructor(
    private readonly screen: SketchScreen,
    private readonly send: (input: Input) => void,
    private readonly beforePress = (): void => {},
  ) {
    const { canvas } = screen;
    for (const type of ['pointerdown', 'pointermove', 'pointerup', 'pointercancel'] as const) {
      canvas.addEventListener(type, (event) => this.isOn && event.isPrimary && this.follow(event));
    }
    canvas.addEventListener('contextmenu', (event) => this.isOn && event.preventDefault());
    canvas.addEventListener('wheel', (event) => this.isOn && this.turnWheel(event), {
      passive: false,
    });
  }

  /** For a run that has not seen where the mouse is. */
  forget(): void {
    this.sentPlace = undefined;
  }

  /** Call once a frame. A mouse reports far more often, and only its latest place is logged. */
  sendMove(): void {
    const { place, sentPlace } = this;
    if (!place || (place.x === sentPlace?.x && place.y === sentPlace.y)) return;
    this.sentPlace = place;
    this.send(mouseMove(place.x, place.y));
  }

  private follow(event: PointerEvent): void {
    if (!this.screen.hasPicture) return;
    // A drag goes on outside the canvas.
    if (event.type === 'pointerdown') this.screen.canvas.setPointerCapture(event.pointerId);
    if (event.type !== 'pointercancel') {
      const { x, y } = this.screen.screen.pointOf(event);
      this.place = { x: Math.floor(x), y: Math.floor(y) };
    }
    // A second button's press comes as a move. One that went down elsewhere is not the sketch's.
    if (event.type === 'pointermove' && this.buttons === 0) return;
    for (const [button, bit] of BUTTONS) {
      if ((event.buttons & bit) === (this.buttons & bit)) continue;
      if (event.buttons & bit) this.beforePress();
      this.sendMove();
      this.send(event.buttons & bit ? mouseDown(button) : mouseUp(button));
    }
    this.buttons = event.buttons;
  }

  private turnWheel(event: WheelEvent): void {
    event.preventDefault();
    this.notches += event.deltaY / (event.deltaMode === 0 ? PIXELS_A_NOTCH : LINES_A_NOTCH);
    const whole = Math.trunc(this.notches);
    if (whole === 0) return;
    this.notches -= whole;
    this.sendMove();
    this.send(wheel(whole));
  }
}
