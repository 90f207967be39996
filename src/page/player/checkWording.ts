import { round, sumBy } from 'es-toolkit';
import type { RowOutline, RowResult, RubricOutline } from '../../checks/grade';
import { totalsOf } from '../../checks/totals';
import type { Checked } from '../../rubrics/selfCheck';

const VERDICTS = { yes: 'met', no: 'not met', undecided: 'undecided' };

export function pointsOf(row: RowResult, rubric: RubricOutline): string {
  if (row.status === 'notReached') return 'for a person';
  const isStyle = rubric.rows[row.number - 1].kind === 'style';
  return `${row.points}/${row.maxPoints}${isStyle ? ' suggested' : ''}`;
}

/** What falls short of the rule, even if every row that is still open gets full marks. */
function goodFaithNeeds(rows: RowResult[], { rows: outlines, settings }: RubricOutline): string {
  const { rows: required = [], points = 0 } = settings.goodFaith ?? {};
  const atBest = (row: RowResult): number =>
    row.status === 'notReached' || outlines[row.number - 1].kind === 'style'
      ? row.maxPoints
      : row.points;
  const short = rows
    .filter(
      (row) => required.includes(outlines[row.number - 1].name) && atBest(row) < row.maxPoints,
    )
    .map(({ number, name }) => `“${number}. ${name}”`);
  const needs = [
    ...(round(sumBy(rows, atBest), 2) < points ? [`${points} points in all`] : []),
    ...(short.length > 0 ? [`full marks for ${new Intl.ListFormat('en').format(short)}`] : []),
  ];
  return `It needs ${needs.join(', and ')}.`;
}

/** The total, and then a sentence for each thing that it leaves out. */
export function summaryOf({ grade: { rows }, rubric }: Checked): string[] {
  const { measured, style, goodFaith } = totalsOf(rubric, rows);
  const kindOf = (row: RowResult): RowOutline['kind'] => rubric.rows[row.number - 1].kind;
  const most = (counts: (row: RowResult) => boolean): number =>
    round(
      sumBy(rows.filter(counts), ({ maxPoints }) => maxPoints),
      2,
    );
  const mostStyle = most((row) => kindOf(row) === 'style');
  const open = most((row) => row.status === 'notReached' && kindOf(row) === 'played');
  const byHand = most((row) => kindOf(row) === 'byHand');
  const keptOut = round(sumBy(rubric.rows, ({ maxPoints }) => maxPoints) - most(() => true), 2);
  return [
    `${round(measured, 2)} of ${most((row) => kindOf(row) === 'played')} measured points.`,
    open > 0 && `${open} of them could not be judged here.`,
    mostStyle > 0 && `Suggested for style: ${style} of ${mostStyle}.`,
    byHand > 0 && `A person marks ${byHand} more.`,
    keptOut > 0 && `${keptOut} more are marked only after you hand in.`,
    rubric.settings.goodFaith && keptOut === 0 && `Good Faith Attempt: ${VERDICTS[goodFaith]}.`,
    keptOut === 0 && goodFaith === 'no' && goodFaithNeeds(rows, rubric),
  ].filter((sentence) => typeof sentence === 'string');
}
