import {
  equals,
  getPath,
  iterableEquality,
  subsetEquality,
  typeEquality,
} from '@jest/expect-utils';
import type { Point } from '../games/core/geometry';
import { colour, colourGap, type ColourName } from './looking/colours';
import { distance } from './looking/paint';
import { describeQuery, type Query } from './looking/seen';
import { Snapshot, type Words } from './looking/snapshot';
import { cannotTell, Failure } from './outcomes';
import { Sketch } from './sketch';
import { describeValue, describeWords, isColour, quoteText } from './wording';

/** Jest's usual matchers, and two for sketches. */
export interface Matchers {
  readonly not: Matchers;
  /** For a number, a point or a colour: it is no further than `within` from the expected one. */
  toBeNear(expected: number | Point | ColourName, within: number): void;
  /** For a sketch or a snapshot: the words can be read, or a shape that fits can be seen. */
  toShow(expected: Words | Query): void;

  toBe(expected: unknown): void;
  toEqual(expected: unknown): void;
  toStrictEqual(expected: unknown): void;
  toBeTruthy(): void;
  toBeFalsy(): void;
  toBeNull(): void;
  toBeNaN(): void;
  toBeDefined(): void;
  toBeUndefined(): void;
  toBeCloseTo(expected: number, digits?: number): void;
  toBeGreaterThan(expected: number): void;
  toBeGreaterThanOrEqual(expected: number): void;
  toBeLessThan(expected: number): void;
  toBeLessThanOrEqual(expected: number): void;
  toContain(item: unknown): void;
  toContainEqual(item: unknown): void;
  toHaveLength(length: number): void;
  toHaveProperty(path: string, value?: unknown): void;
  toMatch(expected: string | RegExp): void;
  toMatchObject(expected: object): void;
}

type Name = Exclude<keyof Matchers, 'not'>;
type Test = (actual: never, ...given: never[]) => boolean;

const isEqual = (a: unknown, b: unknown): boolean => equals(a, b, [iterableEquality]);
const listOf = (items?: Iterable<unknown>): unknown[] => Array.from(items ?? []);

/** Jest's own `expect` cannot be bundled for a page, but its equality can. A wrong type fails. */
const USUAL: Record<Exclude<Name, 'toBeNear' | 'toShow'>, Test> = {
  toBe: Object.is,
  toEqual: isEqual,
  toStrictEqual: (a: unknown, b: unknown) => equals(a, b, [iterableEquality, typeEquality], true),
  toBeTruthy: (value: unknown) => !!value,
  toBeFalsy: (value: unknown) => !value,
  toBeNull: (value: unknown) => value === null,
  toBeNaN: Number.isNaN,
  toBeDefined: (value: unknown) => value !== undefined,
  toBeUndefined: (value: unknown) => value === undefined,
  toBeCloseTo: (a: unknown, b: number, digits = 2) => gapBetween(a, b) < 10 ** -digits / 2,
  toBeGreaterThan: (a: unknown, b: number) => typeof a === 'number' && a > b,
  toBeGreaterThanOrEqual: (a: unknown, b: number) => typeof a === 'number' && a >= b,
  toBeLessThan: (a: unknown, b: number) => typeof a === 'number' && a < b,
  toBeLessThanOrEqual: (a: unknown, b: number) => typeof a === 'number' && a <= b,
  toContain: (all: string | unknown[], item: string) =>
    typeof all === 'string' ? all.includes(item) : listOf(all).includes(item),
  toContainEqual: (all: unknown[], item: unknown) => listOf(all).some((one) => isEqual(one, item)),
  toHaveLength: (all: unknown[] | null, length: number) => all?.length === length,
  toHaveProperty(owner: object, path: string, ...wanted: unknown[]) {
    const { value } = getPath(Object(owner), path);
    return wanted.length > 0 ? isEqual(value, wanted[0]) : value !== undefined;
  },
  toMatch: (text: unknown, words: Words) =>
    typeof text === 'string' &&
    (typeof words === 'string' ? text.includes(words) : text.search(words) >= 0),
  toMatchObject: (a: unknown, b: object) => equals(a, b, [iterableEquality, subsetEquality]),
};

