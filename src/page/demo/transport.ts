import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { constrain } from '../../games/core/geometry';
import type { Session } from '../../games/core/session';
import { button, dropDown, field } from '../ui/controls';
import { el, setText } from '../ui/dom';
import { isTyping } from '../ui/focus';
import { SHORTCUTS } from './shortcuts';

const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4];

function clockTime(frame: number): string {
  const seconds = Math.floor(frame / FRAMES_PER_SECOND);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}

/** The controls for time: pause, step, speed and the timeline. */
export class Transport {
  readonly element: HTMLElement;
  private readonly pause = button('Pause', () => this.togglePause(), 'pause');
  private readonly timeline = el('input', { type: 'range', min: 0, 'aria-label': 'Timeline' });
  private readonly position = el('span', { class: 'position' });
  private readonly speed = dropDown(
    SPEEDS.map((speed) => [String(speed), `${speed}×`]),
    (speed) => (this.session.speed = Number(speed)),
  );

  /** Setting the list at every frame would fight a person who has it open. */
  private shownSpeed?: number;

  constructor(private readonly session: Session) {
    const back = button('Step back', () => this.jumpTo(session.match.frame - 1));
    const step = button('Step', () => this.step());
    back.title = `Shortcut: ${SHORTCUTS.back}`;
    step.title = `Shortcut: ${SHORTCUTS.step}`;
    this.pause.title = `Shortcut: ${SHORTCUTS.pause}`;
    this.speed.title = `Shortcuts: ${SHORTCUTS.slower} and ${SHORTCUTS.faster}`;

    // Or the timeline would go on growing under the finger that holds it.
    this.timeline.addEventListener('pointerdown', () => (session.paused = true));
    this.timeline.addEventListener('input', () => this.jumpTo(this.timeline.valueAsNumber));
    this.element = el(
      'div',
      { class: 'transport' },
      el('div', { class: 'row' }, back, this.pause, step),
      el('div', { class: 'row timeline' }, this.timeline, this.position),
      field('Speed', this.speed),
    );
  }

  update(): void {
    const { match, paused, speed } = this.session;
    setText(this.pause, paused ? 'Play' : 'Pause');
    this.pause.classList.toggle('primary', paused);
    // Input shows in the next frame, so while paused it would seem to do nothing.
    const latest = match.log.at(-1);
    const isWaiting = paused && match.atEnd && latest?.frame === match.frame;
    const lead = isWaiting ? 'Step to see it' : clockTime(match.frame);
    setText(this.position, `${lead} · frame ${match.frame}`);
    this.timeline.max = String(match.length);
    this.timeline.value = String(match.frame);
    if (this.shownSpeed !== speed) this.speed.value = String((this.shownSpeed = speed));
  }

  useShortcut(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || isTyping(event)) return;
    if (event.key === SHORTCUTS.back) this.jumpTo(this.session.match.frame - 1);
    else if (event.key === SHORTCUTS.step) this.step();
    else if (event.key === SHORTCUTS.pause) this.togglePause();
    else if (event.key === SHORTCUTS.slower) this.changeSpeed(-1);
    else if (event.key === SHORTCUTS.faster) this.changeSpeed(1);
    else return;
    event.preventDefault();
  }

  private togglePause(): void {
    this.session.paused = !this.session.paused;
    this.update();
  }

  private step(): void {
    this.session.paused = true;
    this.session.step();
    this.update();
  }

  private jumpTo(frame: number): void {
    this.session.paused = true;
    this.session.seek(frame);
    this.update();
  }

  private changeSpeed(notches: number): void {
    const index = SPEEDS.indexOf(this.session.speed) + notches;
    this.session.speed = SPEEDS[constrain(index, 0, SPEEDS.length - 1)];
  }
}
