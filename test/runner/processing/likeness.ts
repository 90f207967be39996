import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { CASES } from '../play';

type Pixels = { width: number; height: number; data: ArrayLike<number> };

/** A level may be this far outside the range of the levels round the same place in the other picture. */
const TOLERANCE = 40;
/** Letters have other shapes in another font. */
const MOST_WRONG = { shapes: 0.001, text: 0.015 };

/** The share of one picture's pixels that no smoothing of the other's edges could give. */
function shareWrong(picture: Pixels, other: Pixels) {
  const { width, height } = picture;
  const level = ({ data }, x, y, channel) => data[4 * (y * width + x) + channel];
  const around = (at, size) => [Math.max(at - 1, 0), at, Math.min(at + 1, size - 1)];
  let wrong = 0;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const isOff = (channel) => {
        const near = around(y, height).flatMap((j) =>
          around(x, width).map((i) => level(other, i, j, channel)),
        );
        const own = level(picture, x, y, channel);
        return own < Math.min(...near) - TOLERANCE || own > Math.max(...near) + TOLERANCE;
      };
      if ([0, 1, 2].some(isOff)) wrong++;
    }
  }
  return wrong / (width * height);
}

export function expectLikeRecording(ours: Pixels, caseName: string, hasText: boolean) {
  const theirs = PNG.sync.read(readFileSync(join(CASES, caseName, 'expected.png')));
  expect([ours.width, ours.height]).toEqual([theirs.width, theirs.height]);
  const mostWrong = hasText ? MOST_WRONG.text : MOST_WRONG.shapes;
  expect(shareWrong(ours, theirs)).toBeLessThan(mostWrong);
  expect(shareWrong(theirs, ours)).toBeLessThan(mostWrong);
}
