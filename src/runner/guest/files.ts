// The submission's files, and what this run has saved. A path starts at the sketch's folder.
import { ask } from './host';

/** Gives null if there is no such file. */
export const readText = (path: string): string | null => ask('readText', path);

/** A regular expression would take minutes over a long list of words. */
export const splitLines = (text: string): string[] =>
  text.replaceAll('\r\n', '\n').replaceAll('\r', '\n').split('\n');

export function readBytes(path: string): Uint8Array | null {
  const count = ask('countBytes', path);
  if (count === null) return null;
  const bytes = new Uint8Array(count);
  ask('readBytes', path, bytes.buffer);
  return bytes;
}

export const hasFile = (path: string): boolean => ask('hasFile', path);

export const listFiles = (): string[] => ask('listFiles');

/** What is saved lasts for this run, and never reaches the disk. */
export const saveText = (path: string, text: string): void => ask('saveText', path, text);

export function saveBytes(path: string, bytes: ArrayLike<number>): void {
  ask('saveBytes', path, new Uint8Array(bytes).buffer);
}
