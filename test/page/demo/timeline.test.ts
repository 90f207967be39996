import fc from 'fast-check';
import { TimelineScale } from '../../../src/page/demo/timeline';
import { check } from '../../support/properties';

const FIVE_MINUTES = 18_000;
const RALLY = 120;
const scaleOf = (frames, length) =>
  new TimelineScale(
    frames.map((frame) => ({ frame })),
    length,
  );

test.each([
  ['before', FIVE_MINUTES, 0, 0.4],
  ['after', 0, FIVE_MINUTES, 0.15],
  ['on both sides of', FIVE_MINUTES, FIVE_MINUTES, 0.15],
])('five minutes of waiting %s a rally leave it room', (_, before, after, share) => {
  const length = before + RALLY + after;
  const scale = scaleOf([before], length);
  const room = scale.placeOf(before + RALLY) - scale.placeOf(before);
  expect(room / scale.placeOf(length)).toBeGreaterThan(share);
});

test('each place has its own frame, and each frame near an input has its own place', () => {
  check(
    fc.property(fc.array(fc.nat(20_000)), (numbers) => {
      const frames = numbers.sort((a, b) => a - b);
      const scale = scaleOf(frames, 20_000);
      for (const frame of [0, 20_000, ...frames.flatMap((each) => [each, each + 30])]) {
        expect(scale.frameAt(scale.placeOf(frame))).toBe(frame);
      }
      for (let place = 0; place < scale.placeOf(20_000); place += 97) {
        expect(scale.placeOf(scale.frameAt(place))).toBe(place);
      }
    }),
  );
});
