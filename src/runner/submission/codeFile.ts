import { sumBy } from 'es-toolkit';
import { SketchError } from '../source/sketchError';
import {
  checkCount,
  checkSize,
  MAX_ALL_SOURCE_BYTES,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_FILES,
} from '../files/limits';
import { type Outline, outline } from './outline';
import { readAll, type StoredFile } from '../files/storedFile';

export interface CodeFile extends Outline {
  path: string;
  size: number;
  text: string;
}

/** Checks every limit before it reads anything. */
export function readCodeFiles(files: StoredFile[]): CodeFile[] {
  checkCount('files of code', files.length, MAX_SOURCE_FILES);
  for (const file of files) checkSize(file.path, file.size, MAX_SOURCE_BYTES);
  const bytes = sumBy(files, (file) => file.size);
  checkSize('The code, with all its copies,', bytes, MAX_ALL_SOURCE_BYTES);

  return files.map((file) => {
    const text = new TextDecoder().decode(readAll(file)).replace(/\r\n?/g, '\n');
    return codeFile(file.path, file.size, text);
  });
}

export function codeFile(path: string, size: number, text: string): CodeFile {
  return { path, size, text, ...outline(text) };
}

/** A stray byte in a comment does no harm. Zeros throughout mean UTF-16, or no text at all. */
export function checkIsText({ path, text }: CodeFile): void {
  const zeros = text.split('\0').length - 1;
  if (zeros * 10 <= text.length) return;
  throw new SketchError('submission', `${path} is not UTF-8 text. Save it again as UTF-8.`);
}
