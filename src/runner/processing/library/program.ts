// What the compiler and the guest agree on about a translated sketch.

/** The global through which a translated sketch hands itself to the guest. */
export const PROGRAM = 'runProgram';

/** The functions of a sketch that Processing calls. */
export const HANDLERS = [
  ...(['settings', 'start', 'resume', 'setup', 'draw'] as const),
  ...(['keyPressed', 'keyReleased', 'keyTyped', 'mouseWheel'] as const),
  ...(['mouseMoved', 'mouseDragged', 'mousePressed', 'mouseReleased', 'mouseClicked'] as const),
];

/** What translated code uses of the guest, besides the library's classes. */
export const HELPERS = [
  ...(['fround', 'imul', 'toInt', 'toLong', 'divideByZero'] as const),
  ...(['boxFloat', 'boxDouble', 'boxChar', 'charText', 'floatText', 'doubleText'] as const),
  ...(['textOf', 'wasNull', 'checkIndex', 'newArray', 'arrayFrom', 'isArrayOf'] as const),
  ...(['isA', 'cast', 'asThrowable', 'JavaObject', 'finishClass', 'ready', 'lambda'] as const),
  ...(['step', 'variables', 'sketch'] as const),
];

/** A sketch's global names, in the order that they were declared. Types are written as in Java. */
export interface Names {
  /** A constant's value is built into the code that uses it, so it cannot be set. */
  variables: { name: string; type: string; isConstant?: boolean }[];
  functions: { name: string; parameters: string[]; returns: string; isVarargs?: boolean }[];
  enums: string[];
  /** The fields of any class that hold a char or a float, which look like any other number. */
  fieldTypes: Record<string, string>;
  /** The variables of a sketch with no functions, which last only while it runs. */
  locals: string[];
}

/** The way in to a sketch's globals. Each list is in the order of `Names`. */
export interface Globals {
  /** `Names` as JSON, which costs a sketch nothing until someone reads it. */
  names: string;
  values(): unknown[];
  set(index: number, value: unknown): void;
  functions(): ((...args: unknown[]) => unknown)[];
  enums(): object[];
}

/** `initialise` gives the fields their first values, and `size` does what `setup()` says of the size. */
export type Handler = (typeof HANDLERS)[number] | 'initialise' | 'size';

export type Translated = Partial<Record<Handler, (event?: object) => void>> & { globals: Globals };
