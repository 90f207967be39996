import * as v from 'valibot';
import type { SketchSource } from '../runner/source/sketchSource';
import type { CourseSettings, RowOutline, RubricOutline } from './grade';
import { isAsync, RubricError } from './outcomes';
import type { Sketch } from './sketch';
import { mostPoints } from './totals';

/** Plays a sketch and expects things of it. Time passes only in `play`, so it is never `async`. */
export type Check = (sketch: Sketch) => void;

export interface RowOptions {
  /** What earns full marks, in one sentence for the student. The default is the row's name. */
  asks?: string;
  /** How many fresh runs to check, each with other random numbers. The default is 1. */
  seeds?: number;
  /** Earlier rows that must have full marks. If one does not, this row goes to a person. */
  needs?: string | readonly string[];
  /** With `ask`, a crash leaves the row to a person. The default is `fail`. */
  ifCrashed?: 'fail' | 'ask';
}

export interface StyleOptions {
  asks?: string;
  /** Functions that the handout names. The evidence says whether the code has them. */
  functions?: readonly string[];
}

/** What a rubric is written with. */
export interface RubricTools {
  /** A row that is marked by playing the sketch. */
  row(name: string, points: number, check: Check): void;
  row(name: string, points: number, options: RowOptions, check: Check): void;
  /** A row that waits for a person. */
  byHand(name: string, points: number, options?: { asks?: string }): void;
  /** A suggested mark for the code's style, with its evidence. A person has the last word. */
  style(points: number, options?: StyleOptions): void;
  /** A check that has no points. Its notes are about the sketch as a whole. */
  notes(check: Check): void;
}

export interface RubricSettings extends CourseSettings {
  /** The teacher's answer, for `sketch.model()`. A path starts from the rubric's own folder. */
  model?: string | SketchSource;
}

export interface Row extends RowOutline, Omit<RowOptions & StyleOptions, 'asks'> {
  check?: Check;
}

export interface Rubric extends RubricOutline {
  rows: Row[];
  settings: RubricSettings;
  noteChecks: Check[];
  /** The files that it was read from, so that a mistake can be given its line. */
  files?: string[];
}

const MOST_POINTS = 1000;
const MOST_SEEDS = 200;
const MOST_ROWS = 100;

const text = v.pipe(v.string('should be text'), v.trim(), v.nonEmpty('should not be empty'));
const numberUpTo = (most: number): v.GenericSchema<number> => {
  const message = `should be a number above 0 and up to ${most}`;
  return v.pipe(v.number(message), v.gtValue(0, message), v.maxValue(most, message));
};
const oneOf = (...choices: string[]): v.GenericSchema =>
  v.optional(v.picklist(choices, `should be one of ${choices.join(', ')}`));
const UNKNOWN = 'is not a setting';

const ROW = v.strictObject(
  {
    name: text,
    points: numberUpTo(MOST_POINTS),
    asks: v.optional(text),
    seeds: v.optional(v.pipe(numberUpTo(MOST_SEEDS), v.integer('should be a whole number'))),
    needs: v.optional(v.union([text, v.array(text)], 'should name rows')),
    ifCrashed: oneOf('fail', 'ask'),
    functions: v.optional(v.array(text, 'should be a list of names')),
  },
  UNKNOWN,
);

const SETTINGS = v.strictObject(
  {
    name: text,
    goodFaith: v.optional(v.object({ points: v.number(), rows: v.array(text) })),
    header: v.optional(v.boolean('should be true or false')),
    pledge: v.optional(v.boolean('should be true or false')),
    handIn: v.optional(text),
    visibility: oneOf('hidden', 'after_due_date', 'after_published', 'visible'),
    model: v.optional(v.union([text, v.looseObject({ files: v.array(v.unknown()) })])),
  },
  UNKNOWN,
);

function insist(schema: v.GenericSchema, value: unknown, subject: string): void {
  const [issue] = v.safeParse(schema, value).issues ?? [];
  if (issue) throw new RubricError(`${subject}: \`${v.getDotPath(issue)}\` ${issue.message}.`);
}

/** Makes a rubric. `write` lists its rows, in order. */
export function rubric(
  name: string,
  write: (tools: RubricTools) => void,
  settings: RubricSettings = {},
): Rubric {
  insist(SETTINGS, { ...settings, name }, 'The rubric');
  const made: Rubric = { name, rows: [], settings, noteChecks: [] };
  write(toolsFor(made));
  if (made.rows.length === 0) throw new RubricError('The rubric has no rows.');
  insistOnRows(settings.goodFaith?.rows ?? [], made, 'The Good Faith rule');
  const [needed, most] = [settings.goodFaith?.points ?? 0, mostPoints(made)];
  if (needed > most) {
    throw new RubricError(`The Good Faith rule needs ${needed} points, of only ${most}.`);
  }
  return made;
}

function toolsFor(made: Rubric): RubricTools {
  const add = (kind: Row['kind'], name: string, points: number, options = {}): Row => {
    const subject = `The row "${name}"`;
    insist(ROW, { ...options, name, points }, subject);
    if (made.rows.some((row) => row.name.trim().toLowerCase() === name.trim().toLowerCase())) {
      throw new RubricError(`Two rows are named "${name}".`);
    }
    if (made.rows.length === MOST_ROWS) throw new RubricError(`There are over ${MOST_ROWS} rows.`);
    const { asks = name, needs = [] } = options as RowOptions;
    insistOnRows([needs].flat(), made, subject);
    const row = { ...options, number: made.rows.length + 1, name, maxPoints: points, asks, kind };
    made.rows.push(row);
    return row;
  };
  return {
    row(name: string, points: number, ...rest: [Check] | [RowOptions, Check]): void {
      const [options, check] = rest.length === 2 ? rest : [{}, rest[0]];
      if (typeof check !== 'function') {
        throw new RubricError(`The row "${name}" needs its points, and a function that checks it.`);
      }
      if (check.constructor.name === 'AsyncFunction') throw new RubricError(isAsync(name));
      add('played', name, points, options).check = check;
    },
    byHand: (name, points, options) => void add('byHand', name, points, options),
    style: (points, options) => void add('style', 'Style', points, { asks: STYLE, ...options }),
    notes: (check) => void made.noteChecks.push(check),
  };
}

const STYLE =
  'The code is commented, indented, split into methods, and has meaningful names in place of magic numbers.';

function insistOnRows(names: readonly string[], { rows }: Rubric, subject: string): void {
  const missing = names.find((name) => !rows.some((row) => row.name === name));
  if (missing !== undefined) {
    throw new RubricError(`${subject} needs "${missing}", and no earlier row has that name.`);
  }
}

export function outlineOf({ name, rows, settings }: Rubric): RubricOutline {
  const { goodFaith, header, pledge, handIn, visibility } = settings;
  return {
    name,
    rows: rows.map(({ number, name, maxPoints, asks, kind }) => ({
      number,
      name,
      maxPoints,
      asks,
      kind,
    })),
    settings: { goodFaith, header, pledge, handIn, visibility },
  };
}
