import CRC32 from 'crc-32';
import { Inflate } from 'fflate';
import { SketchError } from '../source/sketchError';
import { type ReadBytes, readerOf, type StoredFile } from './storedFile';
import { insist, readDirectory, type ZipEntry } from './zipDirectory';

const STORED = 0;
const DEFLATED = 8;
/** Small, since one byte may unpack to a thousand before we can look at the size again. */
const CHUNK_BYTES = 16 * 1024;
const ADVICE = 'Compress the sketch folder again, as a plain zip.';

/** What a zip holds, with paths under the zip's own. Each is unpacked, in memory, when opened. */
export function* entriesInZip(zip: StoredFile): Generator<StoredFile & { isFolder: boolean }> {
  const read = zip.open();
  try {
    for (const entry of readDirectory(read, zip.size)) {
      const { size, isFolder } = entry;
      const path = `${zip.path}/${entry.name}`;
      yield {
        path,
        size,
        isFolder,
        open: () => readerOf(unpack(read, entry, path)),
        peek: (length) => peek(read, entry, length),
      };
    }
  } catch {
    throw new SketchError('submission', `${zip.path} is damaged, or is not a zip. ${ADVICE}`);
  }
}

function unpack(read: ReadBytes, entry: ZipEntry, path: string): Uint8Array {
  const refusal = (why: string): Error =>
    new SketchError('submission', `${path} ${why}. ${ADVICE}`);
  if (entry.encrypted) throw refusal('is locked with a password');
  if (entry.method !== STORED && entry.method !== DEFLATED) {
    throw refusal('is compressed by a method that we cannot read');
  }
  try {
    const bytes =
      entry.method === STORED ? read(entry.dataStart, entry.size) : inflate(read, entry);
    insist(CRC32.buf(bytes) >>> 0 === entry.checksum);
    return bytes;
  } catch {
    throw refusal('is damaged');
  }
}

/** Never makes more than the size that the entry declares, which is what the limits have seen. */
function inflate(read: ReadBytes, { dataStart, packedSize, size }: ZipEntry): Uint8Array {
  const bytes = new Uint8Array(size);
  let filled = 0;
  const inflater = new Inflate((chunk) => {
    bytes.set(chunk, filled); // Throws if there is no room.
    filled += chunk.length;
  });
  // Packing never doubles a file, so what lies beyond that is not worth reading.
  const end = Math.min(packedSize, 2 * size + CHUNK_BYTES);
  for (let at = 0; at < end && filled < size; at += CHUNK_BYTES) {
    const length = Math.min(CHUNK_BYTES, end - at);
    inflater.push(read(dataStart + at, length), at + length === end);
  }
  return bytes;
}

function peek(read: ReadBytes, entry: ZipEntry, length: number): Uint8Array {
  const packed = read(entry.dataStart, Math.min(entry.packedSize, CHUNK_BYTES));
  let start = packed;
  if (entry.method === DEFLATED) new Inflate((chunk) => (start = chunk)).push(packed);
  return start.subarray(0, length);
}
