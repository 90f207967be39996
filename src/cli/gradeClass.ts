// One run of `grade`. All the grading is done first, and the gradebook is then changed in one step.
import { basename } from 'node:path';
import {
  type Book,
  type Change,
  type Edit,
  emptyBook,
  type Entry,
  inOrder,
} from '../course/gradebook/book';
import type { Enrolled, Enrolment } from '../course/gradebook/enrol';
import type { Arrival } from '../course/gradebook/identity';
import {
  changesFrom,
  type FileMarks,
  type MarksFile,
  readMarks,
} from '../course/gradebook/marksFile';
import { isEdited, withRubric } from '../course/gradebook/rubricChange';
import type { Roster } from '../course/roster/submission';
import { enrolIn, type Fault, readSubmission } from './gradebook/arrivals';
import { changeGradebook, userName, withEdit, withReplacements } from './gradebook/changeGradebook';
import { Gradebook, readBook } from './gradebook/gradebook';
import { type Grades, gradeAll, type Grading, type GradeKey } from './gradebook/gradeAll';
import { SketchStore } from './gradebook/sketchStore';
import { type OutFolder, STORE } from './outFolder';
import { UsageError } from './usageError';

export interface ClassJob extends Grading {
  roster: Roster;
  out: OutFolder;
  marks: MarksFile[];
  strict: boolean;
  as?: string;
  /** No one named the rubric, so it must not take the place of a teacher's own. */
  rubricIsDefault?: boolean;
}

export interface Outcome {
  gradebook: Gradebook;
  enrolment: Enrolment;
  /** Everyone in the gradebook was graded again, since the rubric has been edited. */
  rubricWasEdited: boolean;
  /** The name of the rubric that this run's has taken the folder over from. */
  formerRubric?: string;
  changes: Change[];
  /** The edit that keeps the work which this run replaced. */
  replacing?: Edit;
  /** Others who have the very work that `as` gave to a student. */
  doubles: Entry[];
}

interface Plan {
  book: Book;
  enrolment: Enrolment;
  rubricWasEdited: boolean;
  toGrade: [GradeKey, Enrolled][];
  marks: FileMarks;
}

export async function gradeClass(job: ClassJob): Promise<Outcome> {
  const { out } = job;
  const store = new SketchStore(out);
  const ifNew = emptyBook(job.rubric, job.fingerprint);
  const isNewFolder = !out.has('');
  try {
    const first = new Gradebook(readBook(out, store, ifNew), store);
    const faults = new Map<Arrival, Fault | undefined>();
    for (const submission of job.roster.submissions) {
      const { arrival, fault } = await readSubmission(submission, { ...job, store });
      faults.set(arrival, fault);
    }
    const arrivals = [...faults.keys()];
    const { book, toGrade } = planFor(job, first, arrivals);
    const grades = await gradeAll(job, new Gradebook(book, store), toGrade, faults);

    let outcome: Omit<Outcome, 'gradebook'> | undefined;
    const change = (now: Gradebook): Book => {
      // Another run may have changed the gradebook while this one was grading.
      const plan = planFor(job, now, arrivals);
      const { book, ...done } = carryOut(job, now, plan, grades);
      const { name } = now.rubric;
      const formerRubric = plan.rubricWasEdited && name !== job.rubric.name ? name : undefined;
      const doubles = plan.enrolment.others.filter(
        ({ location, code }) =>
          job.as !== undefined && location === arrivals[0].location && code === arrivals[0].code,
      );
      outcome = { ...plan, ...done, formerRubric, doubles };
      return book;
    };
    const gradebook = await changeGradebook(out, change, { ifNew, store });
    return { ...(outcome as Omit<Outcome, 'gradebook'>), gradebook };
  } finally {
    store.discard();
    out.removeIfEmpty(STORE);
    if (isNewFolder) out.removeIfEmpty('');
  }
}

function planFor(job: ClassJob, { book: before }: Gradebook, arrivals: Arrival[]): Plan {
  const rubricWasEdited =
    before.students.length > 0 && isEdited(before, job.rubric, job.fingerprint);
  if (rubricWasEdited && job.rubricIsDefault && before.fingerprint !== job.fingerprint) {
    const { name } = before.rubric;
    const advice =
      name === job.rubric.name
        ? `your own "${name}" rubric. Give its file`
        : `the rubric "${name}". Give that one`;
    throw new UsageError(`This folder was graded by ${advice} as --rubric. Nothing was changed.`);
  }
  const book = withRubric(before, job.rubric, job.fingerprint);
  const enrolment = enrolIn(book.students, arrivals, job);
  const { arrived, others } = enrolment;
  const stored = rubricWasEdited
    ? others.map((entry): [GradeKey, Enrolled] => [entry.grade + entry.key, entry])
    : [];
  const marks = readMarks(job.marks, book, [...arrived.values()], others);
  return { book, enrolment, rubricWasEdited, marks, toGrade: [...arrived, ...stored] };
}

function carryOut(
  job: ClassJob,
  now: Gradebook,
  plan: Plan,
  grades: Grades,
): { book: Book } & Pick<Outcome, 'changes' | 'replacing'> {
  const { arrived, others } = plan.enrolment;
  const waiting = plan.toGrade
    .filter(([gradeKey]) => !grades.has(gradeKey))
    .map(([, student]) => student);
  if (waiting.length > 0 && !job.signal.aborted) {
    throw new UsageError(
      'Another run changed this folder while this one was grading. Nothing was changed: run it again.',
    );
  }
  if (waiting.length > 0 && plan.rubricWasEdited) {
    throw new Stopped(
      'Stopped. Nothing was changed, since two versions of a rubric must not be mixed.',
    );
  }
  const kept = new Map(now.book.students.map((entry) => [entry.key, entry]));
  const students = new Map(others.map((entry) => [entry.key, entry]));
  for (const [gradeKey, student] of plan.toGrade) {
    const [grade, old] = [grades.get(gradeKey), kept.get(student.key)];
    if (grade) students.set(student.key, { ...student, ...grade });
    else if (old) students.set(student.key, { ...old, submission: student.submission });
  }

  const changes = changesFrom(plan.marks, now.history, [...arrived.values()]).filter(
    (change) => !waiting.some(({ key }) => key === change.student),
  );
  const unfinished = waiting.map(({ submission }) => submission);
  const graded = {
    ...plan.book,
    students: inOrder([...students.values()]),
    unfinished,
    leftOut: job.roster.leftOut,
  };
  const book = withReplacements(now.book, graded, `${userName()} (grade)`);
  const replacing = book.edits.at(graded.edits.length);
  const by = `${userName()} (${job.marks.map(({ name }) => basename(name)).join(', ')})`;
  return { book: withEdit(book, by, changes), changes, replacing };
}

/** The run was stopped, and none of it could be kept. */
export class Stopped extends Error {}
