import * as fs from 'node:fs';
import { dirname, join, relative, resolve, sep } from 'node:path';
import { replaceFile } from './disk';
import { reasonFor, UsageError } from './usageError';

/** Holds the gradebook, and shows that a folder's reports are ours to replace. */
export const RECORD = '.classroom-arcade.json';
/** Holds the sketches, and the evidence for their grades. */
export const STORE = '.classroom-arcade';
export const GRADES = 'grades.csv';
export const INDEX = 'index.html';

export function isOutFolder(location: string): boolean {
  return (
    fs.existsSync(join(location, RECORD)) &&
    [GRADES, STORE].some((name) => fs.existsSync(join(location, name)))
  );
}

/** The folder that `--out` names. A file in it is replaced whole, or not at all. */
export class OutFolder {
  constructor(readonly location: string) {}

  /** Refuses, before any grading, a folder where writing would fail or would harm other files. */
  check(paths: string[]): void {
    if (paths.some((path) => this.is(path))) {
      throw new UsageError(
        `${this.location} holds the submissions. Give --out a folder of its own.`,
      );
    }
    const foreign = [GRADES, INDEX].find((file) => this.has(file));
    if (foreign && !this.has(RECORD)) {
      throw new UsageError(
        `${this.at(foreign)} is not ours to replace. Give --out a folder of its own.`,
      );
    }
    // On Windows, a spreadsheet locks the file that it has open.
    if (this.has(GRADES)) {
      this.attempt('write', GRADES, (file) => fs.closeSync(fs.openSync(file, 'r+')));
    }
  }

  is(location: string): boolean {
    return (
      fs.existsSync(this.location) &&
      fs.existsSync(location) &&
      fs.realpathSync.native(location) === fs.realpathSync.native(this.location)
    );
  }

  at(path: string): string {
    return join(this.location, path);
  }

  has(path: string): boolean {
    return fs.existsSync(this.at(path));
  }

  /** A file that is missing has no text. */
  read(path: string): string {
    if (!this.has(path)) return '';
    return this.attempt('read', path, (file) => fs.readFileSync(file, 'utf8'));
  }

  /** A file that can be made again from the others need not wait for the disk. */
  write(path: string, text: string, { canBeRemade = false } = {}): void {
    if (this.read(path) === text) return;
    // In the store, a half-written file that a killed run leaves is in no one's way.
    const options = { drafts: this.at(STORE), flush: !canBeRemade };
    this.attempt('write', path, (file) => replaceFile(file, text, options));
  }

  list(path: string): string[] {
    return this.has(path) ? fs.readdirSync(this.at(path)) : [];
  }

  remove(path: string): void {
    this.attempt('remove', path, (file) => fs.rmSync(file, { recursive: true, force: true }));
  }

  removeIfEmpty(path: string): void {
    try {
      fs.rmdirSync(this.at(path));
    } catch {
      // It holds someone's files, or it is gone already.
    }
  }

  /** The way from here to a path that was typed. It holds when both are moved together. */
  locate(path: string): string {
    return relative(resolve(this.location), resolve(path)).replaceAll(sep, '/');
  }

  /** A place inside a zip is there for as long as the zip is. */
  isGone(location: string): boolean {
    const place = resolve(this.location, location);
    let nearest = place;
    while (!fs.existsSync(nearest) && nearest !== dirname(nearest)) nearest = dirname(nearest);
    return nearest !== place && !fs.statSync(nearest, { throwIfNoEntry: false })?.isFile();
  }

  attempt<T>(verb: string, path: string, work: (file: string) => T): T {
    try {
      return work(this.at(path));
    } catch (error) {
      throw new UsageError(`Cannot ${verb} ${this.at(path)}: ${reasonFor(error)}.`);
    }
  }
}
