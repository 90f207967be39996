import type { Moment } from '../../checks/grade';
import type { Place } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { SHORTCUTS } from '../demo/shortcuts';
import { Transport } from '../demo/transport';
import { ConsoleView } from '../player/consoleView';
import { SketchView } from '../player/sketchView';
import type { Script, Take } from '../player/take';
import { VariablesView } from '../player/variablesView';
import type { Fault } from '../player/worker';
import { randomSeed } from '../ui/address';
import { button } from '../ui/controls';
import { el, setShown, setText } from '../ui/dom';
import { notify } from '../ui/notices';

const MOMENT_SPEED = 0.5;
const TICKS_A_READING = 4;
const MOST_CALLERS = 3;

export interface PlayListeners {
  onFault(fault: Fault): void;
  onPlace(place: Place): void;
}

/** The running sketch with its controls for time, and the views that follow it. */
export class PlayPanel {
  readonly variables = new VariablesView();
  readonly console = new ConsoleView();
  /** Set while the code in the editor is not the code that is running. */
  isStale = false;

  private readonly view = new SketchView();
  private readonly status = el('p');
  private readonly drawnBy = el('p', { class: 'drawn-by', role: 'status' });
  private readonly controls = el('div', { class: 'time-controls' });
  readonly element = el(
    'section',
    { class: 'play', 'aria-label': 'The running sketch' },
    this.view.element,
    el('div', { class: 'play-status' }, this.status, this.drawnBy, this.view.keysDown),
    this.controls,
  );

  private transport?: Transport;
  /** The latest play that had any input, and the frame that was last looked at in it. */
  private lastPlay?: Script;
  /** That of the recording on screen. */
  private leadsTo?: number;
  private momentTake?: Take;
  private isOtherSketch = false;
  private pickedMarks?: SketchView['marks'];
  private toldFault?: string;
  private ticks = 0;
  private toldNotices = 0;

  constructor(
    private readonly listeners: PlayListeners,
    /** The seed from the address, which every run then uses. */
    private readonly fixedSeed?: number,
  ) {
    const { view } = this;
    view.canTakeOver = true;
    view.onTick = () => this.update();
    // A step shows at the display's next frame, and not at the one after it.
    for (const type of ['click', 'input'])
      this.controls.addEventListener(type, () => view.follow());
    view.player.onChange = () => this.hear();
    view.screen.canvas.addEventListener('click', (event) => void this.pick(event));
    view.screen.canvas.addEventListener('keydown', ({ key }) => {
      if (key === 'Escape') view.session.paused = !view.session.paused;
    });
  }

  /** Whether a row's moment is on screen, and has not been taken over. */
  get isShowingMoment(): boolean {
    return this.view.take === this.momentTake && !this.view.session.live;
  }

  /** The keys for time work until `signal` aborts. */
  open(signal: AbortSignal): void {
    this.transport = new Transport(this.view.session, signal);
    this.controls.replaceChildren(this.transport.element);
  }

  /** For another sketch. */
  forgetPlay(): void {
    this.lastPlay = undefined;
    this.isOtherSketch = true;
  }

  /** Follow it at once with `playLive`, `playSameInput` or `playMoment`. */
  load(source: SketchSource, isLone: boolean): void {
    this.startAfresh();
    void this.view.load(source, { isLone });
  }

  refuse(fault: Fault): void {
    this.startAfresh();
    this.view.player.refuse(fault);
  }

  playLive({ focus }: { focus: boolean }): void {
    this.view.session.speed = 1;
    this.view.playLive(this.fixedSeed ?? randomSeed(), { focus });
  }

  /** Begins a little before the frame that was last on screen, and stops at the record's end. */
  playSameInput(): void {
    this.leadsTo = this.lastPlay?.leadsTo;
    if (this.lastPlay) this.view.playMoment(this.lastPlay);
    else this.playLive({ focus: false });
  }

  playMoment(moment: Moment): void {
    this.leadsTo = undefined;
    this.view.session.speed = MOMENT_SPEED;
    this.view.playMoment(moment);
    this.momentTake = this.view.take;
  }

  private startAfresh(): void {
    const { take, player, session } = this.view;
    const { seed, log, calls, frame, length } = take;
    // A fresh run that was only watched, or that never began, is not worth more than the last play.
    const isPlayed = !session.live || session.paused || log.length > 0;
    if (player.reply && !this.isOtherSketch && (isPlayed || !this.lastPlay)) {
      const isUnderWay = !session.live && !session.paused;
      const leadsTo = isUnderWay ? this.leadsTo : frame;
      this.lastPlay = { seed, inputs: [...log], calls, frame: length, leadsTo };
    }
    this.isStale = this.isOtherSketch = false;
    this.toldFault = undefined;
    this.toldNotices = 0;
  }

  private hear(): void {
    const { reply, failure } = this.view.player;
    const fault = failure ?? reply?.fault;
    if (fault && fault.message !== this.toldFault) this.listeners.onFault(fault);
    this.toldFault = fault?.message;
    const notices = reply?.notices ?? [];
    if (notices.length > this.toldNotices) notify(notices.join(' '));
    this.toldNotices = notices.length;
    if (this.view.session.paused || fault) this.variables.show(reply);
    this.console.show(reply?.printed ?? '');
  }

  private update(): void {
    const { view } = this;
    // Nobody can read faster than this, and laying the values out is most of a frame's work.
    const isDue = view.session.paused || ++this.ticks % TICKS_A_READING === 0;
    if (isDue) this.variables.show(view.player.reply);
    view.plotted = this.variables.plotted;
    view.withheld = view.session.paused ? Object.values(SHORTCUTS) : undefined;
    const isPicked = view.marks === this.pickedMarks && view.marks?.frame === view.session.frame;
    setShown(this.drawnBy, isPicked);
    setShown(this.status, !isPicked);
    setText(this.status, this.advice());
    this.transport?.update();
  }

  private advice(): string {
    const { session, player, screen } = this.view;
    if (this.isStale) return 'The code has changed. Run shows the change.';
    if (player.failure) return '';
    if (player.reply?.fault) return 'Stopped, with the values as they were. You can step back.';
    if (session.paused) return 'Paused. Click a shape to go to the line that drew it.';
    if (!session.live) return 'Playing recorded input.';
    return document.activeElement === screen.canvas
      ? 'Your keys go to the sketch. Esc pauses.'
      : 'Click the canvas to give it your keys.';
  }

  private async pick(event: MouseEvent): Promise<void> {
    const { view } = this;
    const { take } = view;
    const { frame } = take;
    if (!view.session.paused) return;
    const picked = await view.player.pick(view.screen.screen.pointOf(event));
    if (!picked || view.take !== take || take.frame !== frame) return;

    const [place, ...callers] = picked.places;
    const link = (each: Place): HTMLElement =>
      button(`${each.file}:${each.line}`, () => this.listeners.onPlace(each));
    this.drawnBy.replaceChildren(
      ...(place ? ['Drawn at ', link(place)] : ['No line of the sketch drew this.']),
      ...callers.slice(0, MOST_CALLERS).flatMap((each) => [' from ', link(each)]),
    );
    view.marks = this.pickedMarks = { frame, marked: { boxes: [picked.box], path: [] } };
    if (place) this.listeners.onPlace(place);
  }
}
