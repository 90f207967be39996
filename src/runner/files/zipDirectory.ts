// The table of contents at the end of a zip. fflate's own reader needs the whole zip in memory and
// does not give checksums, so the table is read here. Offsets are those of PKWARE's APPNOTE.TXT.
import { strFromU8 } from 'fflate';
import { MEGABYTE } from './limits';
import { joinPath } from './paths';
import type { ReadBytes } from './storedFile';

const END = { signature: 0x06054b50, length: 22, longestComment: 0xffff };
const ZIP64_LOCATOR = { signature: 0x07064b50, length: 20 };
const ZIP64_END = { signature: 0x06064b50, length: 56 };
const ENTRY = { signature: 0x02014b50, length: 46 };
const FILE_HEADER = { signature: 0x04034b50, length: 30 };
const ZIP64_EXTRA = 1;
const SEE_ZIP64 = 0xffffffff;
const COUNT_WRAPS_AT = 0x10000;
const LONGEST_DIRECTORY = 64 * MEGABYTE;

export interface ZipEntry {
  name: string;
  isFolder: boolean;
  encrypted: boolean;
  method: number;
  checksum: number;
  size: number;
  packedSize: number;
  dataStart: number;
}

/** Throws if the zip is damaged in any way that could hide or rename a file. */
export function* readDirectory(read: ReadBytes, zipSize: number): Generator<ZipEntry> {
  const { start, length, count } = findDirectory(read, zipSize);
  insist(start + length <= zipSize && length <= LONGEST_DIRECTORY);
  const directory = read(start, length);
  let found = 0;
  for (let at = 0; at < length; found++) {
    const fields = record(directory.subarray(at), ENTRY.signature);
    const nameEnd = at + ENTRY.length + fields.getUint16(28, true);
    const extraEnd = nameEnd + fields.getUint16(30, true);
    const name = decodeName(directory.subarray(at + ENTRY.length, nameEnd));
    const [size, packedSize, headerStart] = widen(
      [24, 20, 42].map((offset) => fields.getUint32(offset, true)),
      viewOf(directory.subarray(nameEnd, extraEnd)),
    );
    const dataStart = skipFileHeader(read, headerStart, name);
    insist(dataStart + packedSize <= start);
    yield {
      name: joinPath(name),
      isFolder: /[/\\]$/.test(name),
      encrypted: (fields.getUint16(8, true) & 1) === 1,
      method: fields.getUint16(10, true),
      checksum: fields.getUint32(16, true),
      size,
      packedSize,
      dataStart,
    };
    at = extraEnd + fields.getUint16(32, true);
  }
  insist(found % COUNT_WRAPS_AT === count % COUNT_WRAPS_AT);
}

function findDirectory(
  read: ReadBytes,
  zipSize: number,
): { start: number; length: number; count: number } {
  const tailLength = Math.min(zipSize, ZIP64_LOCATOR.length + END.length + END.longestComment);
  const tail = viewOf(read(zipSize - tailLength, tailLength));
  let at = tailLength - END.length;
  while (tail.getUint32(at, true) !== END.signature) at--;

  const locator = at - ZIP64_LOCATOR.length;
  if (locator >= 0 && tail.getUint32(locator, true) === ZIP64_LOCATOR.signature) {
    const end = record(read(uint64(tail, locator + 8), ZIP64_END.length), ZIP64_END.signature);
    return { count: uint64(end, 32), length: uint64(end, 40), start: uint64(end, 48) };
  }
  const length = tail.getUint32(at + 12, true);
  const start = tail.getUint32(at + 16, true);
  // Otherwise this is the end of a zip inside the zip, and the outer one was cut short.
  insist(start + length === zipSize - tailLength + at);
  return { count: tail.getUint16(at + 10, true), length, start };
}

/** Numbers too large for their four bytes are kept, in order, in an extra field. */
function widen(numbers: number[], extras: DataView): number[] {
  if (!numbers.includes(SEE_ZIP64)) return numbers;
  let at = 0;
  while (extras.getUint16(at, true) !== ZIP64_EXTRA) at += 4 + extras.getUint16(at + 2, true);
  let taken = 0;
  return numbers.map((value) =>
    value === SEE_ZIP64 ? uint64(extras, at + 4 + 8 * taken++) : value,
  );
}

/** No checksum covers a name, but each is stored twice, and the two must agree. */
function skipFileHeader(read: ReadBytes, start: number, name: string): number {
  const header = record(read(start, FILE_HEADER.length), FILE_HEADER.signature);
  const nameStart = start + FILE_HEADER.length;
  const nameLength = header.getUint16(26, true);
  insist(joinPath(decodeName(read(nameStart, nameLength))) === joinPath(name));
  return nameStart + nameLength + header.getUint16(28, true);
}

/** Windows writes names in the local code page. Byte for byte, different names stay different. */
function decodeName(bytes: Uint8Array): string {
  const name = strFromU8(bytes);
  return name.includes('\ufffd') ? strFromU8(bytes, true) : name;
}

function record(bytes: Uint8Array, signature: number): DataView {
  const view = viewOf(bytes);
  insist(view.getUint32(0, true) === signature);
  return view;
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** A `RangeError` is also what a `DataView` throws when a damaged offset points outside it. */
export function insist(isSound: boolean): void {
  if (!isSound) throw new RangeError('The zip contradicts itself.');
}
