import type { Entry } from './entry';

/** Every class that a sketch can use without declaring it. */
export const LIBRARY: Record<string, Entry> = {
  Object: { isPlainValue: true },
  String: { isPlainValue: true },
  PApplet: {},
};
