import type { PackedRubric } from '../../rubrics/selfCheck';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { Work } from '../../runner/submission/work';
import { type CheckListeners, CheckView } from '../player/checkView';
import { dropDown } from '../ui/controls';
import { el, setShown } from '../ui/dom';

const BUILT_IN = [
  ['pong', 'Pong'],
  ['battleship', 'Battleship'],
] as const;

/** The marks by the page's own rubric or, if it has none, by a built-in one. */
export class CheckPanel {
  readonly view: CheckView;
  readonly choice = dropDown(BUILT_IN, () => this.clear());
  private readonly invitation = el(
    'p',
    { class: 'hint' },
    'Check plays your sketch by the rubric, and shows any moment that loses points.',
  );
  private readonly stale = el('p', { class: 'stale' }, 'These are for older code.');
  readonly element: HTMLElement;
  private checked?: Work;

  constructor(
    private readonly rubric: PackedRubric | undefined,
    listeners: CheckListeners,
  ) {
    this.view = new CheckView({
      ...listeners,
      // What was marked in older code may be somewhere else now.
      onMoment: (moment) =>
        listeners.onMoment(this.stale.hidden ? moment : { ...moment, marked: undefined }),
    });
    this.choice.ariaLabel = 'Rubric';
    this.choice.hidden = rubric !== undefined;
    this.element = el(
      'section',
      { class: 'card check-card' },
      el('h2', {}, 'Marks'),
      this.invitation,
      this.stale,
      this.view.marks,
    );
    this.clear();
  }

  /** For another sketch. Its name may say which rubric it is for. */
  begin({ name }: Work): void {
    const named = BUILT_IN.find(([game]) => name.toLowerCase().includes(game));
    if (named) this.choice.value = named[0];
    this.clear();
  }

  noteChange(): void {
    setShown(this.stale, this.checked !== undefined);
  }

  check(work: Work, source: SketchSource): void {
    this.clear();
    this.checked = work;
    this.invitation.hidden = true;
    void this.view.check(this.rubric ?? { code: this.choice.value }, source);
  }

  clear(): void {
    this.view.clear();
    this.checked = undefined;
    this.invitation.hidden = false;
    this.stale.hidden = true;
  }
}
