/** A file in memory, on disk or in a zip. Nothing is read until it is asked for. */
export interface StoredFile {
  /** Separated by `/`. A zip counts as a folder: `P3.zip/Pong/Pong.pde`. */
  path: string;
  size: number;
  /** Gives a way to read parts of the file. */
  open(): ReadBytes;
  /** Gives its first bytes, where `open` would have to unpack them all. */
  peek?(length: number): Uint8Array;
}

/** Gives fewer bytes than asked for where the file ends first. */
export type ReadBytes = (start: number, length: number) => Uint8Array;

export function readerOf(bytes: Uint8Array): ReadBytes {
  return (start, length) => bytes.subarray(start, start + length);
}

export function readAll(file: StoredFile): Uint8Array {
  return file.open()(0, file.size);
}
