import type { Moment } from '../../checks/grade';
import { type Input, keyDown, keyUp } from '../../games/core/input';
import { Match } from '../../games/core/match';
import { Session } from '../../games/core/session';
import type { SketchSource } from '../../runner/source/sketchSource';
import { KeysDown } from './keysDown';
import { SketchMouse, usesMouse } from './sketchMouse';
import { type LoadOptions, SketchPlayer } from './sketchPlayer';
import { SKETCH_KEY, SketchScreen } from './sketchScreen';
import { LEAD_IN_SECONDS, NO_GAME, type Script, type Take, takeUpTo } from './take';
import type { Extras } from './worker';

/** One sketch by itself, played live or up to a moment. It says in its own place if it fails. */
export class SketchView {
  private readonly closing = new AbortController();
  readonly screen = new SketchScreen(
    'The sketch. It takes keys and the mouse.',
    this.closing.signal,
  );
  readonly element = this.screen.screen.area;
  readonly player = new SketchPlayer(this.screen);
  readonly session = new Session(new Match(NO_GAME, 0));
  private readonly keys = new KeysDown();
  /** Shows which keys are down. It is for the page to place. */
  readonly keysDown = this.keys.element;

  /** Whether a press during a recording starts live play from there. */
  canTakeOver = false;
  /** While this is set, the sketch hears nothing of the mouse, nor of these keys. */
  withheld?: readonly string[];
  /** Called at each of the display's frames. */
  onTick?: () => void;
  plotted?: Extras['plotted'];
  /** Painted over one frame of the take. */
  marks?: { frame: number; marked: Moment['marked'] };

  private readonly mouse = new SketchMouse(
    this.screen,
    (input) => this.send(input),
    () => this.beforePress(),
  );
  /** By each key's position, since Shift may change its name before it comes up. */
  private readonly held = new Map<string, string>();
  private state: 'idle' | 'starting' | 'playing' = 'idle';
  private leadsTo = 0;
  private hearsMouse = false;

  constructor(source?: SketchSource) {
    const { canvas } = this.screen;
    canvas.addEventListener('keydown', (event) => this.press(event));
    canvas.addEventListener('keyup', ({ code }) => this.release(code));
    canvas.addEventListener('blur', () => this.held.forEach((_, code) => this.release(code)));
    this.session.watchers.add(() => (this.marks = undefined));
    if (source) void this.load(source);
    requestAnimationFrame((now) => this.tick(now, now));
  }

  get take(): Take {
    return this.session.match;
  }

  async load(source: SketchSource, options?: LoadOptions): Promise<void> {
    this.hearsMouse = usesMouse(source);
    await this.player.load(source, options);
    this.follow();
  }

  playLive(seed: number, { focus = true } = {}): void {
    this.session.begin(new Match(NO_GAME, seed));
    this.begin(0);
    if (focus) this.screen.screen.focus();
  }

  /** Stops at the moment's frame, with the things in question marked. */
  playMoment(moment: Script & Pick<Moment, 'marked'>): void {
    this.session.load(takeUpTo(moment));
    this.marks = { frame: moment.frame, marked: moment.marked };
    this.begin(moment.leadsTo ?? moment.frame);
  }

  /** Shows the session's frame now, and not at the display's next one. */
  follow(): void {
    const { take, marks, plotted } = this;
    if (this.state === 'idle') return;
    const marked = marks?.frame === take.frame ? marks.marked : undefined;
    void this.player.follow(take, { marked, plotted });
  }

  close(): void {
    this.closing.abort();
    this.player.close();
  }

  private begin(leadsTo: number): void {
    this.leadsTo = leadsTo;
    this.state = 'starting';
    this.mouse.forget();
    this.held.clear();
  }

  /** A sketch with a low frame rate needs fewer frames for its lead-in, and only now is that known. */
  private startPlaying(): void {
    const { frameRate = Infinity } = this.player.reply ?? {};
    const first = this.leadsTo - Math.ceil(LEAD_IN_SECONDS * frameRate);
    if (first > this.session.frame) this.session.seek(first);
    this.state = 'playing';
  }

  private tick(now: number, before: number): void {
    if (this.closing.signal.aborted) return;
    requestAnimationFrame((next) => this.tick(next, now));
    const { session, player, take } = this;
    if (this.state === 'idle' || !this.element.isConnected) return;
    if (this.state === 'starting' && player.isAt(take)) this.startPlaying();
    if (this.state === 'playing') this.advance(now - before);
    this.mouse.isOn = this.hearsMouse && this.takesInput && !this.withheld;
    this.keys.show(take.log, session.frame);
    this.follow();
    this.onTick?.();
  }

  private advance(elapsedMs: number): void {
    const { session, player, take } = this;
    const { reply, failure } = player;
    // The frame after the last whole one is that of the fault.
    const lastFrame = failure ? 0 : reply?.fault ? reply.frame + 1 : Infinity;
    if (session.frame >= lastFrame) {
      session.paused = true;
      const wasLive = session.live;
      if (session.frame > lastFrame) session.seek(lastFrame);
      // Live play runs a little ahead of the sandbox.
      if (wasLive) take.forgetFuture();
    } else if (!session.paused) {
      this.mouse.sendMove();
      session.pace = player.paceFor(take);
      session.advance(elapsedMs);
    }
  }

  /** What a rubric has yet to call belongs to its own path, so that one cannot be left early. */
  private get takesInput(): boolean {
    const { live, frame } = this.session;
    const lastCall = this.take.calls?.at(-1)?.frame ?? 0;
    if (this.player.reply?.fault) return false;
    return live || (this.canTakeOver && lastCall <= frame);
  }

  private beforePress(): void {
    if (this.session.live || !this.takesInput) return;
    this.session.takeOver();
    this.mouse.forget();
  }

  private send(input: Input): void {
    if (this.takesInput) this.session.send(input);
  }

  private press(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || event.altKey || !SKETCH_KEY.test(key)) return;
    // Shift is on the way to Shift+Tab, which must not cut a recording short.
    if (this.withheld?.includes(key) || (key === 'Shift' && !this.session.live)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.repeat) return;
    this.held.set(event.code, key);
    this.send(keyDown(key));
  }

  private release(code: string): void {
    const key = this.held.get(code);
    this.held.delete(code);
    if (key !== undefined) this.send(keyUp(key));
  }
}
