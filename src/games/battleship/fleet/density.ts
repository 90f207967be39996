import { countBy, sum } from 'es-toolkit';
import { ALL_SQUARES, squaresMarked, type Chart } from './board';
import { allBerths, type Berth } from './ships';

/** A set of the chart's hits, with one bit for each. Ships afloat can carry 12 hits at most. */
type Hits = number;

/** Somewhere that a ship could be, and the hits that it would account for there. */
interface Place {
  berth: Berth;
  hits: Hits;
}

function possiblePlaces(length: number, chart: Chart): Place[] {
  const { marks } = chart;
  const hitSquares = squaresMarked('hit', chart);
  const places: Place[] = [];
  for (const berth of allBerths(length)) {
    if (berth.some((square) => marks[square] === 'miss' || marks[square] === 'sunk')) continue;
    // A ship that lay on nothing but hits would have sunk.
    if (berth.every((square) => marks[square] === 'hit')) continue;
    const hits = sum(hitSquares.map((square, bit) => (berth.includes(square) ? 1 << bit : 0)));
    places.push({ berth, hits });
  }
  return places;
}

/** For each set of hits, in how many ways these ships can lie on just those, one ship to a hit. */
function countWays(ships: Place[][]): Map<Hits, number> {
  let ways = new Map<Hits, number>([[0, 1]]);
  for (const places of ships) {
    const withThisShip = new Map<Hits, number>();
    for (const [key, placeCount] of Object.entries(countBy(places, ({ hits }) => hits))) {
      const hits = Number(key);
      for (const [taken, wayCount] of ways) {
        if (taken & hits) continue;
        const soFar = withThisShip.get(taken | hits) ?? 0;
        withThisShip.set(taken | hits, soFar + wayCount * placeCount);
      }
    }
    ways = withThisShip;
  }
  return ways;
}

/**
 * For each square, about how likely it is that a shot there would hit. Each place for a ship counts
 * once for every way that the other ships can account for the rest of the hits. Ships that cross on
 * an untried square are counted too: leaving them out would take far longer, and change little.
 */
export function densityMap(chart: Chart): number[] {
  const ships = chart.lengthsAfloat.map((length) => possiblePlaces(length, chart));
  const allHits = (1 << squaresMarked('hit', chart).length) - 1;
  const map = ALL_SQUARES.map(() => 0);
  for (const places of ships) {
    const ways = countWays(ships.filter((other) => other !== places));
    const weights = places.map(({ hits }) => ways.get(allHits - hits) ?? 0);
    const total = sum(weights);
    places.forEach(({ berth }, i) => {
      for (const square of berth) map[square] += weights[i] / total;
    });
  }
  return map.map((chance, square) => (chart.marks[square] === 'untried' ? Math.min(chance, 1) : 0));
}
