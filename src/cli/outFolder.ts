import * as fs from 'node:fs';
import { join } from 'node:path';
import { reasonFor, UsageError } from './usageError';

/** Holds a person's marks, and shows that a folder's reports are ours to replace. */
export const RECORD = '.classroom-arcade.json';
export const GRADES = 'grades.csv';
export const INDEX = 'index.html';
const PREVIOUS_GRADES = 'grades.previous.csv';

export function isOutFolder(location: string): boolean {
  return fs.existsSync(join(location, RECORD)) && fs.existsSync(join(location, GRADES));
}

/** The folder that `--out` names. Nothing in it is ever deleted. */
export class OutFolder {
  constructor(readonly location: string) {}

  /** Refuses, before any grading, a folder where writing would fail or would harm other files. */
  check(paths: string[]): void {
    if (paths.some((path) => this.is(path))) {
      throw new UsageError(
        `${this.location} holds the submissions. Give --out a folder of its own.`,
      );
    }
    const foreign = !this.has(RECORD) && [GRADES, INDEX].find((file) => this.has(file));
    if (foreign) {
      const file = join(this.location, foreign);
      throw new UsageError(`${file} is not ours to replace. Give --out a folder of its own.`);
    }
    // On Windows, a spreadsheet locks the file that it has open.
    if (this.has(GRADES)) this.attempt(GRADES, (file) => fs.closeSync(fs.openSync(file, 'r+')));
  }

  is(location: string): boolean {
    return (
      fs.existsSync(this.location) &&
      fs.existsSync(location) &&
      fs.realpathSync.native(location) === fs.realpathSync.native(this.location)
    );
  }

  has(path: string): boolean {
    return fs.existsSync(join(this.location, path));
  }

  read(path: string): string {
    return this.attempt(path, (file) => fs.readFileSync(file, 'utf8'));
  }

  write(path: string, text: string): void {
    this.attempt(path, (file) => {
      fs.mkdirSync(join(file, '..'), { recursive: true });
      fs.writeFileSync(file, text);
    });
  }

  /** The table that this replaces is kept: it may be fuller, or someone may have typed in it. */
  writeGrades(text: string): void {
    const previous = this.has(GRADES) ? this.read(GRADES) : text;
    if (previous !== text) this.write(PREVIOUS_GRADES, previous);
    this.write(GRADES, text);
  }

  /** Students' folders that an earlier run left here, and that are not among `names`. */
  othersThan(names: string[]): string[] {
    return fs
      .readdirSync(this.location)
      .filter((name) => !names.includes(name) && this.has(join(name, 'results.json')));
  }

  private attempt<T>(path: string, work: (file: string) => T): T {
    const file = join(this.location, path);
    try {
      return work(file);
    } catch (error) {
      throw new UsageError(`Cannot write ${file}: ${reasonFor(error)}.`);
    }
  }
}
