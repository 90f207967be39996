import { groupBy } from 'es-toolkit';
import type { Random } from '../../core/random';
import { ALL_SQUARES, cellOf, isOnBoard, squareAt, type Square } from './board';
import { squaresMarked, type Chart } from './board';
import { densityMap } from './density';

/** Picks an untried square. It has no memory, so a rewind or a replay cannot confuse it. */
export type Strategy = (chart: Chart, random: Random) => Square;

/** How much likelier a square off the stripe must be, to be tried first. Found by trial. */
const STRIPE_BONUS = 1.4;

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

/**
 * Which of `spacing` diagonal stripes a square is on. With two stripes, this is a chessboard.
 * A ship that is `spacing` long crosses every stripe, so a hunt needs to search only one.
 */
function stripeOf(square: Square, spacing: number): number {
  const { column, row } = cellOf(square);
  return (column + row) % spacing;
}

const fireAtRandom: Strategy = (chart, random) => random.pick(squaresMarked('untried', chart));

/** Hunts on one colour of a chessboard until it hits, and then follows the longest line of hits. */
const huntAndTarget: Strategy = (chart, random) =>
  pickBest(chart, random, (square) => hitsInLine(square, chart) || -stripeOf(square, 2));

/** Takes the likeliest square. While it hunts, it leans to the stripe with least left to search. */
const fireByDensity: Strategy = (chart, random) => {
  const map = densityMap(chart);
  if (chart.marks.includes('hit')) return pickBest(chart, random, (square) => map[square]);

  const spacing = Math.min(...chart.lengthsAfloat);
  const possible = ALL_SQUARES.filter((square) => map[square] > 0);
  const stripes = Object.values(groupBy(possible, (square) => stripeOf(square, spacing)));
  const [shortest] = stripes.sort((a, b) => a.length - b.length);
  const bonus = (square: Square): number => (shortest.includes(square) ? STRIPE_BONUS : 1);
  return pickBest(chart, random, (square) => map[square] * bonus(square));
};

export const STRATEGIES = { random: fireAtRandom, hunt: huntAndTarget, density: fireByDensity };
export type StrategyName = keyof typeof STRATEGIES;

export function isStrategyName(value: unknown): value is StrategyName {
  return typeof value === 'string' && Object.hasOwn(STRATEGIES, value);
}
