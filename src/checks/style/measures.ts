import { sumBy, uniqBy } from 'es-toolkit';
import type { StyleMeasure } from '../grade';
import { exampleAt, linesOfCode, type Code, type Example } from './code';
import { methodsIn, variablesIn } from './declarations';
import { misindentedLines } from './indentation';

const MOST_EXAMPLES = 5;
const LINES_PER_COMMENT = 25;
const MOST_MISINDENTED = 0.05;
const MOST_POOR_NAMES = 0.2;
const MOST_LINES_WITH_MAGIC = 0.15;
const FEWEST_METHODS = 3;
const LONGEST_METHOD = 50;

const CAMEL_CASE = /^\p{Ll}[\p{L}\d]*$/u;
const ALL_CAPS = /^\p{Lu}[\p{Lu}\d_]*$/u;
/** Short names that every reader knows: loop counters, coordinates, velocities and p5 itself. */
const WELL_KNOWN = /^([ijkxyp]|[dv][xy])$/;
const SHORTEST_NAME = 3;
/** None, one, a half or a double, and a colour's full strength explain themselves. */
const PLAIN_NUMBERS = [0, 1, 2, 0.5, 255];
const CALLBACKS = /^(setup|settings|draw|preload|key(Pressed|Released|Typed)|mouse[A-Z]\w+)$/;

export interface Measure {
  points: number;
  expected: string;
  measure(codes: Code[]): StyleMeasure;
}

/** The measures behind the suggested mark. Their points add up to row 10's. */
export const MEASURES: Measure[] = [
  { points: 2, measure: comments, expected: 'Comments say what each part does.' },
  { points: 2, measure: indentation, expected: 'Lines are indented by how deep they are.' },
  { points: 2, measure: names, expected: 'Names are meaningful, and in camelCase.' },
  {
    points: 1,
    measure: constants,
    expected: 'Values that never change are constants in ALL_CAPS.',
  },
  {
    points: 1,
    measure: magicNumbers,
    expected: `Numbers are given names, on all but ${100 * MOST_LINES_WITH_MAGIC}% of lines.`,
  },
  { points: 2, measure: methods, expected: 'The work is split into short methods.' },
];

function comments(codes: Code[]): StyleMeasure {
  // A header, or code that has been switched off, explains nothing.
  const explaining = codes.flatMap(({ comments: all, tokens }) =>
    all.filter(
      ({ text, line }) =>
        line >= (tokens[0]?.line ?? 0) - 1 && /\p{L}{2}/u.test(text) && !/[;{}]\s*$/.test(text),
    ),
  );
  const lines = sumBy(codes, linesOfCode);
  const summary = `${count(explaining.length, 'comment')} in ${count(lines, 'line')} of code. One for every ${LINES_PER_COMMENT} lines is enough.`;
  return measured('Comments', explaining.length * LINES_PER_COMMENT >= lines, summary, []);
}

function indentation(codes: Code[]): StyleMeasure {
  const wrong = codes.flatMap((code) =>
    misindentedLines(code).map((line) => exampleAt(code, line)),
  );
  const lines = sumBy(codes, linesOfCode);
  const summary = `${wrong.length} of ${count(lines, 'line')} out of line with the rest of their block.`;
  return measured('Indentation', wrong.length <= MOST_MISINDENTED * lines, summary, wrong);
}

function names(codes: Code[]): StyleMeasure {
  const declared = codes.flatMap((code) =>
    [
      ...variablesIn(code).filter(
        ({ name, isConstant }) =>
          !isConstant && !(ALL_CAPS.test(name) && name.length >= SHORTEST_NAME),
      ),
      // A constructor has its class's name.
      ...methodsIn(code).filter(({ name }) => !isClass(name, code)),
    ].map(({ name, line }) => ({ name, example: exampleAt(code, line) })),
  );
  const all = uniqBy(declared, ({ name }) => name);
  const poor = all.filter(
    ({ name }) => !CAMEL_CASE.test(name) || (name.length < SHORTEST_NAME && !WELL_KNOWN.test(name)),
  );
  const listed = poor
    .slice(0, MOST_EXAMPLES)
    .map(({ name }) => name)
    .join(', ');
  const summary = `${poor.length} of ${count(all.length, 'name')} not in camelCase, or too short to mean much${listed && `: ${listed}`}.`;
  return measured(
    'Names',
    poor.length <= MOST_POOR_NAMES * all.length,
    summary,
    poor.map(({ example }) => example),
  );
}

function constants(codes: Code[]): StyleMeasure {
  const all = codes.flatMap((code) =>
    variablesIn(code)
      .filter(
        ({ name, isConstant }) =>
          isConstant || (ALL_CAPS.test(name) && name.length >= SHORTEST_NAME),
      )
      .map(({ name, line }) => ({ name, example: exampleAt(code, line) })),
  );
  const wrong = all.filter(({ name }) => !ALL_CAPS.test(name)).map(({ example }) => example);
  const summary = `${count(all.length, 'constant')}, ${all.length - wrong.length} in ALL_CAPS.`;
  return measured(
    'Constants',
    all.length > 0 && wrong.length <= MOST_POOR_NAMES * all.length,
    summary,
    wrong,
  );
}

function magicNumbers(codes: Code[]): StyleMeasure {
  const magic = codes.flatMap((code) => {
    // A number that is all of a variable's starting value has been given a name.
    const isNamed = new Array<boolean>(code.tokens.length).fill(false);
    for (const {
      name,
      isConstant,
      value: [from, to],
    } of variablesIn(code)) {
      if (isConstant || ALL_CAPS.test(name) || to - from <= 2) isNamed.fill(true, from, to + 1);
    }
    const bare = code.tokens.filter(
      ({ kind, text }, i) =>
        kind === 'number' && !isNamed[i] && !PLAIN_NUMBERS.includes(parseFloat(text)),
    );
    return [...new Set(bare.map(({ line }) => line))].map((line) => exampleAt(code, line));
  });
  const lines = sumBy(codes, linesOfCode);
  const summary = `${magic.length} of ${count(lines, 'line')} with a number that has no name.`;
  return measured('Magic numbers', magic.length <= MOST_LINES_WITH_MAGIC * lines, summary, magic);
}

function methods(codes: Code[]): StyleMeasure {
  const all = codes.flatMap((code) =>
    methodsIn(code).map((method) => ({ ...method, example: exampleAt(code, method.line) })),
  );
  const own = all.filter(({ name }) => !CALLBACKS.test(name));
  const long = all.filter(({ length }) => length > LONGEST_METHOD).map(({ example }) => example);
  const summary = `${count(own.length, 'method')} besides setup(), draw() and the handlers, and ${long.length} longer than ${LONGEST_METHOD} lines.`;
  return measured('Methods', own.length >= FEWEST_METHODS && long.length === 0, summary, long);
}

function isClass(name: string, { tokens }: Code): boolean {
  return (
    /^[A-Z]/.test(name) &&
    tokens.some(({ text }, i) => text === name && /^(class|enum|new)$/.test(tokens[i - 1]?.text))
  );
}

function measured(name: string, good: boolean, summary: string, examples: Example[]): StyleMeasure {
  return { name, good, summary, examples: examples.slice(0, MOST_EXAMPLES) };
}

function count(amount: number, noun: string): string {
  return `${amount} ${noun}${amount === 1 ? '' : 's'}`;
}
