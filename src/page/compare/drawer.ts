import type { SketchSource } from '../../runner/source/sketchSource';
import { type CheckListeners, CheckView } from '../player/checkView';
import { ConsoleView } from '../player/consoleView';
import { VariablesView } from '../player/variablesView';
import type { FrameReply } from '../player/worker';
import { setPressed, toggle } from '../ui/controls';
import { el } from '../ui/dom';
import type { Handout } from './handouts';
import { sourcesView } from './sourcesView';

type View = (source: SketchSource) => HTMLElement;

interface Choice {
  view: View;
  button: HTMLElement;
}

/** The space by the canvases. It shows the sources, or the sketch's console, variables or grade. */
export class Drawer {
  readonly element = el('div', { class: 'drawer', hidden: true });
  readonly buttons: HTMLButtonElement[];
  readonly variables = new VariablesView();
  private readonly console = new ConsoleView();
  private readonly checks: CheckView;
  private chosen?: Choice;
  private source?: SketchSource;
  private grade?: HTMLElement;

  constructor(
    private readonly handout: Handout,
    listeners: CheckListeners,
  ) {
    this.checks = new CheckView(listeners);
    const views: [string, View][] = [
      ['Sources', (source) => sourcesView(source, handout)],
      ['Console', () => this.console.element],
      ['Variables', () => this.variables.element],
      ['Grade', (source) => (this.grade ??= this.startGrading(source))],
    ];
    this.buttons = views.map(([label, view]) => {
      const button = toggle(label, (on) => this.show(on ? { view, button } : undefined));
      button.disabled = true;
      return button;
    });
  }

  use(source: SketchSource | undefined): void {
    this.close();
    this.source = source;
    for (const element of this.buttons) element.disabled = !source;
    // A student who drops a mended sketch wants the same view of it.
    this.show(source && this.chosen);
  }

  hide(): void {
    this.show(undefined);
  }

  follow(reply: FrameReply | undefined): void {
    this.console.show(reply?.printed ?? '');
    if (this.variables.element.isConnected) this.variables.show(reply);
  }

  close(): void {
    this.checks.clear();
    this.grade = undefined;
  }

  private show(chosen: Choice | undefined): void {
    this.chosen = chosen;
    this.element.replaceChildren((this.source && chosen?.view(this.source)) ?? '');
    this.element.hidden = !chosen;
    for (const button of this.buttons) setPressed(button, button === chosen?.button);
    this.console.scrollToLatest();
  }

  private startGrading(source: SketchSource): HTMLElement {
    const { checks } = this;
    void checks.check({ code: this.handout.game }, source);
    return el('div', { class: 'grade' }, checks.marks, checks.details);
  }
}
