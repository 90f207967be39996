import { debounce } from 'es-toolkit';
import type { Assignment } from '../../rubrics/assignment';
import { isPage, isZip, listPaths } from '../../runner/files/paths';
import type { SketchSource } from '../../runner/source/sketchSource';
import type { Work } from '../../runner/submission/work';
import { isFault, SandboxThread } from '../player/sandboxThread';
import type { Fault } from '../player/worker';
import { button } from '../ui/controls';
import { el } from '../ui/dom';
import { download } from '../ui/download';
import type { DroppedFile } from '../ui/drop';
import { liveRegion, noticeBar, notify } from '../ui/notices';
import { CheckPanel } from './checkPanel';
import { CodePanel } from './codePanel';
import { type Arrival, Desk } from './desk';
import { blankWork } from './edits';
import { showOpenDialog } from './openDialog';
import { PlayPanel } from './playPanel';
import { zipOf } from './zip';

/** Code is looked over for mistakes once the typing has paused for this long. */
const PAUSE_MS = 700;

export interface WorkbenchOptions extends Partial<Pick<Assignment, 'title' | 'rubric' | 'handIn'>> {
  starter?: Work;
  seed?: number;
}

/** Where a student edits, runs, rewinds and checks a sketch. */
export class Workbench {
  readonly element: HTMLElement;
  /** For reading files and finding mistakes, so that neither holds up the running sketch. */
  private readonly thread = new SandboxThread(new AbortController().signal);
  private readonly desk: Desk;
  private readonly code: CodePanel;
  private readonly play: PlayPanel;
  private readonly checks: CheckPanel;
  private readonly outputs: { tab: HTMLElement; view: HTMLElement }[];
  private readonly ready: Promise<void>;
  private running?: Work;
  private leftOut = '';

  constructor(private readonly options: WorkbenchOptions) {
    const { title = '', starter, rubric, seed } = options;
    const first = starter ?? blankWork('processing', title);
    this.desk = new Desk(this.thread, title, first, (arrival) => this.receive(arrival));
    this.code = new CodePanel(first, (work) => this.edit(work));
    this.play = new PlayPanel(
      {
        onFault: (fault) => {
          if (this.running !== this.desk.work) return;
          this.code.showFault(fault);
          this.code.goTo(fault.place);
        },
        onPlace: (place) => this.code.goTo(place),
      },
      seed,
    );
    this.checks = new CheckPanel(rubric, {
      onMoment: (moment) => this.run(() => this.play.playMoment(moment)),
      onNoMoment: () => {
        if (this.play.isShowingMoment) this.runLive(false);
      },
      onPlace: (place) => this.code.goTo(place),
    });
    const outputs = { Console: this.play.console.element, 'Chosen row': this.checks.view.details };
    this.outputs = Object.entries(outputs).map(([label, view]) => ({
      tab: button(label, () => this.showOutput(view)),
      view,
    }));
    this.checks.view.marks.addEventListener('click', () => this.showOutput(outputs['Chosen row']));
    this.showOutput(outputs.Console);
    this.element = this.layOut();
    this.ready = this.desk.resume();
  }

  /** Call whenever it is put on the page. Its keys work until `signal` aborts. */
  open(signal: AbortSignal): void {
    this.play.open(signal);
    window.addEventListener('keydown', (event) => this.useShortcut(event), {
      signal,
      capture: true,
    });
  }

  async openFiles(files: DroppedFile[]): Promise<void> {
    await this.ready;
    await this.desk.openFiles(files);
  }

  private layOut(): HTMLElement {
    const { desk, code, play, checks, outputs } = this;
    const tools = (name: string, ...children: HTMLElement[]): HTMLElement =>
      el('div', { class: `bench-tools ${name}` }, ...children);
    const run = button('Run', () => this.runLive(true), 'primary');
    const again = button('Run with the same input', () => this.run(() => play.playSameInput()));
    run.title = 'Shortcut: Ctrl+Enter';
    again.title = 'Shortcut: Ctrl+Shift+Enter';
    return el(
      'div',
      { class: 'workbench' },
      noticeBar,
      liveRegion,
      el(
        'div',
        { class: 'bench' },
        tools(
          'file-tools',
          desk.element,
          button('Open…', () => this.chooseSketch()),
          button('Download', () => this.download()),
        ),
        code.element,
        tools('run-tools', run, again),
        el(
          'div',
          { class: 'middle' },
          play.element,
          el(
            'section',
            { class: 'card output-card', 'aria-label': 'Output' },
            el('div', { class: 'card-head tabs' }, ...outputs.map(({ tab }) => tab)),
            ...outputs.map(({ view }) => view),
          ),
        ),
        tools(
          'check-tools',
          button('Check', () => void this.check()),
          checks.choice,
        ),
        el(
          'div',
          { class: 'right' },
          checks.element,
          el(
            'section',
            { class: 'card variables-card' },
            el('h2', {}, 'Variables'),
            play.variables.element,
          ),
        ),
      ),
    );
  }

