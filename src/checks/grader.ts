import { SketchError } from '../runner/source/sketchError';
import type { SketchSource } from '../runner/source/sketchSource';
import { startCounting } from './endlessLoops';
import { countUnfinished } from './expect';
import type { Grade, Note, RowResult, StyleMeasure } from './grade';
import { cannotTell, RubricError } from './outcomes';
import { seedNumber } from './recording';
import type { Check, Row, Rubric } from './rubric';
import type { Sketch } from './sketch';
import { judgeStyle } from './styleRow';
import { Subject } from './subject';
import { Tally } from './tally';

export interface MarkedRow {
  result: RowResult;
  /** What kept a played row from full marks, with the rubric's line in its stack. */
  error?: Error;
}

/** Marks one sketch by one rubric, a row at a time. Jest, the command and the page all use it. */
export class Grader {
  private readonly marked = new Map<Row, MarkedRow>();
  private style: StyleMeasure[] = [];

  private constructor(
    private readonly rubric: Rubric,
    private readonly source: SketchSource,
    /** Or why it could not be loaded. */
    private readonly subject: Subject | SketchError,
  ) {}

  static async open(rubric: Rubric, source: SketchSource): Promise<Grader> {
    const model = await loadModel(rubric);
    try {
      const subject = await Subject.load(source);
      subject.modelAnswer = model;
      return new Grader(rubric, source, subject);
    } catch (error) {
      if (!(error instanceof SketchError)) throw error;
      return new Grader(rubric, source, error);
    }
  }

  /** Throws a `RubricError` for a mistake in the rubric. A fault in the sketch is part of the mark. */
  mark(row: Row): MarkedRow {
    const marked = this.marked.get(row) ?? this.markAnew(row);
    this.marked.set(row, marked);
    return marked;
  }

  grade(onProgress?: (done: number, total: number) => void): Grade {
    const { subject, rubric } = this;
    const rows = rubric.rows.map((row) => {
      const { result } = this.mark(row);
      onProgress?.(row.number, rubric.rows.length);
      return result;
    });
    if (subject instanceof SketchError) {
      return { rows, style: this.style, notes: [], fault: faultOf(subject) };
    }
    const notes: Note[] = [
      ...rubric.noteChecks.flatMap(
        (check) => this.play(rubric.rows[0], subject, check, 1).result().notes,
      ),
      ...subject.notices.map((text) => ({ text, breaksHandout: false })),
    ];
    const { fault, playable } = subject;
    return {
      rows,
      style: this.style,
      notes,
      runsOn: playable.runsOn,
      ...(fault && { fault: faultOf(fault) }),
    };
  }

  private markAnew(row: Row): MarkedRow {
    const { subject } = this;
    if (row.kind === 'style') {
      const judged = judgeStyle(row, this.source.files, this.rubric.settings);
      this.style = judged.style;
      return { result: judged.row };
    }
    if (!row.check) return { result: unplayed(row, 'notReached', 'A person marks this row.') };
    if (subject instanceof SketchError) return { result: notRun(row, subject), error: subject };

    const unmet = this.rubric.rows.find(
      (other) =>
        [row.needs].flat().includes(other.name) && this.mark(other).result.status !== 'full',
    );
    const tally = unmet
      ? this.play(
          row,
          subject,
          () => cannotTell(`This row needs "${unmet.name}" to work first.`),
          1,
        )
      : this.play(row, subject, row.check, row.seeds ?? 1);
    return { result: tally.result(), error: tally.firstError };
  }

  private play(row: Row, subject: Subject, check: Check, seeds: number): Tally {
    const tally = (subject.tally = new Tally(row, () => subject.latest));
    try {
      for (let index = 0; index < seeds; index++) {
        startCounting();
        subject.latest = undefined;
        tally.trial(undefined, () => runCheck(row, check, subject.start(seedNumber(index))));
      }
    } catch (error) {
      throw rubricErrorFor(error, this.rubric.files);
    }
    return tally;
  }
}

/** Refuses a check that could never fail, since it would give everyone full marks. */
function runCheck({ name }: Row, check: Check, sketch: Sketch): unknown {
  const before = countUnfinished();
  const returned: unknown = check(sketch);
  if (typeof returned === 'boolean') {
    throw new Error(`The row "${name}" gives ${returned}, which decides nothing. Use \`expect\`.`);
  }
  if (countUnfinished() > before) {
    throw new Error(`The row "${name}" has an \`expect\` that calls no matcher, such as toBe().`);
  }
  return returned;
}

/** Grades a sketch. A fault in it is part of the grade, and is never thrown. */
export async function gradeWith(
  rubric: Rubric,
  source: SketchSource,
  options: { onProgress?: (done: number, total: number) => void } = {},
): Promise<Grade> {
  return (await Grader.open(rubric, source)).grade(options.onProgress);
}

/** Gives an error the innermost line of the rubric that led to it. */
export function rubricErrorFor(error: unknown, files: readonly string[] = []): RubricError {
  const { message = String(error), stack = '' } = Object(error) as Partial<Error>;
  const places = stack.split('\n').flatMap((call) =>
    files.flatMap((file) => {
      const line = /^\d+/.exec(call.split(`${file}:`)[1] ?? '');
      return line ? `${file}:${line[0]}` : [];
    }),
  );
  const place = places[0] ?? files[0];
  const isJests = /^expect is not defined/.test(message) || 'matcherResult' in Object(error);
  const reason = isJests ? "A row needs the `expect` of 'classroom-arcade/rubric'." : message;
  return new RubricError(place ? `${place}: ${reason}` : reason, { cause: error });
}

async function loadModel({ settings: { model }, files }: Rubric): Promise<Subject | undefined> {
  if (model === undefined) return undefined;
  try {
    if (typeof model === 'string') throw new Error(`${model} has not been read.`);
    return await Subject.load(model, { isModel: true });
  } catch (error) {
    throw rubricErrorFor(`The model answer cannot be run: ${(error as Error).message}`, files);
  }
}

function faultOf({ kind, message }: SketchError): Grade['fault'] {
  return { kind, message };
}

/** Code that does not compile earns nothing. Any other reason is left to a person. */
function notRun(row: Row, { kind, message }: SketchError): RowResult {
  return kind === 'syntax' || kind === 'type'
    ? unplayed(row, 'zero', `The sketch does not compile: ${message}`)
    : unplayed(
        row,
        'notReached',
        `The sketch could not be run: ${message} A person needs to look.`,
      );
}

function unplayed(row: Row, status: 'zero' | 'notReached', seen: string): RowResult {
  const { number, name, maxPoints, asks } = row;
  return {
    number,
    name,
    maxPoints,
    points: 0,
    status,
    findings: [{ expected: asks, seen }],
    notes: [],
  };
}
