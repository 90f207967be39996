// What `grade` says when it has finished.
import { describeReplacement, lastReplacing } from '../../course/gradebook/replacements';
import { presentMarks } from '../../course/gradebook/results';
import type { Summary } from '../../course/reports/summary';
import { listPaths } from '../../runner/files/paths';
import type { Outcome } from '../gradeClass';
import { GRADES, INDEX, type OutFolder } from '../outFolder';
import { counted, say, warn } from '../terminal';

const MOST_LOOKS_SHOWN = 20;

export function tellOutcome(outcome: Outcome, out: OutFolder): void {
  const { gradebook, enrolment, rubricWasEdited } = outcome;
  const { unfinished, students } = gradebook.book;
  warnOfSurprises(outcome, out);
  tellReplacements(outcome, out);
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

function tellReplacements({ replacing }: Outcome, out: OutFolder): void {
  if (!replacing?.replacements) return;
  const { id, replacements } = replacing;
  say(`Replaced the work of ${counted(replacements.length, 'student')}:`);
  for (const each of replacements) say(`  ${each.old.submission}: ${describeReplacement(each)}`);
  say(`To put it back: ${undoCommand(out, id)}`);
}

function undoCommand(out: OutFolder, id: string): string {
  return `classroom-arcade undo "${out.location}" ${id}`;
}

function warnOfSurprises(outcome: Outcome, out: OutFolder): void {
  const { gradebook, enrolment, rubricWasEdited, formerRubric, doubles } = outcome;
  const { leftOut, students } = gradebook.book;
  if (leftOut.length > 0) warn(`Taken to be no student's: ${listPaths(leftOut)}.`);
  if (formerRubric !== undefined) {
    warn(
      `This folder was graded by the rubric "${formerRubric}". No person had marked it, so everyone in it was graded again by "${gradebook.rubric.name}".`,
    );
  } else if (rubricWasEdited) {
    warn(
      'The rubric is not the one that this folder was graded by, so everyone in it was graded again. Marks stay with their rows, by name.',
    );
  }
  for (const [{ path }, entry] of enrolment.older) {
    const edit = lastReplacing(gradebook.book, entry);
    const remedy = edit
      ? undoCommand(out, edit.id)
      : `grade it alone with --as "${entry.submission}"`;
    warn(
      `Left out ${path}: the gradebook has later work, ${entry.path}. If that is a mistake: ${remedy}`,
    );
  }
  for (const double of doubles) {
    const edit = lastReplacing(gradebook.book, double);
    const remedy = edit
      ? undoCommand(out, edit.id)
      : `classroom-arcade remove "${out.location}" "${double.submission}"`;
    warn(`${double.submission} has this same work. If that is a mistake: ${remedy}`);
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
  const touched = new Set(keys);
  const used = book.students
    .flatMap((entry) => (touched.has(entry.key) ? presentMarks(book, history, entry) : []))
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
