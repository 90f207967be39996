// The sketches and whole grades of a gradebook. Each is a file that is named by a hash and never
// changes, so the record can switch from one to another in a single write.
import { copyFileSync, mkdirSync, mkdtempSync, renameSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import type { Grade } from '../../checks/grade';
import type { Entry } from '../../course/gradebook/book';
import { fromJson, toJson } from '../../course/gradebook/json';
import type { Pictures } from '../../course/reports/gradescope';
import type { SketchSource } from '../../runner/source/sketchSource';
import { hashOf } from '../hash';
import { type OutFolder, STORE } from '../outFolder';

const SCRAP = /^(incoming|draft)-/;
const SCRAP_IS_OLD_MS = 24 * 60 * 60 * 1000;

export interface Graded {
  grade: Grade;
  pictures?: Pictures;
  /** Of the rubric as the grader read it. */
  fingerprint?: string;
}

interface Kinds {
  sketch: SketchSource;
  grade: Graded;
}
type Kind = keyof Kinds;

/** What shows whether a mark was given to this code. */
export function codeHashesOf(sketch?: SketchSource): Pick<Entry, 'code' | 'exactCode'> {
  const texts = sketch?.files.map(({ text }) => text) ?? [];
  return {
    code: sketch ? hashOf(JSON.stringify(texts.map((text) => text.trimEnd()))) : '',
    exactCode: hashOf(JSON.stringify(texts)),
  };
}

export class SketchStore {
  /** Files that wait in memory, or in a folder of this run's own, until `commit`. */
  private readonly held = new Map<string, string>();
  private incoming?: string;

  constructor(private readonly out: OutFolder) {}

  /** Nothing, if it is missing or damaged. */
  get<K extends Kind>(kind: K, id: string): Kinds[K] | undefined {
    const name = fileName(kind, id);
    const waiting = this.incoming && this.out.read(join(this.incoming, name));
    try {
      return fromJson(this.held.get(name) || waiting || this.out.read(join(STORE, name)));
    } catch (error) {
      if (error instanceof SyntaxError) return undefined;
      throw error;
    }
  }

  /** For a gradebook that may only be read. */
  hold<K extends Kind>(kind: K, value: Kinds[K]): string {
    const text = toJson(value);
    const id = hashOf(text);
    this.held.set(fileName(kind, id), text);
    return id;
  }

  put<K extends Kind>(kind: K, value: Kinds[K], name?: string): string {
    const text = toJson(value);
    const id = name ?? hashOf(text);
    const isThere = kind === 'sketch' && this.out.read(join(STORE, fileName(kind, id))) === text;
    if (!isThere) this.out.write(join(this.waitingRoom(), fileName(kind, id)), text);
    return id;
  }

  /** A grade to be used again. Another run may sweep the original away before this one ends. */
  reuse(id: string): Graded | undefined {
    const graded = this.get('grade', id);
    const name = fileName('grade', id);
    if (graded && this.out.has(join(STORE, name))) {
      const copy = join(this.waitingRoom(), name);
      this.out.attempt('write', copy, (file) => copyFileSync(this.out.at(join(STORE, name)), file));
    }
    return graded;
  }

  /** Copies a student's files from another gradebook. */
  bring({ sketch, grade }: Entry, from: SketchStore): void {
    for (const [kind, id] of [
      ['sketch', sketch],
      ['grade', grade],
    ] as const) {
      const value = id && from.get(kind, id);
      if (value) this.put(kind, value, id);
    }
  }

  commit(): void {
    for (const [name, text] of this.held) this.out.write(join(STORE, name), text);
    this.held.clear();
    const { incoming, out } = this;
    if (!incoming) return;
    for (const name of out.list(incoming)) {
      out.attempt('write', join(STORE, name), (file) =>
        renameSync(out.at(join(incoming, name)), file),
      );
    }
    this.discard();
  }

  discard(): void {
    if (this.incoming) this.out.remove(this.incoming);
    this.incoming = undefined;
  }

  /** Removes the grades of all work but this, and what killed runs left. Sketches stay. */
  sweep(students: Entry[]): void {
    const used = new Set(students.map(({ grade }) => fileName('grade', grade)));
    for (const name of this.out.list(STORE)) {
      const path = join(STORE, name);
      const isOld = (): boolean =>
        Date.now() - (statSync(this.out.at(path), { throwIfNoEntry: false })?.mtimeMs ?? Infinity) >
        SCRAP_IS_OLD_MS;
      if (name.startsWith('grade-') ? !used.has(name) : SCRAP.test(name) && isOld())
        this.out.remove(path);
    }
  }

  private waitingRoom(): string {
    this.incoming ??= this.out.attempt('write', STORE, (store) => {
      mkdirSync(store, { recursive: true });
      return join(STORE, basename(mkdtempSync(join(store, 'incoming-'))));
    });
    return this.incoming;
  }
}

function fileName(kind: Kind, id: string): string {
  return `${kind}-${id}.json`;
}
