import { mostPoints } from '../../checks/totals';
import { counted, GOOD_FAITH, pointsText } from '../../course/reports/wording';
import { describeFault } from '../../runner/source/sketchError';
import { el } from '../ui/dom';
import { CodePanel } from './codePanel';
import { showPairs } from './dialogs';
import { commentField, type Field, keyButton, pointsField } from './fields';
import { problemsOf } from './problems';
import { RowPanel } from './rowPanel';
import { markOn, type Paper, type Sitting } from './sitting';
import type { Stage } from './stage';

const LATENESS = { kind: 'lateness' } as const;

/** All that is shown of one student. */
export class PaperView {
  readonly columns: HTMLElement[];
  readonly rows: RowPanel;
  readonly code: CodePanel;
  readonly comment: Field;
  readonly penalty: Field;
  private readonly total = el('p', { class: 'total' });
  private readonly facts = el('ul', { class: 'facts' });
  private readonly problems = el('div', { class: 'problems' });
  private shown?: Paper['marks'];

  constructor(
    private readonly sitting: Sitting,
    readonly paper: Paper,
    stage: Stage,
  ) {
    const done = (): void => this.focus();
    this.code = new CodePanel(sitting, paper);
    this.rows = new RowPanel(sitting, paper, stage, (place) => this.code.show(place));
    this.comment = commentField(
      'Comment on the whole (O)',
      { sitting, paper, subject: { kind: 'whole' } },
      done,
    );
    this.penalty = pointsField('Late penalty, in points (L)', {
      most: mostPoints(sitting.klass.rubric),
      saved: () => markOn(paper, LATENESS)?.points,
      save: (points) => sitting.mark(paper, LATENESS, points ? { points } : null),
      done,
    });

    const { fullName, header, submission } = paper.marks.summary;
    const { pairs, grade } = paper.work;
    const alike = keyButton(`Similar to ${counted(pairs.length, 'other')}`, 'S', () =>
      showPairs(paper),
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
            el('h1', { class: name ? '' : 'file' }, name || submission),
            this.total,
          ),
          el('p', { class: 'hint' }, name && submission),
        ),
        this.facts,
        ...(grade.fault ? [el('p', { class: 'problem' }, describeFault(grade.fault))] : []),
        ...paper.work.doubts.map((doubt) => el('p', { class: 'problem' }, doubt)),
        this.problems,
        ...(pairs.length > 0 ? [alike] : []),
        this.rows.list.element,
        this.comment.element,
        this.penalty.element,
        ...grade.notes.map(({ text }) => el('p', { class: 'hint' }, `Note: ${text}`)),
      ),
      el('div', { class: 'middle' }, stage.element, this.rows.element),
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
    if (!this.sitting.isSaving) this.penalty.update();
    if (this.shown === this.paper.marks) return;
    this.shown = this.paper.marks;

    const { rubric } = this.sitting.klass;
    const { totals, hasTotal, remarks } = this.paper.marks.summary;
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
    this.problems.replaceChildren(...problemsOf(this.sitting, this.paper, () => this.focus()));
    this.code.update();
  }
}
