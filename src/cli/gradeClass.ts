import { join } from 'node:path';
import { range } from 'es-toolkit';
import type { Grade } from '../checks/grade';
import { classIndex } from '../course/reports/classIndex';
import { gradescopeResults } from '../course/reports/gradescope';
import { gradesCsv } from '../course/reports/gradesCsv';
import { NO_HEADER, readHeader } from '../course/reports/header';
import { notGraded, settle } from '../course/reports/result';
import { studentReport } from '../course/reports/studentReport';
import { type Summary, summarise } from '../course/reports/summary';
import { SketchError } from '../runner/source/sketchError';
import type { SketchSource } from '../runner/source/sketchSource';
import type { Judges } from './judgePool';
import type { MarkBook } from './markBook';
import { INDEX, type OutFolder } from './outFolder';
import type { HandIn, Roster } from './roster/handIn';

const UNREADABLE_BYTE = '\ufffd';

export interface ClassJob {
  roster: Roster;
  judges: Judges;
  out: OutFolder;
  markBook: MarkBook;
  strict: boolean;
  /** Stops the grading. What is finished by then is kept. */
  signal: AbortSignal;
  onGraded(summary: Summary): void;
}

/** Writes each student's files as soon as they are graded, and the class's tables at the end. */
export async function gradeClass(job: ClassJob): Promise<Summary[]> {
  const { roster, judges, signal } = job;
  const done = new Map<HandIn, Summary>();
  // Each judge takes the next from one queue, so only a few submissions are in memory at a time.
  const queue = roster.handIns.values();
  let isOver = false;

  async function keepGrading(): Promise<void> {
    for (const handIn of queue) {
      const { source, grade } = await judge(handIn, judges);
      if (isOver || signal.aborted) return;
      const summary = writeStudent(job, handIn, grade, source);
      done.set(handIn, summary);
      job.onGraded(summary);
    }
  }

  job.markBook.save();
  const summaries = (): Summary[] => roster.handIns.flatMap((handIn) => done.get(handIn) ?? []);
  try {
    const stopped = new Promise((resolve) => signal.addEventListener('abort', resolve));
    await Promise.race([Promise.all(range(judges.count).map(keepGrading)), stopped]);
  } finally {
    isOver = true;
    const unfinished = roster.handIns.filter((handIn) => !done.has(handIn));
    writeTables(job, summaries(), unfinished);
  }
  return summaries();
}

async function judge(
  handIn: HandIn,
  judges: Judges,
): Promise<{ grade: Grade; source?: SketchSource }> {
  try {
    const source = await handIn.read();
    return { source, grade: await judges.grade(source) };
  } catch (error) {
    const kind = error instanceof SketchError ? error.kind : 'unsupported';
    return { grade: notGraded({ kind, message: (error as Error).message }) };
  }
}

function writeStudent(
  { out, markBook, strict }: ClassJob,
  { name, fullName, path, remarks }: HandIn,
  grade: Grade,
  source?: SketchSource,
): Summary {
  const files = source?.files ?? [];
  const header = source ? readHeader(source) : NO_HEADER;
  const isLegible = header.name !== '' && !header.name.includes(UNREADABLE_BYTE);
  const student = {
    submission: name,
    path,
    remarks,
    header: { ...header, name: isLegible ? header.name : (fullName ?? header.name) },
  };
  const result = settle(student, grade, { strict, ...markBook.lookUp(name, files) });
  out.write(join(name, 'report.html'), studentReport(result, files));
  out.write(join(name, 'results.json'), gradescopeResults(result));
  return summarise(result);
}

function writeTables(job: ClassJob, summaries: Summary[], unfinished: HandIn[]): void {
  const { out, markBook, strict, roster } = job;
  const details = {
    strict,
    leftOut: roster.leftOut,
    unfinished: unfinished.map(({ name }) => name),
  };
  markBook.save();
  out.write(INDEX, classIndex(summaries, details));
  out.writeGrades(gradesCsv(summaries));
}
