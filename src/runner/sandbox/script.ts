import type { Playable } from '../drawing/playable';
import type { Place, SketchError } from '../source/sketchError';

/** JavaScript for the sandbox, and the way back from its lines to the student's. */
export interface Script {
  code: string;
  placeOf(line: number): Place | undefined;
}

/** A sketch as its language has made it ready for the sandbox. */
export interface Program extends Pick<Playable, 'runsOn' | 'keysRepeat'> {
  scripts: Script[];
  /** Word of what was left out, such as a library. */
  notices?: string[];
  /** Gives a fault in better words, where the language knows of any. */
  explain?(fault: SketchError): SketchError;
}

/** What QuickJS calls a script in a stack trace. A student's file name could be anything. */
export function scriptName(index: number): string {
  return `sketch-${index}`;
}

/** The innermost place in a stack trace that is in the student's code. */
export function placeInStack(stack: string, scripts: readonly Script[]): Place | undefined {
  for (const [, index, line] of stack.matchAll(/sketch-(\d+):(\d+)/g)) {
    const place = scripts[Number(index)]?.placeOf(Number(line));
    if (place) return place;
  }
  return undefined;
}