  private showOutput(shown: HTMLElement): void {
    for (const { tab, view } of this.outputs) {
      view.hidden = view !== shown;
      tab.ariaCurrent = String(view === shown);
    }
    this.play.console.scrollToLatest();
  }

  private useShortcut(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !['Enter', 's'].includes(event.key)) return;
    // The browser's own Save would save the page, and none of the work.
    event.preventDefault();
    event.stopPropagation();
    if (event.key === 's') this.desk.change(this.desk.work);
    else if (event.shiftKey) this.run(() => this.play.playSameInput());
    else this.runLive(false);
  }

  private receive(arrival: Arrival): void {
    const { work, isFollowing } = this.desk;
    this.code.show(work, { isSame: arrival === 'outside', isReadOnly: isFollowing });
    if (arrival === 'other') {
      this.checks.begin(work);
      this.play.forgetPlay();
      this.showOutput(this.play.console.element);
    } else this.noteChange();
    if (arrival === 'other' || isFollowing) this.runLive(false);
  }

  private edit(work: Work): void {
    this.desk.change(work);
    this.noteChange();
  }

  private noteChange(): void {
    this.play.isStale = this.running !== this.desk.work;
    this.checks.noteChange();
    this.findMistake();
  }

  private readonly findMistake = debounce(async (): Promise<void> => {
    const { work } = this.desk;
    const fault = await this.thread.ask((worker) => worker.compile({ ...work, others: [] }));
    if (work === this.desk.work && work !== this.running) this.code.showFault(fault);
  }, PAUSE_MS);

  private runLive(focus: boolean): void {
    this.run(() => this.play.playLive({ focus }));
  }

  /** Loads the code as it is now, and then lets `begin` say what is to be played. */
  private run(begin: () => void): void {
    this.findMistake.cancel();
    void this.withSource((work, source) => {
      this.running = work;
      this.code.showFault(undefined);
      this.play.load(source, this.desk.isLone);
      this.play.isStale = work !== this.desk.work;
      begin();
    });
  }

  private check(): Promise<void> {
    return this.withSource((work, source) => {
      this.checks.check(work, source);
      if (work !== this.desk.work) this.checks.noteChange();
    });
  }

  private async withSource(use: (work: Work, source: SketchSource) => void): Promise<void> {
    const { work } = this.desk;
    const source = await this.thread.ask<SketchSource | Fault>((worker) => worker.sourceOf(work));
    if (isFault(source)) {
      this.running = work;
      return this.play.refuse(source);
    }
    const isRun = (path: string): boolean =>
      source.files.some(({ name }) => `/${path}`.endsWith(`/${name}`));
    const leftOut = work.tabs.filter(
      ({ path, text }) => text.trim() && !isPage(path) && !isRun(path),
    );
    const paths = listPaths(leftOut.map(({ path }) => path));
    if (paths && paths !== this.leftOut)
      notify(`Not run, since it looks like a spare copy or nothing loads it: ${paths}.`);
    this.leftOut = paths;
    use(work, source);
  }

  private download(): void {
    const { work } = this.desk;
    const { handIn = '' } = this.options;
    download(isZip(handIn) ? handIn : `${work.name}.zip`, zipOf(work));
  }

  private chooseSketch(): void {
    const { desk } = this;
    const { starter, title } = this.options;
    showOpenDialog({
      shelf: desk.shelf,
      currentId: desk.draft.id,
      beginnings: [
        ...(starter ? [['From the starter code', starter] satisfies [string, Work]] : []),
        ['Processing sketch', blankWork('processing', title)],
        ['p5.js sketch', blankWork('p5', title)],
      ],
      begin: (work) => desk.begin(work),
      openFiles: (files) => void desk.openFiles(files),
      openSaved: (id) => void desk.openSaved(id),
      follow: () => void desk.follow(),
    });
  }
}
