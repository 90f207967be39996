import { countBy } from 'es-toolkit';
import type { Playable } from '../drawing/playable';
import type { Place, SketchError } from '../source/sketchError';

/** JavaScript for the sandbox, and the way back from its lines to the student's. */
export interface Script {
  code: string;
  placeOf(line: number): Place | undefined;
  /** In a browser, a crash at the top of a file ends only that file. */
  mayFail?: boolean;
}

/** A sketch as its language has made it ready for the sandbox. */
export interface Program extends Pick<Playable, 'runsOn' | 'keysRepeat'> {
  scripts: Script[];
  /** It may count time in something that is not among its variables. */
  mayHideTime?: boolean;
  /** Word of what was left out, such as a library. */
  notices?: string[];
  /** Gives a fault in better words, where the language knows of any. */
  explain?(fault: SketchError): SketchError;
}

/** What QuickJS calls a script in a stack trace. A student's file name could be anything. */
export function scriptName(index: number): string {
  return `sketch-${index}`;
}

/** Somewhere in a script. Lines and columns count from 1. */
export interface Spot {
  script: Script;
  line: number;
  column: number;
}

/** The calls in a stack trace that are in the student's code, innermost first. */
export function spotsIn(stack: string, scripts: readonly Script[]): Spot[] {
  const traced = new Set(stack.match(/sketch-\d+:\d+(:\d+)?/g));
  return [...traced].flatMap((text) => {
    const [index, line, column = 1] = (text.match(/\d+/g) ?? []).map(Number);
    const script = scripts[index];
    return script?.placeOf(line) ? [{ script, line, column }] : [];
  });
}

export function placeOfSpot(spot: Spot | undefined): Place | undefined {
  return spot?.script.placeOf(spot.line);
}

/** The calls that a stack trace holds again and again, innermost first. */
export function repeatedSpotsIn(stack: string, scripts: readonly Script[]): Spot[] {
  const traced = stack.split('\n');
  const counts = countBy(traced, (call) => call);
  return spotsIn(traced.filter((call) => counts[call] > 2).join('\n'), scripts);
}
