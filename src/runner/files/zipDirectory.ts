// The table of contents at the end of a zip. The libraries that read it either are not synchronous
// or need the whole zip in memory, and a class's may be gigabytes. Offsets are those of APPNOTE.TXT.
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
const UNICODE_NAME_EXTRA = { id: 0x7075, nameStart: 5 };
/** The characters from 128 up, in the code page that the format gives to names that are not UTF-8. */
const CODE_PAGE_437 =
  'ÇüéâäàåçêëèïîìÄÅÉæÆôöòûùÿÖÜ¢£¥₧ƒáíóúñÑªº¿⌐¬½¼¡«»░▒▓│┤╡╢╖╕╣║╗╝╜╛┐└┴┬├─┼╞╟╚╔╩╦╠═╬╧╨╤╥╙╘╒╓╫╪┘┌█▄▌▐▀αßΓπΣσµτΦΘΩδ∞φε∩≡±≥≤⌠⌡÷≈°∙·√ⁿ²■\u00a0';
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
    const extras = directory.subarray(nameEnd, extraEnd);
    const [size, packedSize, headerStart] = widen(
      [24, 20, 42].map((offset) => fields.getUint32(offset, true)),
      extras,
    );
    const dataStart = skipFileHeader(read, headerStart, name);
    insist(dataStart + packedSize <= start);
    yield {
      name: joinPath(unicodeName(extras) ?? name),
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
function widen(numbers: number[], extras: Uint8Array): number[] {
  if (!numbers.includes(SEE_ZIP64)) return numbers;
  const wide = viewOf(extraField(extras, ZIP64_EXTRA) ?? new Uint8Array());
  let taken = 0;
  return numbers.map((value) => (value === SEE_ZIP64 ? uint64(wide, 8 * taken++) : value));
}

function extraField(extras: Uint8Array, id: number): Uint8Array | undefined {
  const view = viewOf(extras);
  for (let at = 0; at + 4 <= extras.length;) {
    const end = at + 4 + view.getUint16(at + 2, true);
    if (view.getUint16(at, true) === id) return extras.subarray(at + 4, end);
    at = end;
  }
  return undefined;
}

/** WinZip and WinRAR write a name in the local code page, and again here in UTF-8. */
function unicodeName(extras: Uint8Array): string | undefined {
  const field = extraField(extras, UNICODE_NAME_EXTRA.id);
  return (field && strFromU8(field.subarray(UNICODE_NAME_EXTRA.nameStart))) || undefined;
}

/** No checksum covers a name, but each is stored twice, and the two must agree. */
function skipFileHeader(read: ReadBytes, start: number, name: string): number {
  const header = record(read(start, FILE_HEADER.length), FILE_HEADER.signature);
  const nameStart = start + FILE_HEADER.length;
  const nameLength = header.getUint16(26, true);
  insist(joinPath(decodeName(read(nameStart, nameLength))) === joinPath(name));
  return nameStart + nameLength + header.getUint16(28, true);
}

/** Windows writes names in its old code page. A Mac writes UTF-8, and does not set the flag for it. */
function decodeName(bytes: Uint8Array): string {
  const name = strFromU8(bytes);
  if (!name.includes('\ufffd')) return name;
  return Array.from(bytes, (byte) => CODE_PAGE_437[byte - 128] ?? String.fromCharCode(byte)).join(
    '',
  );
}

function record(bytes: Uint8Array, signature: number): DataView {
  const view = viewOf(bytes);
  insist(view.getUint32(0, true) === signature);
  return view;
}

function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
}

function uint64(view: DataView, at: number): number {
  return Number(view.getBigUint64(at, true));
}

/** A `RangeError` is also what a `DataView` throws when a damaged offset points outside it. */
export function insist(isSound: boolean): void {
  if (!isSound) throw new RangeError('The zip contradicts itself.');
}
