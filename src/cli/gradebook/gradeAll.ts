import { setImmediate } from 'node:timers/promises';
import { range } from 'es-toolkit';
import type { RubricOutline } from '../../checks/grade';
import { briefOf, type Entry } from '../../course/gradebook/book';
import type { Enrolled } from '../../course/gradebook/enrol';
import type { Arrival } from '../../course/gradebook/identity';
import { summaryOf } from '../../course/gradebook/results';
import { notGraded } from '../../course/reports/result';
import type { Summary } from '../../course/reports/summary';
import type { Graders } from '../gradePool';
import { hashOf } from '../hash';
import { UsageError } from '../usageError';
import type { Fault } from './arrivals';
import type { Gradebook } from './gradebook';
import type { Graded, SketchStore } from './sketchStore';

export interface Grading {
  rubric: RubricOutline;
  /** These differ whenever the rubric's code does, and whenever ours does. */
  fingerprint: string;
  graderVersion: string;
  graders: Graders;
  /** Stops the grading. What is finished by then is kept. */
  signal: AbortSignal;
  onStart(count: number): void;
  onGraded(summary: Summary): void;
}

/** A student's new work, or the name of their stored work under an edited rubric. */
export type GradeKey = Arrival | string;
export type Grades = Map<GradeKey, Pick<Entry, 'grade' | 'brief'>>;

export async function gradeAll(
  job: Grading,
  { store, history, book }: Gradebook,
  toGrade: [GradeKey, Enrolled][],
  faults: Map<GradeKey, Fault | undefined>,
): Promise<Grades> {
  const grades: Grades = new Map();
  // Each grader takes the next from one queue, so only a few submissions are in memory at a time.
  const queue = toGrade.values();
  let isOver = job.signal.aborted;

  async function keepGrading(): Promise<void> {
    for (const [gradeKey, student] of queue) {
      const fault = faults.get(gradeKey) ?? (student as Partial<Entry>).brief?.fault;
      const { graded, id, isStored } = await gradeOne(job, store, student, fault);
      if (isOver) return;
      const grade = isStored && id ? id : store.put('grade', graded, id);
      const kept = { grade, brief: briefOf(graded.grade) };
      grades.set(gradeKey, kept);
      job.onGraded(summaryOf(book, history, { ...student, ...kept }));
      await setImmediate();
      if (isOver) return;
    }
  }

  job.onStart(toGrade.length);
  try {
    const stopped = new Promise((resolve) => job.signal.addEventListener('abort', resolve));
    if (!isOver)
      await Promise.race([Promise.all(range(job.graders.count).map(keepGrading)), stopped]);
  } finally {
    isOver = true;
  }
  return grades;
}

/** A grade with an `id` is what this sketch, rubric and grader will always give. */
async function gradeOne(
  job: Grading,
  store: SketchStore,
  { submission, sketch }: Enrolled,
  fault?: Fault,
): Promise<{ graded: Graded; id?: string; isStored?: boolean }> {
  const id = hashOf(JSON.stringify([sketch, job.fingerprint, job.rubric, job.graderVersion]));
  const stored = sketch && store.reuse(id);
  if (stored) return { graded: stored, id, isStored: true };
  const source = sketch && store.get('sketch', sketch);
  const lost: Fault = {
    kind: 'unsupported',
    message: 'The gradebook has no copy of this sketch. Grade it again.',
  };
  if (!source) return { graded: { grade: notGraded(job.rubric, fault ?? lost) } };
  try {
    const graded = await job.graders.grade(source);
    if ((graded.fingerprint ?? job.fingerprint) === job.fingerprint) return { graded, id };
    throw new UsageError('The rubric was edited during this run. No grade was written or changed.');
  } catch (error) {
    if (error instanceof UsageError) {
      throw new UsageError(`${error.message}\nThis came up while grading ${submission}.`);
    }
    const { message } = error as Error;
    return { graded: { grade: notGraded(job.rubric, { kind: 'unsupported', message }) } };
  }
}
