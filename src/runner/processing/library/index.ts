import { APPLET } from './applet';
import { COLLECTIONS } from './collections';
import { DATA } from './data';
import type { Entry } from './entry';
import { EXCEPTIONS } from './exceptions';
import { FILES } from './files';
import { GEOMETRY } from './geometry';
import { LANGUAGE } from './language';
import { MEDIA } from './media';
import { UTILITIES } from './utilities';

/** Every class that a sketch can use without declaring it. `guest/` holds the code of each. */
export const LIBRARY: Record<string, Entry> = {
  ...APPLET,
  ...DATA,
  ...FILES,
  ...MEDIA,
  ...LANGUAGE,
  ...EXCEPTIONS,
  ...COLLECTIONS,
  ...UTILITIES,
  ...GEOMETRY,
};
