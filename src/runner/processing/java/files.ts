// java.io, over the submission's files and those that this run has saved.
import { hasFile, listFiles, readBytes, readText, saveText, splitLines } from '../../guest/files';
import { nothing } from '../../guest/host';
import { raise, wasNull } from './errors';
import { JavaObject, type Value } from './objects';
import { PrintStream } from './system';

/** What a sketch is told of where it lies. */
export const SKETCH_FOLDER = '/sketch';

/** A path as the sandbox knows it, from the sketch's folder. */
export function pathOf(file: File | string): string {
  const path = String(file ?? wasNull()).replaceAll('\\', '/');
  return `${path}/`.startsWith(`${SKETCH_FOLDER}/`) ? path.slice(SKETCH_FOLDER.length + 1) : path;
}

export class File extends JavaObject {
  static separator = '/';
  private path = '';

  init(start: File | string, rest?: string): this {
    const path = rest === undefined ? String(start ?? wasNull()) : `${start}/${rest}`;
    this.path = path.replace(/[/\\]+/g, '/').replace(/(?<=.)\/$/, '');
    return this;
  }

  getName(): string {
    return this.path.slice(this.path.lastIndexOf('/') + 1);
  }

  getParent(): string | null {
    return this.path.includes('/') ? this.path.slice(0, this.path.lastIndexOf('/')) : null;
  }

  isFile(): boolean {
    return hasFile(pathOf(this));
  }

  isDirectory(): boolean {
    return this.list() !== null;
  }

  exists(): boolean {
    return this.isFile() || this.isDirectory();
  }

  length(): bigint {
    return BigInt(readBytes(pathOf(this))?.length ?? 0);
  }

  createNewFile(): boolean {
    if (this.exists()) return false;
    saveText(pathOf(this), '');
    return true;
  }

  /** A folder comes to be when a file is saved in it. */
  makeFolder(): boolean {
    return !this.exists();
  }

  list(): string[] | null {
    const start = `${pathOf(this)}/`.replace(/^\.?\//, '');
    const inside = listFiles().filter((path) => path.startsWith(start));
    const names = new Set(inside.map((path) => path.slice(start.length).split('/')[0]));
    return names.size > 0 || start === '' ? [...names] : null;
  }

  listFiles(): File[] | null {
    return this.list()?.map((name) => new File().init(this, name)) ?? null;
  }

  override equals(other: Value): boolean {
    return other instanceof File && other.path === this.path;
  }

  override toString(): string {
    return this.path;
  }
}

export function linesOf(text: string): string[] {
  const lines = splitLines(text);
  if (lines.at(-1) === '') lines.pop();
  return lines;
}

export class Reader extends JavaObject {
  readonly close = nothing;
  private text = '';
  private at = 0;

  init(file: File | string): this {
    this.text =
      readText(pathOf(file)) ??
      raise('FileNotFoundException', `${file} (No such file or directory)`);
    return this;
  }

  initFrom({ text }: Reader): this {
    this.text = text;
    return this;
  }

  ready(): boolean {
    return this.at < this.text.length;
  }

  read(): number {
    return this.ready() ? this.text.charCodeAt(this.at++) : -1;
  }

  readLine(): string | null {
    if (!this.ready()) return null;
    const next = /([^\r\n]*)\r?\n?/y;
    next.lastIndex = this.at;
    const line = next.exec(this.text)?.[1] ?? null;
    this.at = next.lastIndex;
    return line;
  }
}

/** What is written reaches the file at `flush()` or `close()`. */
export class Writer extends PrintStream {
  private file = { path: '', text: '', isOpen: true };

  constructor() {
    super((text) => void (this.file.isOpen && (this.file.text += text)));
  }

  init(file: File | string, appends = false): this {
    const path = pathOf(file);
    this.file = { path, text: (appends && readText(path)) || '', isOpen: true };
    this.flush();
    return this;
  }

  initFrom({ file }: Writer): this {
    this.file = file;
    return this;
  }

  override flush(): void {
    if (this.file.isOpen) saveText(this.file.path, this.file.text);
  }

  close(): void {
    this.flush();
    this.file.isOpen = false;
  }
}

export const fileClasses = {
  ...{ File, Reader, Writer },
  FileReader: class extends Reader {},
  BufferedReader: class extends Reader {},
  FileWriter: class extends Writer {},
  BufferedWriter: class extends Writer {},
  PrintWriter: class extends Writer {},
};
