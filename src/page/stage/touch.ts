import type p5 from 'p5';
import type { Game } from '../../games/core/game';
import type { Point } from '../../games/core/geometry';
import { holdOnly, keyDown, keyUp, tap, type Input } from '../../games/core/input';
import type { InputSource, Session } from '../../games/core/session';
import { button } from '../ui/controls';
import type { Stage } from './stage';

/** A finger on or beside the canvas, in canvas pixels. */
export interface Finger {
  start: Point;
  now: Point;
}

/** How a game is played by touch. A plain tap on the canvas is a click, and needs no plan. */
export interface TouchPlan<G extends Game = Game> {
  readonly hint: string;
  /** Each holds its key for as long as it is touched. */
  readonly buttons: readonly { label: string; key: string }[];
  /** What the canvas says where there is no keyboard, in place of each text that names a key. */
  readonly wording?: ReadonlyMap<string, string>;
  /** Asked before each frame: the keys that these fingers stand for. */
  keysFor?(game: G, fingers: Finger[]): string[];
}

/** Presses the keys that a person at a keyboard would, so that the rules know nothing of touch. */
class Fingers implements InputSource {
  readonly down = new Map<number, Finger>();
  private pressed: string[] = [];

  constructor(private readonly plan: TouchPlan) {}

  inputs(game: Game, held: ReadonlySet<string>): Input[] {
    if (this.down.size + this.pressed.length === 0) return [];
    const wanted = this.plan.keysFor?.(game, [...this.down.values()]) ?? [];
    const concerned = [...new Set([...this.pressed, ...wanted])];
    this.pressed = wanted;
    return holdOnly(wanted, concerned, held);
  }
}

/** `screen` may be another than the stage's, and is followed until `signal` aborts. */
export function followFingers(
  stage: Stage,
  plan: TouchPlan,
  { screen, signal }: Pick<Stage, 'screen' | 'signal'> = stage,
): void {
  const fingers = new Fingers(plan);
  const { area } = screen;
  stage.session.sources.add(fingers);
  signal.addEventListener('abort', () => stage.session.sources.delete(fingers));

  area.addEventListener('pointerdown', (event) => {
    if (event.pointerType === 'mouse' || signal.aborted) return;
    const start = screen.pointOf(event);
    fingers.down.set(event.pointerId, { start, now: start });
    stage.session.takeOver();
  });
  area.addEventListener('pointermove', (event) => {
    const finger = fingers.down.get(event.pointerId);
    if (finger) finger.now = screen.pointOf(event);
  });
  for (const type of ['pointerup', 'pointercancel'] as const) {
    const lift = (event: PointerEvent): boolean => fingers.down.delete(event.pointerId);
    window.addEventListener(type, lift, { signal });
  }
}

/** Done from outside, so that a model answer need know nothing of phones. */
export function rewordForTouch(p: p5, wording: TouchPlan['wording']): void {
  if (!wording || !matchMedia('(hover: none) and (pointer: coarse)').matches) return;
  const drawText = p.text.bind(p);
  p.text = (text, ...place): p5 => drawText(wording.get(String(text)) ?? text, ...place);
}

export function keyButton(session: Session, label: string, key: string): HTMLElement {
  let pressedByPointer = false;
  // A screen reader or a keyboard clicks with no pointer.
  const element = button(label, () => {
    if (!pressedByPointer) tap(key).forEach((input) => session.send(input));
    pressedByPointer = false;
  });
  element.addEventListener('keydown', () => (pressedByPointer = false));
  element.addEventListener('pointerdown', () => {
    pressedByPointer = true;
    session.send(keyDown(key));
  });
  for (const type of ['pointerup', 'pointerleave', 'pointercancel']) {
    element.addEventListener(type, () => session.send(keyUp(key)));
  }
  return element;
}
