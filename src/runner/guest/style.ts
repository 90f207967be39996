// What `push()` saves and `pop()` brings back. The canvas and each picture have their own.
import { Call } from '../sandbox/protocol';
import { sendBare } from './pen';

/** A sketch that pushes every frame and never pops would fill the memory, so the oldest are let go. */
const DEEPEST_STACK = 4096;

export interface Styles {
  /** Its style, while something else is being drawn on. */
  resting: object;
  saved: object[];
  savedMatrices: number;
}

let style: object = {};
let firstStyle: object = {};
let current = newStyles();

/**
 * Names the object in which a language keeps what a sketch can ask about, such as its colour mode.
 * Copies of it are shallow, so an array in it is to be replaced, never changed.
 */
export function keepStyleIn(languageStyle: object): void {
  style = languageStyle;
  firstStyle = { ...languageStyle };
}

export function newStyles(): Styles {
  return { resting: firstStyle, saved: [], savedMatrices: 0 };
}

/** Gives back the ones that were in use. */
export function useStyles(next: Styles): Styles {
  const last = current;
  last.resting = { ...style };
  Object.assign(style, next.resting);
  current = next;
  return last;
}

export function pushStyle(): void {
  if (current.saved.length === DEEPEST_STACK) current.saved.splice(0, DEEPEST_STACK / 2);
  current.saved.push({ ...style });
  sendBare(Call.PushStyle);
}

/** Gives false if nothing was pushed. */
export function popStyle(): boolean {
  const saved = current.saved.pop();
  if (!saved) return false;
  Object.assign(style, saved);
  sendBare(Call.PopStyle);
  return true;
}

/** Gives how many are now saved. */
export function pushMatrix(): number {
  sendBare(Call.PushMatrix);
  return ++current.savedMatrices;
}

/** Gives false if nothing was pushed. */
export function popMatrix(): boolean {
  if (current.savedMatrices === 0) return false;
  current.savedMatrices--;
  sendBare(Call.PopMatrix);
  return true;
}
