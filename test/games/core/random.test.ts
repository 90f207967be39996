import fc from 'fast-check';
import { Random } from '../../../src/games/core/random';
import { anySeed, check } from '../../support/properties';

test("gives Processing's numbers after randomSeed(42)", () => {
  const random = new Random(42);
  expect(random.between(3, 10)).toBe(Math.fround(8.092945));
  expect(random.between(-10, -3)).toBe(Math.fround(-9.617344));
});

test("follows java.util.Random's formula for any seed", () => {
  check(
    fc.property(fc.maxSafeInteger(), (seed) => {
      const random = new Random(seed);
      let state = BigInt.asUintN(48, BigInt(seed) ^ 0x5deece66dn);
      for (let i = 0; i < 50; i++) {
        state = BigInt.asUintN(48, state * 0x5deece66dn + 11n);
        expect(random.next()).toBe(Number(state >> 24n) / 2 ** 24);
      }
    }),
  );
});

test('an empty or backwards range gives its low end and uses up no number', () => {
  const random = new Random(1);
  expect([random.between(10, 3), random.between(5, 5)]).toEqual([10, 5]);
  expect(random.next()).toBe(new Random(1).next());
});

test('never gives the high end, even where rounding would', () => {
  check(
    fc.property(anySeed, (seed) => {
      expect(new Random(seed).between(16777214, 16777216)).toBeLessThan(16777216);
    }),
  );
});

test('picks every choice, and flips both ways', () => {
  const random = new Random(3);
  const many = (draw) => new Set(Array.from({ length: 60 }, draw));
  expect(many(() => random.pick(['a', 'b', 'c']))).toEqual(new Set(['a', 'b', 'c']));
  expect(many(() => random.coinFlip())).toEqual(new Set([true, false]));
});
