import { proxy } from 'comlink';
import type { Moment } from '../../src/grading/grade';
import type { SketchSource } from '../../src/processing/sketchSource';
import { scrollBox } from '../demo/codeView';
import { describeFault } from '../../src/processing/faultTitles';
import { setPressed, toggle } from '../page/controls';
import { el, setText } from '../page/dom';
import { announce } from '../page/notices';
import { gradeSummary, gradeView } from './gradeView';
import { isFault, SandboxThread } from './sandboxThread';
import { sourcesView } from './sourcesView';

/** The space under the two canvases. It shows the sources, the sketch's console or its grade. */
export class Drawer {
  readonly element = el('div', { class: 'drawer', hidden: true });
  readonly buttons: HTMLButtonElement[];
  private readonly printed = el('pre');
  private source?: SketchSource;
  private grade?: HTMLElement;
  private grading?: AbortController;

  constructor(private readonly playMoment: (moment: Moment) => void) {
    const views: [string, (source: SketchSource) => HTMLElement][] = [
      ['Sources', sourcesView],
      [
        'Console',
        () => scrollBox('excerpts code console', 'What the sketch printed', this.printed),
      ],
      ['Grade', (source) => (this.grade ??= this.startGrading(source))],
    ];
    this.buttons = views.map(([label, view]) => {
      const element = toggle(label, (on) =>
        this.show(on && this.source ? view(this.source) : undefined, element),
      );
      element.disabled = true;
      return element;
    });
  }

  use(source: SketchSource): void {
    this.close();
    this.source = source;
    this.grade = undefined;
    for (const element of this.buttons) element.disabled = false;
    this.show(undefined);
  }

  showPrinted(text: string): void {
    setText(this.printed, text || 'The sketch has printed nothing.');
  }

  close(): void {
    this.grading?.abort();
  }

  private show(view: HTMLElement | undefined, from?: HTMLElement): void {
    this.element.replaceChildren(view ?? '');
    this.element.hidden = !view;
    for (const element of this.buttons) setPressed(element, !!view && element === from);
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
