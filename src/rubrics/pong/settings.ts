import { mapValues } from 'es-toolkit';
import * as v from 'valibot';
import { keyNamed, type RubricTools } from '../../checks';
import { HANDOUT } from './handout';

export const ROW_NAMES = [
  'Walls',
  'Paddle bounce',
  'Trail',
  'Paddle keys',
  'Game Over',
  'Lives',
  'Start',
  'Reset',
  'Continue',
  'Style',
] as const;
export type RowName = (typeof ROW_NAMES)[number];

type Action = 'leftUp' | 'leftDown' | 'rightUp' | 'rightDown' | 'start' | 'continue' | 'reset';
type Size = { width: number; height: number };

/** What the handout asks of the game. */
export interface Rules {
  /** Each is a character, `Space`, or an arrow such as `ArrowUp`. */
  keys: Record<Action, string>;
  /** In pixels. `ball` is its diameter. */
  sizes: { canvas: Size; paddle: Size; ball: number };
  /** In pixels a frame. `y` is the least and the most. */
  speeds: { x: number; y: readonly [least: number, most: number] };
  trailLength: number;
  /** The lives that each player must begin with. Without it, any number will do. */
  lives?: number;
}

/** What to change in Pong's rubric. Each setting may be left out. */
export interface PongSettings {
  keys?: Partial<Rules['keys']>;
  sizes?: { canvas?: Partial<Size>; paddle?: Partial<Size>; ball?: number };
  speeds?: Partial<Rules['speeds']>;
  trailLength?: number;
  lives?: number;
  points?: Partial<Record<RowName, number>>;
  /** Rows to leave out. */
  drop?: readonly RowName[];
  /** Rows to leave to a person. */
  byHand?: readonly RowName[];
  /** Adds rows of your own, before Style. */
  moreRows?: (tools: RubricTools) => void;
  goodFaith?: boolean | { points?: number; rows?: readonly string[] };
  header?: boolean;
  pledge?: boolean;
  handIn?: string;
  visibility?: 'hidden' | 'after_due_date' | 'after_published' | 'visible';
}

function group<Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, string> {
  return v.strictObject(entries, `is not known. Choose from ${Object.keys(entries).join(', ')}`);
}

function between(least: number, most: number): v.GenericSchema<number> {
  const message = `should be a number from ${least} to ${most}`;
  return v.pipe(v.number(message), v.minValue(least, message), v.maxValue(most, message));
}

const whole = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(between(least, most), v.integer('should be a whole number'));
const yesOrNo = v.optional(v.boolean('should be true or false'), true);
const key = v.pipe(
  v.string('should be a key'),
  v.transform((name) => keyNamed(name.toLowerCase())),
);
/** An object whose every entry may be left out, and is then the handout's. */
function changesTo<T extends object>(
  usual: T,
  entries: { [Name in keyof T]: v.GenericSchema<unknown, T[Name]> },
): v.GenericSchema<unknown, T> {
  const filled = mapValues(entries, (entry, name) => v.optional(entry, usual[name as keyof T]));
  return v.optional(group(filled as v.ObjectEntries), {}) as v.GenericSchema as v.GenericSchema<
    unknown,
    T
  >;
}
const size = (usual: Size, least: number): v.GenericSchema<unknown, Size> =>
  changesTo(usual, { width: between(least, 4000), height: between(least, 4000) });
const rowName = v.picklist(ROW_NAMES, `is not a row. Choose from ${ROW_NAMES.join(', ')}`);
const rowNames = v.optional(v.array(rowName, 'should be a list of rows'), []);

const { keys, sizes, speeds, trailLength } = HANDOUT;
const SETTINGS = group({
  keys: v.pipe(
    changesTo(
      keys,
      mapValues(keys, () => key),
    ),
    v.check(({ start, continue: serve, ...others }) => {
      const all = [...new Set([start, serve]), ...Object.values(others)];
      return new Set(all).size === all.length;
    }, 'gives one key two jobs. Only `start` and `continue` can share a key'),
  ),
  sizes: changesTo(sizes, {
    canvas: size(sizes.canvas, 200),
    paddle: size(sizes.paddle, 2),
    ball: between(4, 100),
  }),
  speeds: changesTo(speeds, {
    x: between(1, 20),
    y: v.pipe(
      v.strictTuple([between(0, 20), between(1, 20)], 'should be [least, most]'),
      v.check(([least, most]) => least <= most, 'should have the least first'),
    ),
  }),
  trailLength: v.optional(whole(3, 100), trailLength),
  lives: v.optional(whole(1, 10)),
  points: v.optional(v.record(rowName, v.number('should be a number')), {}),
  drop: rowNames,
  byHand: rowNames,
  moreRows: v.optional(
    v.custom<(tools: RubricTools) => void>(
      (given) => typeof given === 'function',
      'should be a function',
    ),
  ),
  goodFaith: v.optional(
    v.union(
      [
        v.boolean(),
        group({ points: v.optional(v.number()), rows: v.optional(v.array(v.string())) }),
      ],
      'should be false, or { points, rows }',
    ),
    true,
  ),
  header: yesOrNo,
  pledge: yesOrNo,
  handIn: v.optional(v.string("should be a file's name"), 'P3.zip'),
  // `rubric` checks this one.
  visibility: v.optional(v.custom<PongSettings['visibility']>(() => true)),
});

/** Fills in what was left out. It throws at a setting that is unknown or impossible. */
export function readSettings(settings: PongSettings): v.InferOutput<typeof SETTINGS> {
  const { success, output, issues } = v.safeParse(SETTINGS, settings);
  if (success) return output;
  const [issue] = issues;
  const message = issue.expected === 'Object' ? 'should be an object' : issue.message;
  throw new Error(`pongRubric: \`${v.getDotPath(issue) ?? 'settings'}\` ${message}.`);
}
