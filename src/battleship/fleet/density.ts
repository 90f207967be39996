import { ALL_SQUARES } from './board';
import type { Chart } from './chart';
import { allBerths } from './ships';

const HIT_WEIGHT = 30;

/** For each square, about how likely it is that a shot there would hit. */
export function densityMap({ marks, lengthsAfloat }: Chart): number[] {
  const map = ALL_SQUARES.map(() => 0);
  for (const length of lengthsAfloat) {
    for (const berth of allBerths(length)) {
      let weight = 1;
      for (const square of berth) {
        if (marks[square] === 'hit') weight *= HIT_WEIGHT;
        else if (marks[square] !== 'untried') weight = 0;
      }
      for (const square of berth) if (marks[square] === 'untried') map[square] += weight;
    }
  }
  const total = map.reduce((a, b) => a + b, 0);
  return map.map((weight) => weight / total);
}
