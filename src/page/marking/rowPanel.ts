import { round } from 'es-toolkit';
import type { Moment } from '../../checks/grade';
import type { Mark, MarkSubject } from '../../course/gradebook/book';
import { momentsOf } from '../../course/reports/gradescope';
import type { FinalRow } from '../../course/reports/result';
import { pointsText, rulingOn } from '../../course/reports/wording';
import type { Place } from '../../runner/source/sketchError';
import { scrollBox } from '../ui/codeView';
import { el, setText } from '../ui/dom';
import { announce } from '../ui/notices';
import { evidenceFor } from './evidence';
import { commentField, type Field, keyButton, pointsField } from './fields';
import { RowList } from './rowList';
import { markOn, outdatedOn, standingOn, type Submission, type MarkingState } from './markingState';
import type { SketchPanel } from './sketchPanel';

const SHARES = Object.entries({ Full: 1, Half: 0.5, Zero: 0 });

/** The rows, and beside them the chosen one: its evidence, and the means to mark it. */
export class RowPanel {
  readonly list: RowList;
  readonly element = el('section', { class: 'chosen-row', 'aria-label': 'The chosen row' });
  points?: Field;
  comment?: Field;
  private readonly ruling = el('p', { class: 'hint' });
  private readonly confirmLabel = el('span');
  /** Marks that are on their way to the gradebook, so that a quick Enter does not undo one. */
  private readonly sent = new Map<number, number | undefined>();

  constructor(
    private readonly state: MarkingState,
    private readonly submission: Submission,
    private readonly sketchPanel: SketchPanel,
    private readonly showLine: (place: Place) => void,
  ) {
    this.list = new RowList(
      submission,
      () => this.show(),
      (row) => (state.stuck ? this.sent.get(row.number) : undefined),
    );
  }

  /** Gives the chosen row this share of its points, and goes on. */
  giveShare(share: number): void {
    const row = this.list.chosen;
    this.list.element.focus();
    this.give(row, share === 1 ? row.maxPoints : round(row.maxPoints * share, 2));
    this.goOn();
  }

  /** Hands the row back to the grader. Its comment stays. */
  takeBack(): void {
    this.give(this.list.chosen, undefined);
  }

  /** Makes the grader's mark a person's, and goes on to what next needs one. */
  confirm(): void {
    if (this.isAllDone) return this.state.step(1);
    const row = this.list.chosen;
    // While a mark is being taken back, the row still shows it, and it must not be given again.
    if (!this.isDone(row) && !this.sent.has(row.number)) {
      if (this.needsPoints(row)) return this.points?.focus();
      this.give(row, round(row.points, 2));
    }
    this.goOn();
  }

  replay(): void {
    const [moment] = momentsOf(this.submission.evidence.grade.rows[this.list.chosen.number - 1]);
    if (moment) this.sketchPanel.playMoment(moment);
    else this.sketchPanel.rest();
  }

  show(): void {
    const { state, submission } = this;
    const row = this.list.chosen;
    const subject = subjectOf(row);
    const done = (): void => this.list.element.focus();
    this.points = pointsField('Points', {
      most: row.maxPoints,
      saved: () => this.pointsOf(row),
      save: (points) => this.give(row, points),
      done,
      goOn: () => this.goOn(),
    });
    this.comment = commentField('Comment (C)', { state, submission, subject }, done);
    const action = (label: string, key: string, act: () => void): HTMLElement =>
      keyButton(label, key, () => {
        done();
        act();
      });
    const shares = SHARES.map(([label, share]) =>
      action(label, label[0], () => this.giveShare(share)),
    );
    const confirm = action('', 'Enter', () => this.confirm());
    confirm.className = 'primary';
    confirm.prepend(this.confirmLabel);
    const links = {
      play: (moment: Moment) => this.sketchPanel.playMoment(moment),
      showLine: this.showLine,
    };
    this.element.replaceChildren(
      el('div', { class: 'heading' }, el('h2', {}, `${row.number}. ${row.name}`), this.ruling),
      scrollBox('evidence', 'The evidence', ...evidenceFor(row, submission.evidence, links)),
      el('div', { class: 'verdicts' }, confirm, ...shares, this.points.element),
      this.comment.element,
    );
    this.update();
    this.replay();
  }

  update(): void {
    if (!this.state.isSaving) this.sent.clear();
    const row = this.list.chosen;
    const verdict = this.needsPoints(row) ? 'Give points' : `Confirm ${pointsText(row.points)}`;
    const onward = this.isAllDone ? 'Next student' : 'Next row';
    setText(this.confirmLabel, this.isDone(row) ? onward : verdict);
    const outdated = outdatedOn(this.submission, subjectOf(row));
    setText(this.ruling, outdated ? whatChanged(row, outdated) : rulingOn(row));
    this.ruling.className = outdated ? 'outdated' : 'hint';
    for (const part of [this.list, this.points, this.comment]) part?.update();
  }

  private goOn(): void {
    this.list.goOn((each) => this.isDone(each));
  }

  /** Enter alone must not carry a mark over to code that it was not given to. */
  private needsPoints(row: FinalRow): boolean {
    return row.status === 'notReached' || outdatedOn(this.submission, subjectOf(row)) !== undefined;
  }

  private get isAllDone(): boolean {
    return this.submission.marks.summary.rows.every((row) => this.isDone(row));
  }

  private isDone(row: FinalRow): boolean {
    if (this.sent.has(row.number)) return this.sent.get(row.number) !== undefined;
    return this.list.progressOf(row) === 'done';
  }

  private pointsOf(row: FinalRow): number | undefined {
    if (this.sent.has(row.number)) return this.sent.get(row.number);
    const subject = subjectOf(row);
    return standingOn(this.submission, subject)?.problem
      ? undefined
      : markOn(this.submission, subject)?.points;
  }

  private give(row: FinalRow, points: number | undefined): void {
    this.sent.set(row.number, points);
    const outOf = points === undefined ? undefined : row.maxPoints;
    this.state.mark(this.submission, subjectOf(row), { points, outOf });
    announce(
      `${row.name}: ${points === undefined ? 'the grader’s mark' : `${points} of ${outOf}`}.`,
    );
  }
}

function whatChanged({ judgePoints }: FinalRow, { points }: Mark): string {
  if (points === undefined) return 'The comment was made on earlier code.';
  const now = judgePoints === undefined ? '' : ` The grader now gives ${pointsText(judgePoints)}.`;
  return `Was ${pointsText(points)}, on earlier code.${now}`;
}

function subjectOf({ name }: FinalRow): MarkSubject {
  return { kind: 'row', row: name };
}
