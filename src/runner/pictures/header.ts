// What a picture file says of itself, which is read before any room is made for its pixels.
import { buf as crcOf } from 'crc-32';
import { strFromU8 } from 'fflate';
import type { Size } from '../../games/core/geometry';

const PNG_SIGNATURE_BYTES = 8;
const JPEG_START_OF_SCAN = '\xff\xda';
const JPEG_END = '\xff\xd9';

export interface Header extends Size {
  /** A decoder shows as much as there is of a file that is cut short or garbled, and says nothing. */
  isWhole: boolean;
}

/** Goes by the content, whatever the file is called. Gives none for any other format. */
export function readHeader(bytes: Uint8Array): Header | undefined {
  const text = strFromU8(bytes, true);
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const sized = (width: number, height: number, isWhole: boolean): Header => ({
    width,
    height,
    isWhole,
  });
  const little = (at: number): number => view.getUint32(at, true);
  try {
    if (text.startsWith('\x89PNG'))
      return sized(view.getUint32(16), view.getUint32(20), isWholePng(bytes, view, text));
    if (text.startsWith('GIF8')) return sized(little(6) & 0xffff, little(6) >>> 16, true);
    if (text.startsWith('BM'))
      return sized(little(18), Math.abs(little(22) | 0), little(2) <= bytes.length);
    if (text.startsWith('\xff\xd8')) {
      const at = jpegFrame(view);
      const isWhole = text.includes(JPEG_END, text.indexOf(JPEG_START_OF_SCAN, at));
      return sized(view.getUint16(at + 7), view.getUint16(at + 5), isWhole);
    }
    if (!text.startsWith('WEBPVP8', 8)) return undefined;
    const isWhole = little(4) + 8 <= bytes.length;
    if (text[15] === 'X')
      return sized((little(24) & 0xffffff) + 1, (little(26) >>> 8) + 1, isWhole);
    if (text[15] === 'L')
      return sized((little(21) & 0x3fff) + 1, ((little(21) >> 14) & 0x3fff) + 1, isWhole);
    return sized(little(26) & 0x3fff, (little(26) >> 16) & 0x3fff, isWhole);
  } catch {
    // The file ended too soon.
    return sized(0, 0, false);
  }
}

/** Whether the chunks reach their end, and those that hold the pixels match their checksums. */
function isWholePng(bytes: Uint8Array, view: DataView, text: string): boolean {
  for (let at = PNG_SIGNATURE_BYTES; !text.startsWith('IEND', at + 4);) {
    const end = at + 8 + view.getUint32(at);
    const checksum = view.getInt32(end);
    if (text.startsWith('IDAT', at + 4) && crcOf(bytes.subarray(at + 4, end)) !== checksum)
      return false;
    at = end + 4;
  }
  return true;
}

/** Steps over a JPEG's segments to the one that holds its size. */
function jpegFrame(view: DataView): number {
  for (let at = 2; ;) {
    const marker = view.getUint8(at + 1);
    if (view.getUint8(at) !== 0xff || marker === 0xff) at++;
    else if (marker >> 4 === 0xc && ![0xc4, 0xc8, 0xcc].includes(marker)) return at;
    else at += 2 + view.getUint16(at + 2);
  }
}
