import { setImmediate } from 'node:timers/promises';
import { range } from 'es-toolkit';
import type { RubricOutline } from '../../checks/grade';
import { briefOf, type Entry } from '../../course/gradebook/book';
import type { Enrolled } from '../../course/gradebook/enrol';
import type { Arrival } from '../../course/gradebook/identity';
import { summaryOf } from '../../course/gradebook/results';
import { notGraded } from '../../course/reports/result';
import type { Summary } from '../../course/reports/summary';
import type { Judges } from '../judgePool';
import { UsageError } from '../usageError';
import type { Fault } from './arrivals';
import type { Gradebook } from './gradebook';
import { hashOf, type Judged, type Shelf } from './shelf';

export interface Judging {
  rubric: RubricOutline;
  /** These differ whenever the rubric's code does, and whenever ours does. */
  fingerprint: string;
  graderVersion: string;
  judges: Judges;
  /** Stops the grading. What is finished by then is kept. */
  signal: AbortSignal;
  onStart(count: number): void;
  onGraded(summary: Summary): void;
}

/** A student's new work, or the name of their stored work under an edited rubric. */
export type Work = Arrival | string;
export type Grades = Map<Work, Pick<Entry, 'grade' | 'brief'>>;

export async function judgeAll(
  job: Judging,
  { shelf, history, book }: Gradebook,
  toGrade: [Work, Enrolled][],
  faults: Map<Work, Fault | undefined>,
): Promise<Grades> {
  const grades: Grades = new Map();
  // Each judge takes the next from one queue, so only a few submissions are in memory at a time.
  const queue = toGrade.values();
  let isOver = job.signal.aborted;

  async function keepGrading(): Promise<void> {
    for (const [work, student] of queue) {
      const fault = faults.get(work) ?? (student as Partial<Entry>).brief?.fault;
      const { judged, id, isStored } = await judge(job, shelf, student.sketch, fault);
      if (isOver) return;
      const grade = isStored && id ? id : shelf.put('grade', judged, id);
      const kept = { grade, brief: briefOf(judged.grade) };
      grades.set(work, kept);
      job.onGraded(summaryOf(book, history, { ...student, ...kept }));
      await setImmediate();
      if (isOver) return;
    }
  }

  job.onStart(toGrade.length);
  try {
    const stopped = new Promise((resolve) => job.signal.addEventListener('abort', resolve));
    if (!isOver)
      await Promise.race([Promise.all(range(job.judges.count).map(keepGrading)), stopped]);
  } finally {
    isOver = true;
  }
  return grades;
}

/** A grade with an `id` is what this sketch, rubric and grader will always give. */
async function judge(
  job: Judging,
  shelf: Shelf,
  sketch?: string,
  fault?: Fault,
): Promise<{ judged: Judged; id?: string; isStored?: boolean }> {
  const id = hashOf(JSON.stringify([sketch, job.fingerprint, job.rubric, job.graderVersion]));
  const stored = sketch && shelf.reuse(id);
  if (stored) return { judged: stored, id, isStored: true };
  const source = sketch && shelf.get('sketch', sketch);
  const lost: Fault = {
    kind: 'unsupported',
    message: 'The gradebook has no copy of this sketch. Grade it again.',
  };
  if (!source) return { judged: { grade: notGraded(job.rubric, fault ?? lost) } };
  try {
    const judged = await job.judges.grade(source);
    if ((judged.fingerprint ?? job.fingerprint) === job.fingerprint) return { judged, id };
    throw new UsageError('The rubric was edited during this run. No grade was written or changed.');
  } catch (error) {
    if (error instanceof UsageError) throw error;
    const { message } = error as Error;
    return { judged: { grade: notGraded(job.rubric, { kind: 'unsupported', message }) } };
  }
}
