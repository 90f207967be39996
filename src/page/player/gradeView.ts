import type { Grade, Moment, RowResult } from '../../checks/grade';
import { totals } from '../../gradePong';
import { scrollBox } from '../ui/codeView';
import { describeFault } from '../../runner/source/sketchError';
import { button, setPressed } from '../ui/controls';
import { el } from '../ui/dom';

const STYLE_ROW = 10;
const MARKS = { full: '✓', half: '½', zero: '✗', notReached: '?' };
const VERDICTS = { yes: 'met', no: 'not met', undecided: 'undecided' };

export function gradeSummary({ rows }: Grade): string {
  const { measured, total, provisional, goodFaith } = totals(rows);
  return (
    `${measured} of 90 measured points; ${total} of 100 with the suggested style mark` +
    `${provisional ? ' (provisional)' : ''}. Good Faith Attempt: ${VERDICTS[goodFaith]}.`
  );
}

function pointsOf({ number, status, points, maxPoints }: RowResult): string {
  if (status === 'notReached') return 'for a person';
  return `${points}/${maxPoints}${number === STYLE_ROW ? ' suggested' : ''}`;
}

const labelled = (label: string, text: string): HTMLElement =>
  el('p', {}, el('strong', {}, `${label}: `), text);

function detailsOf(grade: Grade, row: RowResult, play: (moment: Moment) => void): HTMLElement[] {
  const findings = row.findings.flatMap(({ expected, seen, moment }) => [
    labelled('Expected', expected),
    labelled('Seen', seen),
    ...(moment
      ? [button(`Play it (seed ${moment.seed}, frame ${moment.frame})`, () => play(moment))]
      : []),
  ]);
  const style = row.number === STYLE_ROW ? grade.style.filter(({ good }) => good) : [];
  return [
    el('h2', {}, `${row.number}. ${row.name}: ${pointsOf(row)}`),
    ...findings,
    ...style.map(({ name, summary }) => labelled(name, summary)),
    ...row.notes.map(({ text }) => labelled('Note', text)),
  ];
}

/** A grade, row by row. Choosing a lost row explains it, and plays the moment that lost it. */
export function gradeView(grade: Grade, play: (moment: Moment) => void): HTMLElement {
  const details = scrollBox('stack grade-details', 'About the chosen row');
  if (grade.fault) details.append(el('p', {}, describeFault(grade.fault)));
  details.append(
    el(
      'p',
      { class: 'hint' },
      'Choose a row to read about it. A lost one plays the moment that lost it.',
    ),
    ...grade.notes.map(({ text }) => labelled('Note', text)),
  );

  const buttons = grade.rows.map((row) => {
    const element = button(
      `${MARKS[row.status]} ${row.number}. ${row.name} `,
      () => choose(row),
      row.status,
    );
    element.append(el('span', {}, pointsOf(row)));
    return element;
  });

  function choose(row: RowResult): void {
    buttons.forEach((element, index) => setPressed(element, grade.rows[index] === row));
    details.replaceChildren(...detailsOf(grade, row, play));
    const moment = row.findings.find((finding) => finding.moment)?.moment;
    if (moment) play(moment);
  }

  return el(
    'div',
    { class: 'grade' },
    el('p', { class: 'caption' }, gradeSummary(grade)),
    el('div', { class: 'rubric' }, ...buttons),
    details,
  );
}
