import * as v from 'valibot';
import { readStored, setAside, writeStored } from './ui/storage';

const NAME = 'preferences';
const VERSION = 1;
const SCHEMA = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), sound: v.boolean() }),
);

export interface Preferences {
  sound: boolean;
}

export function loadPreferences(): Preferences {
  const stored = v.safeParse(SCHEMA, readStored(NAME));
  return { sound: stored.success && stored.output.sound };
}

export function savePreferences(preferences: Preferences): void {
  const before = readStored(NAME);
  if (before === null || v.safeParse(SCHEMA, before).success || setAside(NAME)) {
    writeStored(NAME, JSON.stringify({ version: VERSION, ...preferences }));
  }
}
