import type { Moment } from '../../checks/grade';
import { Clock, FRAMES_PER_SECOND } from '../../games/core/clock';
import { type Input, keyDown, keyUp, type LoggedInput } from '../../games/core/input';
import type { SketchSource } from '../../runner/source/sketchSource';
import { SketchMouse } from '../player/sketchMouse';
import { SketchPlayer, type Timeline } from '../player/sketchPlayer';
import { SketchScreen } from '../player/sketchScreen';

/** A moment is played from this long before it. */
export const LEAD_IN_FRAMES = 2.5 * FRAMES_PER_SECOND;
/** Tab and Escape stay the browser's, so that the keyboard can always leave the canvas. */
export const SKETCH_KEY = /^(.|Arrow\w+|Enter|Backspace|Delete|Shift)$/;

interface Playing extends Timeline {
  log: LoggedInput[];
  frame: number;
  /** Infinite in live play. */
  lastFrame: number;
}

/** One sketch by itself, played live or up to a moment. It says in its own place if it fails. */
export class SketchView {
  readonly element: HTMLElement;
  private readonly closing = new AbortController();
  private readonly screen = new SketchScreen(
    'The sketch. It takes keys and the mouse.',
    this.closing.signal,
  );
  private readonly mouse = new SketchMouse(this.screen, (input) => this.send(input));
  private readonly player: SketchPlayer;
  private readonly clock = new Clock();
  /** By each key's position, since Shift may change its name before it comes up. */
  private readonly held = new Map<string, string>();
  private playing?: Playing;
  private hasBegun = false;

  constructor(source: SketchSource) {
    this.element = this.screen.screen.area;
    this.player = new SketchPlayer(source, this.screen);
    const { canvas } = this.screen;
    canvas.addEventListener('keydown', (event) => this.press(event));
    canvas.addEventListener('keyup', ({ code }) => this.release(code));
    canvas.addEventListener('blur', () => this.held.forEach((_, code) => this.release(code)));
    requestAnimationFrame((now) => this.tick(now, now));
  }

  playLive(seed: number): void {
    this.play({ seed, log: [], frame: 0, lastFrame: Infinity });
    this.screen.screen.focus();
  }

  playMoment({
    seed,
    inputs,
    calls,
    frame,
  }: Pick<Moment, 'seed' | 'inputs' | 'calls' | 'frame'>): void {
    this.play({
      seed,
      log: inputs,
      calls,
      frame: Math.max(0, frame - LEAD_IN_FRAMES),
      lastFrame: frame,
    });
  }

  close(): void {
    this.closing.abort();
    this.player.close();
  }

  private play(playing: Playing): void {
    this.playing = playing;
    this.hasBegun = false;
    this.mouse.isOn = playing.lastFrame === Infinity;
    this.mouse.forget();
    this.held.clear();
  }

  private tick(now: number, before: number): void {
    if (this.closing.signal.aborted) return;
    requestAnimationFrame((next) => this.tick(next, now));
    const { playing, player } = this;
    if (!playing) return;
    this.hasBegun ||= player.isAt(playing);
    const due = this.hasBegun ? this.clock.framesDue(now - before, player.paceFor(playing)) : 0;
    if (due > 0) this.mouse.sendMove();
    playing.frame = Math.min(playing.frame + due, playing.lastFrame);
    void player.follow(playing);
  }

  private send(input: Input): void {
    const { playing } = this;
    if (playing?.lastFrame === Infinity) playing.log.push({ frame: playing.frame, input });
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !SKETCH_KEY.test(event.key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    this.held.set(event.code, event.key);
    this.send(keyDown(event.key));
  }

  private release(code: string): void {
    const key = this.held.get(code);
    this.held.delete(code);
    if (key !== undefined) this.send(keyUp(key));
  }
}
