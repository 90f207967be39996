import { sortBy } from 'es-toolkit';
import { type Progress, progressOfRow } from '../../course/gradebook/views';
import type { FinalRow } from '../../course/reports/result';
import { isSuggested, pointsText } from '../../course/reports/wording';
import { el } from '../ui/dom';
import { type Submission, standingOn } from './markingState';

const ORDER: Progress[] = ['waiting', 'toCheck', 'done'];

/** A student's rows, with those that wait for a person first. */
export class RowList {
  readonly element = el('div', {
    class: 'rows',
    role: 'listbox',
    tabindex: 0,
    'aria-label': 'Rows',
  });
  private readonly order: number[];
  private at = 0;

  constructor(
    private readonly submission: Submission,
    private readonly onChoose: () => void,
    /** The points that a row was given, if they cannot be saved. */
    private readonly unsavedPoints: (row: FinalRow) => number | undefined,
  ) {
    const rows = sortBy(submission.marks.summary.rows, [
      (row) => ORDER.indexOf(this.progressOf(row)),
    ]);
    this.order = rows.map(({ number }) => number);
  }

  get chosen(): FinalRow {
    return this.rows[this.at];
  }

  private get rows(): FinalRow[] {
    return this.order.map((number) => this.submission.marks.summary.rows[number - 1]);
  }

  progressOf(row: FinalRow): Progress {
    const { problem } = standingOn(this.submission, { kind: 'row', row: row.name }) ?? {};
    return problem ? 'waiting' : progressOfRow(row);
  }

  step(by: number): void {
    if (this.at + by in this.order) this.choose(this.at + by);
  }

  /** Goes on to a row that is not done, if one is left. */
  goOn(isDone: (row: FinalRow) => boolean): void {
    const left = this.rows.flatMap((row, index) => (isDone(row) ? [] : index));
    const next = left.find((index) => index > this.at) ?? left[0];
    if (next !== undefined) this.choose(next);
  }

  update(): void {
    const options = this.rows.map((row, index) => {
      const unsaved = this.unsavedPoints(row);
      const progress = unsaved === undefined ? this.progressOf(row) : 'waiting';
      const known = unsaved ?? (row.status === 'notReached' ? undefined : row.points);
      const points = known === undefined ? '?' : pointsText(known);
      const option = el(
        'div',
        {
          id: `row-${row.number}`,
          role: 'option',
          class: `${progress} ${row.status}`,
          'aria-selected': `${index === this.at}`,
        },
        el('span', { class: 'name' }, `${row.number}. ${row.name}`),
        el(
          'span',
          { class: 'state' },
          unsaved === undefined ? stateOf(row, progress) : 'not saved',
        ),
        el('span', { class: 'score' }, el('b', {}, points), ` / ${pointsText(row.maxPoints)}`),
      );
      option.addEventListener('mousedown', (event) => {
        // A field that is being typed in must be saved while its row is still the chosen one.
        event.preventDefault();
        this.element.focus();
        this.choose(index);
      });
      return option;
    });
    this.element.replaceChildren(...options);
    this.element.setAttribute('aria-activedescendant', `row-${this.chosen.number}`);
  }

  private choose(index: number): void {
    this.at = index;
    this.update();
    this.element.children[index].scrollIntoView({ block: 'nearest' });
    this.onChoose();
  }
}

function stateOf(row: FinalRow, progress: Progress): string {
  if (progress === 'waiting') {
    if (!row.byPerson) return 'for you';
    return row.judgePoints === undefined
      ? 'look again'
      : `grader now ${pointsText(row.judgePoints)}`;
  }
  if (progress === 'toCheck') return isSuggested(row) ? 'suggested' : 'lost';
  return row.byPerson ? '✓ marked' : '';
}