/** What one matcher found, with the two halves of the feedback. */
interface Verdict {
  holds: boolean;
  should: string;
  seen?: string;
}

/** `what` names the value for the student, as in "The paddle's centre". */
export function expect(actual: unknown, what?: string): Matchers {
  unfinished++;
  return matchersFor(actual, what, false);
}

/** Calls of `expect` that no matcher has followed. */
let unfinished = 0;

/** @internal */
export function countUnfinished(): number {
  return unfinished;
}

function matchersFor(actual: unknown, what: string | undefined, isNot: boolean): Matchers {
  return new Proxy({} as Matchers, {
    get(_, name: Name | 'not') {
      if (name === 'not') return matchersFor(actual, what, !isNot);
      return function matcher(...args: unknown[]): void {
        unfinished--;
        const { holds, should, seen } = verdictOf(name, actual, args);
        if (holds !== isNot) return;
        const subject = what ?? (name === 'toShow' ? 'The canvas' : 'The value');
        // This is as likely to be a misspelt field in the rubric as a fault in the sketch.
        if (actual === undefined && typeof args[0] === 'number')
          cannotTell(`${subject} could not be measured: the rubric got undefined.`);
        const failure = new Failure(
          seen ?? `It was ${describeValue(actual)}.`,
          `${subject} should ${isNot ? 'not ' : ''}${should}.`,
          {
            at:
              actual instanceof Snapshot
                ? actual
                : actual instanceof Sketch
                  ? actual.look()
                  : undefined,
          },
        );
        // So that jest shows the rubric's line, and not this one.
        Error.captureStackTrace?.(failure, matcher);
        throw failure;
      };
    },
  });
}

function verdictOf(name: Name, actual: unknown, args: unknown[]): Verdict {
  if (name === 'toShow') return toShow(actual, args[0] as Words | Query);
  if (name === 'toBeNear') return toBeNear(actual, args[0], args[1]);

  if (!Object.hasOwn(USUAL, name)) throw new Error(`There is no matcher named ${name}.`);
  const words = name
    .slice('to'.length)
    .replace(/(?!^)[A-Z]/g, ' $&')
    .toLowerCase();
  const length = name === 'toHaveLength' ? (actual as unknown[] | null)?.length : undefined;
  return {
    holds: USUAL[name](actual as never, ...(args as never[])),
    should: [words.replace(/or equal$/, 'or equal to'), ...args.map(describeValue)].join(' '),
    seen: length === undefined ? undefined : `It had length ${length}.`,
  };
}

function toShow(actual: unknown, wanted: Words | Query): Verdict {
  const snapshot = actual instanceof Sketch ? actual.look() : actual;
  if (!(snapshot instanceof Snapshot)) throw new Error('toShow() is for a sketch or a snapshot.');
  if (typeof wanted === 'string' || 'source' in wanted) {
    const should = `say ${describeWords(wanted)}`;
    return { holds: snapshot.says(wanted), should, seen: quoteText(snapshot.text) };
  }
  const { length } = snapshot.shapes(wanted);
  const seen = `It showed ${length || 'none'}.`;
  return { holds: length > 0, should: `show any ${describeQuery(wanted)}`, seen };
}

function toBeNear(actual: unknown, expected: unknown, within: unknown): Verdict {
  if (typeof within !== 'number') throw new Error('toBeNear() needs a second number: how near.');
  const wanted = typeof expected === 'string' ? colour(expected) : expected;
  const should = `be within ${within} of ${describeValue(wanted)}`;
  return { holds: gapBetween(actual, wanted) <= within, should };
}

function gapBetween(actual: unknown, wanted: unknown): number {
  if (typeof wanted === 'number')
    return typeof actual === 'number' ? Math.abs(actual - wanted) : NaN;
  if (isColour(wanted)) return isColour(actual) ? colourGap(actual, wanted) : NaN;
  return actual ? distance(actual as Point, wanted as Point) : NaN;
}
