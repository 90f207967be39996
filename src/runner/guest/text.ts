// Fonts. The host keeps them, and the guest has only their measures.
import { Call, type Typeface } from '../sandbox/protocol';
import { ask, notice } from './host';
import { send } from './pen';

export type { Typeface };

const GENERIC = /^(sans-?serif|serif|monospaced?|arial|helvetica)(\.\w+)?$/i;
/** Students often make a font in every frame. */
const loaded = new Map<string, Typeface | null>();
const named = new Map<string, Typeface>();

/** A font file of the submission's. Gives null if there is no such file. */
export function loadFont(path: string): Typeface | null {
  if (!loaded.has(path)) loaded.set(path, ask('loadFont', path));
  return loaded.get(path) ?? null;
}

export function namedFont(name: string): Typeface {
  const typeface = named.get(name) ?? ask('namedFont', name);
  named.set(name, typeface);
  if (!GENERIC.test(name)) {
    notice(
      `The font "${name}" is not in the submission, so its text is measured in the usual font.`,
    );
  }
  return typeface;
}

/** With no typeface, goes back to the usual one. */
export function useFont(typeface: Typeface | undefined, isBold = false, isItalic = false): void {
  send(Call.TextFont, typeface?.id ?? -1, Number(isBold), Number(isItalic));
}
