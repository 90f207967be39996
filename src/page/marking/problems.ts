// Marks that clash, or that no longer fit. Each is shown until a person has chosen.
import { describeMark, describeSubject, sidesOf } from '../../course/gradebook/history';
import { button } from '../ui/controls';
import { el } from '../ui/dom';
import type { Submission, MarkingState, Standing } from './markingState';

export function problemsOf(
  state: MarkingState,
  submission: Submission,
  done: () => void,
): HTMLElement[] {
  const choice = (
    label: string,
    ...change: [Standing, Parameters<MarkingState['mark']>[2]]
  ): HTMLElement =>
    button(label, () => {
      state.mark(submission, change[0].subject, change[1]);
      done();
    });

  return submission.marks.standing.flatMap((standing) => {
    const { problem, subject } = standing;
    // An outdated row is settled among the rows, beside its evidence.
    if (!problem || (problem.kind === 'outdated' && subject.kind === 'row')) return [];
    const isClash = problem.kind === 'clash';
    const choices = isClash
      ? sidesOf(standing).map(({ by, mark }) =>
          choice(`Keep ${by}’s: ${describeMark(mark)}`, standing, mark),
        )
      : [
          ...(problem.kind === 'outdated'
            ? [choice(`Keep ${describeMark(standing.words[0].mark)}`, standing, {})]
            : []),
          choice('Take it away', standing, null),
        ];
    const why = isClash ? `${describeSubject(subject)} has marks that clash.` : problem.why;
    return el('div', { class: 'problem' }, el('p', {}, why), ...choices);
  });
}
