// The sentences that more than one kind of report uses.
import { round } from 'es-toolkit';
import type { Totals } from '../../checks/totals';
import type { FinalRow, Result } from './result';

export const GOOD_FAITH: Record<Totals['goodFaith'], string> = {
  yes: 'Met',
  no: 'Not met',
  undecided: 'Undecided',
};

/** Sums of marks such as 7.1 pick up stray digits. */
export function pointsText(points: number): string {
  return String(round(points, 2));
}

export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}

/** `a`, `a and b`, or `a, b and c`. */
export function inWords(items: (string | number)[]): string {
  return new Intl.ListFormat('en-GB').format(items.map(String));
}

/** `Row 4`, `Rows 2, 5`, or `Rows 1 to 9`. */
export function rowNames(numbers: number[]): string {
  const [first] = numbers;
  if (numbers.length === 1) return `Row ${first}`;
  const isRun = numbers.length > 2 && numbers.every((number, index) => number === first + index);
  return `Rows ${isRun ? `${first} to ${numbers.at(-1)}` : numbers.join(', ')}`;
}

export function isSuggested(row: FinalRow): boolean {
  return row.kind === 'style' && !row.byPerson && row.status !== 'notReached';
}

export function verdictOf(row: FinalRow): string {
  if (row.byPerson) return 'Marked by a person';
  if (isSuggested(row)) return 'Suggested';
  if (row.halved) return 'Halved';
  return { full: 'Full marks', half: 'Partly works', zero: 'Not met', notReached: 'For a person' }[
    row.status
  ];
}

/** Why the row's points are not simply the judge's, if they are not. */
export function rulingOn(row: FinalRow): string {
  if (row.kind === 'byHand') {
    return row.byPerson
      ? 'A person gave this mark.'
      : 'A person marks this row. Until then it counts 0.';
  }
  if (row.byPerson) {
    const judge =
      row.judgePoints === undefined
        ? 'could not judge this row'
        : `${row.kind === 'style' ? 'suggested' : 'gave'} ${pointsText(row.judgePoints)}`;
    return `A person gave this mark. The grader ${judge}.`;
  }
  if (row.halved)
    return "Halved, because grading is strict and a note breaks the handout's letter.";
  if (isSuggested(row)) return "This mark is only suggested: style is a person's call.";
  if (row.status === 'notReached') return 'Not judged. It counts 0 until a person has looked.';
  return '';
}

/** What the total does and does not mean. */
export function aboutTotal({ totals, hasTotal, styleIsSuggested, latePenalty }: Result): string {
  if (!hasTotal) return 'There is no grade yet, and this is not a zero. A person needs to look.';
  const sentences = [];
  if (totals.provisional) sentences.push('The total is provisional until a person has looked.');
  if (styleIsSuggested) sentences.push('The total includes the suggested style mark.');
  if (latePenalty > 0)
    sentences.push(`A late penalty has taken ${pointsText(latePenalty)} from it.`);
  return sentences.join(' ');
}

/** Takes out what a terminal would obey, and what would turn the text after it backwards. */
export function plainText(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');
}
