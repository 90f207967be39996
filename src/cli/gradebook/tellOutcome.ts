// What `grade` says when it has finished.
import { uniq } from 'es-toolkit';
import type { Summary } from '../../course/reports/summary';
import { listPaths } from '../../runner/files/paths';
import type { Outcome } from '../gradeClass';
import { GRADES, INDEX, type OutFolder } from '../outFolder';
import { counted, say, warn } from '../terminal';

const MOST_LOOKS_SHOWN = 20;

export function tellOutcome(outcome: Outcome, out: OutFolder): void {
  const { gradebook, enrolment, rubricWasEdited } = outcome;
  const { unfinished, students } = gradebook.book;
  warnOfSurprises(outcome);
  tellMarks(outcome);

  const total = enrolment.arrived.size;
  const graded =
    unfinished.length > 0
      ? `Stopped after ${total - unfinished.length} of ${total}, and kept those.`
      : `Graded ${counted(total, 'submission')}.`;
  const names = new Set([...enrolment.arrived.values()].map(({ submission }) => submission));
  const fresh = gradebook.students.filter((each) => rubricWasEdited || names.has(each.submission));
  tellWhoNeedsALook(graded, fresh);
  if (students.length > total) say(`The gradebook has ${counted(students.length, 'student')}.`);
  say(`The class:  ${out.at(INDEX)}`);
  say(`The grades: ${out.at(GRADES)}`);
  say(`To mark:    classroom-arcade mark "${out.location}"`);
}

function tellWhoNeedsALook(opening: string, students: Summary[]): void {
  const toLookAt = students.filter(({ needsALook }) => needsALook.length > 0);
  say(`${opening} For a person to look at: ${toLookAt.length}.`);
  for (const { submission, needsALook } of toLookAt.slice(0, MOST_LOOKS_SHOWN)) {
    say(`  ${submission}: ${needsALook[0].replace(/\s+/g, ' ')}`);
  }
  if (toLookAt.length > MOST_LOOKS_SHOWN) say(`  and ${toLookAt.length - MOST_LOOKS_SHOWN} more`);
}

function warnOfSurprises({ gradebook, enrolment, rubricWasEdited }: Outcome): void {
  const { leftOut, students } = gradebook.book;
  if (leftOut.length > 0) warn(`Taken to be no student's: ${listPaths(leftOut)}.`);
  if (rubricWasEdited) {
    warn(
      'The rubric is not the one that this folder was graded by, so everyone in it was graded again. Marks stay with their rows, by name.',
    );
  }
  for (const [{ path }, { submission }] of enrolment.older) {
    warn(
      `Left out ${path}: the gradebook has later work by ${submission}. --as would put it back.`,
    );
  }
  for (const { newcomer, namesake } of enrolment.unsure) {
    warn(
      `${newcomer.path} was taken for a new student. If it is not, grade it alone with --as "${namesake.submission}".`,
    );
  }
  const strict = students.filter((entry) => entry.strict).length;
  if (strict > 0 && strict < students.length) {
    warn(`Only ${strict} of the ${students.length} students were graded with --strict.`);
  }
}

function tellMarks({ gradebook: { history, book }, enrolment, changes }: Outcome): void {
  const keys = [
    ...[...enrolment.arrived.values()].map(({ key }) => key),
    ...changes.map(({ student }) => student),
  ];
  const used = uniq(keys)
    .flatMap((key) => history.standingFor(key))
    .filter(({ words }) => words.some(({ mark }) => mark)).length;
  if (used > 0) say(`Used ${counted(used, 'mark')} by a person.`);
  const replaced = changes.filter((change) =>
    history.before(change).some(({ mark }) => mark),
  ).length;
  if (replaced > 0) {
    say(
      `Replaced or cleared ${counted(replaced, 'earlier mark')}. That is change ${book.edits.at(-1)?.id}, which can be undone.`,
    );
  }
}
