import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { constrain } from '../../games/core/geometry';
import { button, dropDown, field } from '../ui/controls';
import { el, setText } from '../ui/dom';
import { isTyping } from '../ui/focus';
import { SHORTCUTS } from './shortcuts';
import { TimelineScale } from './timeline';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

/** Anything that plays frame by frame and can go back. A `Session` is one. */
export interface Playback {
  paused: boolean;
  speed: number;
  readonly frame: number;
  /** How many frames are on record. */
  readonly length: number;
  /** Where the timeline begins, if not at 0. */
  readonly firstFrame?: number;
  /** When input came, in order. Without it, the timeline gives every frame the same room. */
  readonly log?: readonly { frame: number }[];
  step(): void;
  /** The frame may lie outside the record. */
  seek(frame: number): void;
}

function clockTime(frame: number): string {
  const seconds = Math.floor(frame / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The controls for time: pause, step, speed and the timeline. Call `update` at each frame. */
export class Transport {
  readonly element: HTMLElement;
  private readonly pause = button('Pause', () => this.togglePause(), 'pause');
  private readonly timeline = el('input', { type: 'range', 'aria-label': 'Timeline' });
  private readonly position = el('span', { class: 'position' });
  private readonly speed = dropDown(
    SPEEDS.map((speed) => [String(speed), `${speed}×`]),
    (speed) => (this.playback.speed = Number(speed)),
  );

  /** Setting the list at every frame would fight a person who has it open. */
  private shownSpeed?: number;

  /** The shortcuts work until `signal` aborts. */
  constructor(
    private readonly playback: Playback,
    signal: AbortSignal,
  ) {
    const back = button('Step back', () => this.jumpTo(playback.frame - 1));
    const step = button('Step', () => this.step());
    back.title = `Shortcut: ${SHORTCUTS.back}`;
    step.title = `Shortcut: ${SHORTCUTS.step}`;
    this.pause.title = `Shortcut: ${SHORTCUTS.pause}`;
    this.speed.title = `Shortcuts: ${SHORTCUTS.slower} and ${SHORTCUTS.faster}`;

    // Or the timeline would go on growing under the finger that holds it.
    this.timeline.addEventListener('pointerdown', () => (playback.paused = true));
    this.timeline.addEventListener('input', () => {
      this.jumpTo(this.scale.frameAt(this.timeline.valueAsNumber));
    });
    window.addEventListener('keydown', (event) => this.useShortcut(event), { signal });
    this.element = el(
      'div',
      { class: 'transport' },
      el('div', { class: 'row' }, back, this.pause, step),
      el('div', { class: 'row timeline' }, this.timeline, this.position),
      field('Speed', this.speed),
    );
  }

  update(): void {
    const { frame, length, firstFrame = 0, log, paused, speed } = this.playback;
    const { scale, timeline } = this;
    setText(this.pause, paused ? 'Play' : 'Pause');
    this.pause.classList.toggle('primary', paused);
    // Input shows in the next frame, so while paused it would seem to do nothing.
    const isWaiting = paused && frame === length && log?.at(-1)?.frame === frame;
    setText(this.position, `${isWaiting ? 'Step to see it' : clockTime(frame)} · frame ${frame}`);
    timeline.min = String(scale.placeOf(firstFrame));
    timeline.max = String(scale.placeOf(length));
    timeline.value = String(scale.placeOf(frame));
    timeline.ariaValueText = `Frame ${frame}`;
    if (this.shownSpeed !== speed) this.speed.value = String((this.shownSpeed = speed));
  }

  private get scale(): TimelineScale {
    return new TimelineScale(this.playback.log ?? [], this.playback.length);
  }

  private useShortcut(event: KeyboardEvent): void {
    const { key } = event;
    if (event.ctrlKey || event.metaKey || isTyping(event)) return;
    if (!Object.values(SHORTCUTS).includes(key)) return;
    event.preventDefault();
    if (key === SHORTCUTS.back) this.jumpTo(this.playback.frame - 1);
    if (key === SHORTCUTS.step) this.step();
    if (key === SHORTCUTS.pause && !event.repeat) this.togglePause();
    if (key === SHORTCUTS.slower) this.changeSpeed(-1);
    if (key === SHORTCUTS.faster) this.changeSpeed(1);
  }

  private togglePause(): void {
    this.playback.paused = !this.playback.paused;
    this.update();
  }

  private step(): void {
    this.playback.paused = true;
    this.playback.step();
    this.update();
  }

  private jumpTo(frame: number): void {
    this.playback.paused = true;
    this.playback.seek(frame);
    this.update();
  }

  private changeSpeed(notches: number): void {
    const index = SPEEDS.indexOf(this.playback.speed) + notches;
    this.playback.speed = SPEEDS[constrain(index, 0, SPEEDS.length - 1)];
  }
}
