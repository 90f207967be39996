import { proxy } from 'comlink';
import type { Moment } from '../../checks/grade';
import type { SketchSource } from '../../runner/source/sketchSource';
import { scrollBox } from '../ui/codeView';
import { describeFault } from '../../runner/source/sketchError';
import { setPressed, toggle } from '../ui/controls';
import { el } from '../ui/dom';
import { announce } from '../ui/notices';
import { gradeSummary, gradeView } from '../player/gradeView';
import type { Handout } from './handouts';
import { isFault, SandboxThread } from '../player/sandboxThread';
import { sourcesView } from './sourcesView';

type View = (source: SketchSource) => HTMLElement;

interface Choice {
  view: View;
  button: HTMLElement;
}

/** The space under the two canvases. It shows the sources, the sketch's console or its grade. */
export class Drawer {
  readonly element = el('div', { class: 'drawer', hidden: true });
  readonly buttons: HTMLButtonElement[];
  private readonly printed = el('pre');
  private readonly console = scrollBox(
    'excerpts code console',
    'What the sketch printed',
    this.printed,
  );
  private chosen?: Choice;
  private source?: SketchSource;
  private grade?: HTMLElement;
  private grading?: AbortController;

  constructor(
    private readonly handout: Handout,
    private readonly playMoment: (moment: Moment) => void,
  ) {
    const views: [string, View][] = [
      ['Sources', (source) => sourcesView(source, handout)],
      ['Console', () => this.console],
      ['Grade', (source) => (this.grade ??= this.startGrading(source))],
    ];
    this.buttons = views
      .filter(([label]) => label !== 'Grade' || this.handout.game === 'pong')
      .map(([label, view]) => {
        const button = toggle(label, (on) => this.show(on ? { view, button } : undefined));
        button.disabled = true;
        return button;
      });
  }

  use(source: SketchSource): void {
    this.close();
    this.source = source;
    this.grade = undefined;
    for (const element of this.buttons) element.disabled = false;
    // A student who drops a mended sketch wants the same view of it.
    this.show(this.chosen);
  }

  hide(): void {
    this.show(undefined);
  }

  showPrinted(printed: string): void {
    const text = printed || 'The sketch has printed nothing.';
    if (this.printed.textContent === text) return;
    this.printed.textContent = text;
    this.scrollToLatest();
  }

  close(): void {
    this.grading?.abort();
  }

  private show(chosen: Choice | undefined): void {
    this.chosen = chosen;
    this.element.replaceChildren((this.source && chosen?.view(this.source)) ?? '');
    this.element.hidden = !chosen;
    for (const button of this.buttons) setPressed(button, button === chosen?.button);
    this.scrollToLatest();
  }

  private scrollToLatest(): void {
    this.console.scrollTop = this.console.scrollHeight;
  }

  private startGrading(source: SketchSource): HTMLElement {
    const progress = el('progress', { 'aria-label': 'Grading' });
    const holder = el(
      'div',
      { class: 'grade-holder' },
      el('p', { class: 'row' }, 'Playing your game…', progress),
    );
    const grading = (this.grading = new AbortController());
    const onProgress = proxy(
      (value: number, max: number) => void Object.assign(progress, { max, value }),
    );

    void new SandboxThread(grading.signal)
      .ask((worker) => worker.grade(source, onProgress))
      .then((grade) => {
        if (grading.signal.aborted) return;
        grading.abort();
        holder.replaceChildren(
          isFault(grade) ? describeFault(grade) : gradeView(grade, this.playMoment),
        );
        announce(isFault(grade) ? describeFault(grade) : gradeSummary(grade));
      });
    return holder;
  }
}
