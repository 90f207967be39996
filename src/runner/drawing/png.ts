import { buf as crcOf } from 'crc-32';
import { strToU8, zlibSync } from 'fflate';
import { pixelsOf } from './paint';
import type { Picture } from './shapes';

const PNG_SIGNATURE = [137, 80, 78, 71, 13, 10, 26, 10];
/** Eight bits each of red, green, blue and alpha, and no interlacing. */
const PIXEL_FORMAT = [8, 6, 0, 0, 0];

const fourBytes = (value: number): number[] =>
  [24, 16, 8, 0].map((shift) => (value >>> shift) & 255);

function chunk(name: string, data: Iterable<number>): number[] {
  const body = [...strToU8(name), ...data];
  return [...fourBytes(body.length - name.length), ...body, ...fourBytes(crcOf(body))];
}

/** A browser's worker can make a PNG only by promise, and a report or a sketch cannot wait. */
export function toPng(picture: Picture): Uint8Array {
  const { width, height } = picture;
  const pixels = pixelsOf(picture);
  // Each row starts with a 0, which says that it is stored as it is.
  const rows = new Uint8Array((4 * width + 1) * height);
  for (let y = 0; y < height; y++) {
    rows.set(pixels.subarray(4 * width * y, 4 * width * (y + 1)), (4 * width + 1) * y + 1);
  }
  return Uint8Array.from([
    ...PNG_SIGNATURE,
    ...chunk('IHDR', [...fourBytes(width), ...fourBytes(height), ...PIXEL_FORMAT]),
    ...chunk('IDAT', zlibSync(rows)),
    ...chunk('IEND', []),
  ]);
}
