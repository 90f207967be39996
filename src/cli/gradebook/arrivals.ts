// What a run is given, read and checked before anything is graded.
import { readFileSync } from 'node:fs';
import { type Entry, GradebookError } from '../../course/gradebook/book';
import { enrol, type Enrolment } from '../../course/gradebook/enrol';
import { type Arrival, recognise, studentCalled } from '../../course/gradebook/identity';
import type { MarksFile } from '../../course/gradebook/marksFile';
import { NO_HEADER, readHeader } from '../../course/reports/header';
import type { Submission } from '../../course/roster/submission';
import type { Assignment } from '../../course/roster/names';
import { MEGABYTE } from '../../runner/files/limits';
import { type FaultKind, SketchError } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { statOf } from '../disk';
import type { OutFolder } from '../outFolder';
import { reasonFor, UsageError } from '../usageError';
import { codeHashesOf, type SketchStore } from './sketchStore';

const UNREADABLE_BYTE = '\ufffd';
const MAX_MARKS_BYTES = 10 * MEGABYTE;

export interface Fault {
  kind: FaultKind;
  message: string;
}

/** The sketch goes to the store, so that a class of any size can wait for its turn. */
export async function readSubmission(
  submission: Submission,
  {
    out,
    store,
    strict,
    rubric,
  }: { out: OutFolder; store: SketchStore; strict: boolean; rubric: Assignment },
): Promise<{ arrival: Arrival; fault?: Fault }> {
  let source: SketchSource | undefined;
  let fault: Fault | undefined;
  try {
    source = await submission.read();
  } catch (error) {
    const kind = error instanceof SketchError ? error.kind : 'unsupported';
    fault = { kind, message: (error as Error).message };
  }
  const { name, aliases, account, fullName, late, path, remarks, doubt } = submission;
  // A copy, since a piece of a string can keep the whole source that it was cut from in memory.
  const header = structuredClone(source ? readHeader(source, rubric.name) : NO_HEADER);
  if (header.name === '' || header.name.includes(UNREADABLE_BYTE)) {
    header.name = fullName ?? header.name;
  }
  const arrival = {
    ...{ submission: name, aliases, account, fullName, late, path, remarks, doubt, header, strict },
    ...codeHashesOf(source),
    location: out.locate(path),
    sketch: source && store.put('sketch', source),
  };
  return { arrival, fault };
}

/** With `as`, the one submission is that student's, whatever it is called. */
export function enrolIn(
  students: Entry[],
  arrivals: Arrival[],
  { out, as }: { out: OutFolder; as?: string },
): Enrolment {
  if (as === undefined) {
    return enrol(
      arrivals,
      students,
      recognise(arrivals, students, (place) => out.isGone(place)),
    );
  }
  if (arrivals.length !== 1) {
    throw new GradebookError(`--as takes one submission, and there are ${arrivals.length}.`);
  }
  const student = studentCalled(as, students);
  return enrol(arrivals, students, new Map([[arrivals[0], student]]), { evenIfOlder: true });
}

export function readMarksFile(name: string): MarksFile {
  if (statOf(name).size > MAX_MARKS_BYTES) {
    throw new UsageError(`${name} is over ${MAX_MARKS_BYTES / MEGABYTE} MB, the limit for marks.`);
  }
  try {
    return { name, text: new TextDecoder().decode(readFileSync(name)) };
  } catch (error) {
    throw new UsageError(`Cannot read ${name}: ${reasonFor(error)}.`);
  }
}
