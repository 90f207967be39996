import { mostPoints } from '../../checks/totals';
import { counted, GOOD_FAITH, pointsText } from '../../course/reports/wording';
import { describeFault } from '../../runner/source/sketchError';
import { el } from '../ui/dom';
import { CodePanel } from './codePanel';
import { showPairs } from './dialogs';
import { commentField, type Field, keyButton, pointsField } from './fields';
import { problemsOf } from './problems';
import { RowPanel } from './rowPanel';
import { markOn, type Submission, type MarkingState } from './markingState';
import type { SketchPanel } from './sketchPanel';

const LATENESS = { kind: 'lateness' } as const;

/** All that is shown of one student. */
export class SubmissionView {
  readonly columns: HTMLElement[];
  readonly rows: RowPanel;
  readonly code: CodePanel;
  readonly comment: Field;
  readonly penalty: Field;
  private readonly total = el('p', { class: 'total' });
  private readonly facts = el('ul', { class: 'facts' });
  private readonly problems = el('div', { class: 'problems' });
  private shown?: Submission['marks'];

  constructor(
    private readonly state: MarkingState,
    readonly submission: Submission,
    sketchPanel: SketchPanel,
  ) {
    const done = (): void => this.focus();
    this.code = new CodePanel(state, submission);
    this.rows = new RowPanel(state, submission, sketchPanel, (place) => this.code.show(place));
    this.comment = commentField(
      'Comment on the whole (O)',
      { state, submission, subject: { kind: 'whole' } },
      done,
    );
    this.penalty = pointsField('Late penalty, in points (L)', {
      most: mostPoints(state.klass.rubric),
      saved: () => markOn(submission, LATENESS)?.points,
      save: (points) => state.mark(submission, LATENESS, points ? { points } : null),
      done,
    });

    const { fullName, header, submission: folder } = submission.marks.summary;
    const { pairs, grade } = submission.evidence;
    const alike = keyButton(`Similar to ${counted(pairs.length, 'other')}`, 'S', () =>
      showPairs(submission),
    );
    alike.className = 'alike';
    const name = fullName || header.name;
    this.columns = [
      el(
        'section',
        { class: 'student', 'aria-label': 'The student' },
        el(
          'div',
          {},
          el(
            'div',
            { class: 'heading' },
            el('h1', { class: name ? '' : 'file' }, name || folder),
            this.total,
          ),
          el('p', { class: 'hint' }, name && folder),
        ),
        this.facts,
        ...(grade.fault ? [el('p', { class: 'problem' }, describeFault(grade.fault))] : []),
        ...submission.evidence.doubts.map((doubt) => el('p', { class: 'problem' }, doubt)),
        this.problems,
        ...(pairs.length > 0 ? [alike] : []),
        this.rows.list.element,
        this.comment.element,
        this.penalty.element,
        ...grade.notes.map(({ text }) => el('p', { class: 'hint' }, `Note: ${text}`)),
      ),
      el('div', { class: 'middle' }, sketchPanel.element, this.rows.element),
      el(
        'section',
        { class: 'code-panel', 'aria-label': 'The code' },
        el(
          'div',
          { class: 'heading' },
          el('h2', {}, 'Code (V)'),
          el('p', { class: 'hint' }, grade.runsOn ? `Run as ${grade.runsOn}` : ''),
        ),
        this.code.element,
      ),
    ];
  }

  focus(): void {
    this.rows.list.element.focus();
  }

  focusProblem(): void {
    this.problems.querySelector('button')?.focus();
  }

  update(): void {
    for (const part of [this.rows, this.comment]) part.update();
    if (!this.state.isSaving) this.penalty.update();
    if (this.shown === this.submission.marks) return;
    this.shown = this.submission.marks;

    const { rubric } = this.state.klass;
    const { totals, hasTotal, remarks } = this.submission.marks.summary;
    const total = el('b', {}, hasTotal ? pointsText(totals.total) : '?');
    this.total.replaceChildren(total, ` / ${pointsText(mostPoints(rubric))}`);
    const facts = [
      ...remarks,
      ...(totals.provisional ? ['Provisional'] : []),
      ...(rubric.settings.goodFaith
        ? [`Good Faith: ${GOOD_FAITH[totals.goodFaith].toLowerCase()}`]
        : []),
    ];
    this.facts.replaceChildren(...facts.map((fact) => el('li', {}, fact.replace(/\.$/, ''))));
    this.problems.replaceChildren(...problemsOf(this.state, this.submission, () => this.focus()));
    this.code.update();
  }
}
