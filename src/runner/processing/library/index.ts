import { APPLET } from './applet';
import { COLLECTIONS } from './collections';
import { DATA } from './data';
import { GRAPHICS } from './drawing';
import type { Entry } from './entry';
import { EXCEPTIONS } from './exceptions';
import { FILES } from './files';
import { GEOMETRY } from './geometry';
import { LANGUAGE } from './language';
import { SOUND } from './sound';
import { UTILITIES } from './utilities';

/** Every class that a sketch can use without declaring it. `guest/` holds the code of each. */
export const LIBRARY: Record<string, Entry> = {
  ...APPLET,
  ...DATA,
  ...FILES,
  ...GRAPHICS,
  ...SOUND,
  ...LANGUAGE,
  ...EXCEPTIONS,
  ...COLLECTIONS,
  ...UTILITIES,
  ...GEOMETRY,
};
