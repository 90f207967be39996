// The browser's storage may be blocked or full. Neither may stop a game, so nothing here throws.

const PREFIX = 'classroom-arcade.';

/** The key that the browser knows a name by. */
export const storedName = (name: string): string => PREFIX + name;

/** The names that begin so. */
export function storedNames(start: string): string[] {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX + start));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}

/** `null` if nothing is stored under that name, or if storage is blocked. */
export function readStored(name: string): string | null {
  try {
    return localStorage.getItem(PREFIX + name);
  } catch {
    return null;
  }
}

/** Stores the text, or removes it for `null`. False if that could not be done. */
export function writeStored(name: string, text: string | null): boolean {
  try {
    if (text === null) localStorage.removeItem(PREFIX + name);
    else localStorage.setItem(PREFIX + name, text);
    return true;
  } catch {
    return false;
  }
}

/** Copies what could not be read to a spare name. Write over the original only if this is true. */
export function setAside(name: string): boolean {
  const text = readStored(name);
  for (let copy = 1; ; copy++) {
    const spare = `${name}.unreadable-${copy}`;
    const kept = readStored(spare);
    if (kept === text) return true;
    if (kept === null) return writeStored(spare, text);
  }
}
