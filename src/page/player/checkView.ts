import { proxy } from 'comlink';
import type { Finding, Moment, RowResult, StyleMeasure } from '../../checks/grade';
import { whatLedTo } from '../../course/reports/moment';
import type { Checked, PackedRubric } from '../../rubrics/selfCheck';
import { describeFault, type Place } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { scrollBox } from '../ui/codeView';
import { button, setPressed } from '../ui/controls';
import { el, type Child } from '../ui/dom';
import { announce } from '../ui/notices';
import { pointsOf, summaryOf } from './checkWording';
import { isFault, SandboxThread } from './sandboxThread';

const MARKS = { full: '✓', half: '½', zero: '✗', notReached: '?' };
/** A teacher's rubric may have a hundred rows. */
const PATIENCE_MS = 600_000;

const labelled = (label: string, ...text: Child[]): HTMLElement =>
  el('p', {}, el('strong', {}, `${label}: `), ...text);
const hint = (text: string): HTMLElement => el('p', { class: 'hint' }, text);

export interface CheckListeners {
  onMoment(moment: Moment): void;
  /** The chosen row has no moment, so that of an earlier row should leave the screen. */
  onNoMoment(): void;
  /** Without this, a place in the code is only named. */
  onPlace?(place: Place): void;
}

/** A sketch's marks, row by row. Choosing a lost row explains it, and plays the moment that lost it. */
export class CheckView {
  /** The total, the rows, and the notes on the whole sketch. */
  readonly marks = el('div', { class: 'marks' });
  readonly details = scrollBox('row-details', 'About the chosen row');
  private checking?: AbortController;

  constructor(private readonly listeners: CheckListeners) {}

  clear(): void {
    this.checking?.abort();
    this.marks.replaceChildren();
    this.details.replaceChildren();
  }

  /** Takes the place of any check that is under way. */
  async check(rubric: PackedRubric, source: SketchSource): Promise<void> {
    this.clear();
    const progress = el('progress', { 'aria-label': 'Checking' });
    this.marks.append(el('p', { class: 'row' }, 'Playing your sketch…', progress));
    const checking = (this.checking = new AbortController());
    const onProgress = proxy(
      (value: number, max: number) => void Object.assign(progress, { max, value }),
    );
    const checked = await new SandboxThread(checking.signal).ask(
      (worker) => worker.check(rubric, source, onProgress),
      PATIENCE_MS,
    );
    if (checking.signal.aborted) return;
    checking.abort();
    if (isFault(checked)) this.marks.replaceChildren(el('p', {}, describeFault(checked)));
    else this.show(checked);
    announce(this.marks.firstElementChild?.textContent ?? '');
  }

  private show(checked: Checked): void {
    const { rows, fault, notes } = checked.grade;
    const buttons = rows.map((row) => {
      const choose = (): void => {
        for (const other of buttons) setPressed(other, other === element);
        this.details.replaceChildren(...this.detailsOf(row, checked));
        this.details.scrollTop = 0;
        const moment = row.findings.find((finding) => finding.moment)?.moment;
        if (moment) this.listeners.onMoment(moment);
        else this.listeners.onNoMoment();
      };
      const element = button('', choose, row.status);
      element.append(
        el('span', { class: 'mark' }, `${MARKS[row.status]} `),
        el('span', { class: 'name' }, `${row.number}. ${row.name} `),
        el('span', { class: 'points' }, pointsOf(row, checked.rubric)),
      );
      setPressed(element, false);
      return element;
    });
    const [total, ...rest] = summaryOf(checked);
    this.marks.replaceChildren(
      el('p', { class: 'total' }, el('strong', {}, total), ` ${rest.join(' ')}`),
      ...(fault ? [el('p', { class: 'fault' }, describeFault(fault))] : []),
      el('div', { class: 'mark-rows' }, ...buttons),
      ...notes.map(({ text }) => labelled('Note', text)),
    );
    this.details.replaceChildren(
      hint('Choose a row to read about it. A lost one plays the moment that lost it.'),
    );
  }

  private detailsOf(row: RowResult, { grade, rubric }: Checked): HTMLElement[] {
    const { kind, asks } = rubric.rows[row.number - 1];
    const style = kind === 'style' ? grade.style : [];
    const examplesOf = ({ seen }: Finding): StyleMeasure['examples'] =>
      style.find(({ summary }) => summary === seen)?.examples ?? [];
    return [
      el('h2', {}, `${row.number}. ${row.name}: ${pointsOf(row, rubric)}`),
      ...(row.findings.length === 0 ? [el('p', {}, asks)] : []),
      ...row.findings.map((finding) => this.findingView(finding, examplesOf(finding))),
      ...style.filter(({ good }) => good).map(({ name, summary }) => labelled(name, summary)),
      ...row.notes.map(({ text }) => labelled('Note', text)),
    ];
  }

  private exampleView(example: StyleMeasure['examples'][number]): HTMLElement {
    const { onPlace } = this.listeners;
    const name = `${example.file}:${example.line}`;
    const place = onPlace ? button(name, () => onPlace(example)) : name;
    return el('p', { class: 'hint example' }, place, ' ', el('code', {}, example.text));
  }

  private findingView(
    { expected, seen, moment }: Finding,
    examples: StyleMeasure['examples'],
  ): HTMLElement {
    const view = el(
      'div',
      { class: 'finding' },
      labelled('Expected', expected),
      labelled('Seen', seen),
      ...examples.map((example) => this.exampleView(example)),
    );
    if (!moment) return view;
    const play = button(`Play it (seed ${moment.seed}, frame ${moment.frame})`, () =>
      this.listeners.onMoment(moment),
    );
    view.append(el('p', { class: 'hint' }, play, ` ${whatLedTo(moment)}`));
    return view;
  }
}
