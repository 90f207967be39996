import type { Random } from '../../core/random';
import { cellOf, isOnBoard, squareAt, type Square } from './board';
import { squaresMarked, type Chart } from './chart';
import { densityMap } from './density';

/** Picks an untried square. It has no memory, so a rewind or a replay cannot confuse it. */
export type Strategy = (chart: Chart, random: Random) => Square;

const DIRECTIONS = [
  [1, 0],
  [-1, 0],
  [0, 1],
  [0, -1],
];

/** One of the untried squares that have the highest score. */
function pickBest(chart: Chart, random: Random, score: (square: Square) => number): Square {
  const untried = squaresMarked('untried', chart);
  const scores = untried.map(score);
  const best = Math.max(...scores);
  return random.pick(untried.filter((_, i) => scores[i] === best));
}

/** How many hits lie in a straight line from this square, in its best direction. */
function hitsInLine(square: Square, { marks }: Chart): number {
  const { column, row } = cellOf(square);
  const counts = DIRECTIONS.map(([right, down]) => {
    for (let steps = 1; ; steps++) {
      const cell = { column: column + right * steps, row: row + down * steps };
      if (!isOnBoard(cell) || marks[squareAt(cell)] !== 'hit') return steps - 1;
    }
  });
  return Math.max(...counts);
}

/** Every ship covers a dark square of a chessboard, so a hunt can leave the light ones out. */
function isDark(square: Square): boolean {
  const { column, row } = cellOf(square);
  return (column + row) % 2 === 0;
}

const fireAtRandom: Strategy = (chart, random) => random.pick(squaresMarked('untried', chart));

/** Hunts on the dark squares until it hits, and then follows the longest line of hits. */
const huntAndTarget: Strategy = (chart, random) =>
  pickBest(chart, random, (square) => hitsInLine(square, chart) || (isDark(square) ? 0 : -1));

const fireByDensity: Strategy = (chart, random) => {
  const map = densityMap(chart);
  return pickBest(chart, random, (square) => map[square]);
};

export const STRATEGIES = { random: fireAtRandom, hunt: huntAndTarget, density: fireByDensity };
export type StrategyName = keyof typeof STRATEGIES;

export function isStrategyName(value: unknown): value is StrategyName {
  return typeof value === 'string' && Object.hasOwn(STRATEGIES, value);
}
