import { maxBy, sortBy } from 'es-toolkit';
import type { Counter } from './counter';
import { once } from './once';
import { shapeCounters } from './shapeCounters';
import type { Side, View } from './sight';
import { textCounters } from './textCounters';
import { onBallsPath } from './trail';

const SAYS_LIVES = /li[fv]e|heart|health|\bhp\b|chance|tries/i;
/** A pair is looked for among this many of the likeliest counters. */
const SHORTLIST = 40;
/** Counters nearer than this in x are one above the other. */
const STACKED = 40;
/** A gauge's steps may be uneven by this share of a life, from rounding. */
const GAUGE_ROUNDING = 0.15;

export type LifeCounts = Record<Side, number>;

/** How to read this sketch's lives. */
export interface Lives {
  labels: Record<Side, string>;
  /** Both players' lives, or nothing if they are not on show. */
  read(view: View): LifeCounts | undefined;
  /** Whether even one player's lives are on show. */
  areShowing(view: View): boolean;
}

/** What was seen of one rally: twice or more in play, and once in the pause after it. */
export interface RallyViews {
  inPlay: View[];
  pause?: View;
}

interface Candidate {
  counter: Counter;
  /** How much of the counter's value is one life. */
  unit: number;
  start: number;
  falls: boolean;
  saysLives: boolean;
  score: number;
}

/** The ball may pass over a count, and that takes no life. */
const withoutBall = once((view: View): View => {
  const passing = new Set(onBallsPath(view));
  const shapes = view.picture.shapes.filter((shape) => !passing.has(shape));
  return { ...view, picture: { ...view.picture, shapes } };
});

const countersIn = once((view: View): Counter[] =>
  [...textCounters(withoutBall(view)), ...shapeCounters(withoutBall(view))].map((counter) => ({
    ...counter,
    read: (later) => counter.read(withoutBall(later)),
  })),
);

/**
 * Picks the two counters that are the players' lives, by their labels and by how they change over
 * some games. A score, a clock or a speed read-out does not start above zero and step down.
 */
export function findLives(games: RallyViews[][], hasOneLife: boolean): Lives | undefined {
  const first = games[0]?.[0];
  // Some sketches show the lives only while play waits.
  for (const view of [first?.inPlay[0], first?.pause]) {
    if (!view) continue;
    const candidates = countersIn(view).flatMap((counter) => weigh(counter, view, games) ?? []);
    const shortlist = sortBy(candidates, [({ score }) => -score]).slice(0, SHORTLIST);
    const pairs = shortlist.flatMap((a, i) => shortlist.slice(i + 1).map((b) => [a, b]));
    const best = maxBy(
      pairs.filter(([a, b]) => canBePair(a, b, hasOneLife)),
      ([a, b]) => a.score + b.score + (areTwins(a, b) ? 3 : 0),
    );
    if (best) return livesOf(...leftThenRight(best[0], best[1]));
  }
  return undefined;
}

function weigh(counter: Counter, first: View, games: RallyViews[][]): Candidate | undefined {
  const start = counter.read(first) ?? 0;
  const valuesIn = (views: (View | undefined)[]): number[] =>
    views.flatMap((view) => (view && counter.read(view)) ?? []);
  const changes = games.flatMap((game) =>
    changesIn(valuesIn(game.flatMap(({ inPlay, pause }) => [inPlay[0], pause]))),
  );
  const isRestless = games.flat().some(({ inPlay }) => {
    const values = inPlay.map((view) => counter.read(view));
    return values.some((value) => value !== values[0]);
  });
  const saysLives = SAYS_LIVES.test(counter.label);
  const falls = changes.some((change) => change < 0);
  const rises = changes.some((change) => change > 0);
  if (isRestless && !saysLives) return undefined;

  const unit = counter.kind === 'gauge' ? -Math.max(...changes) : 1;
  const isWhole = (value: number): boolean =>
    Math.abs(value / unit - Math.round(value / unit)) <= GAUGE_ROUNDING;
  if (counter.kind === 'gauge' && (!falls || rises || !changes.every(isWhole))) return undefined;
  if (!isWhole(start) || start < 1) return undefined;

  const stepsByOne = falls && changes.every((change) => Math.round(change / unit) === -1);
  const points = [
    [falls, 5],
    [stepsByOne && counter.kind !== 'gauge', 2],
    [rises, -3],
    [saysLives, 2],
    [!!counter.owner, 1],
    [counter.kind === 'number', 1],
  ] as const;
  const score = points.reduce((sum, [holds, worth]) => sum + (holds ? worth : 0), 0);
  return {
    counter,
    unit,
    start: Math.round(start / unit),
    falls: falls && !rises,
    saysLives,
    score,
  };
}

function changesIn(values: number[]): number[] {
  return values
    .slice(1)
    .flatMap((value, i) => (Math.abs(value - values[i]) < 0.01 ? [] : value - values[i]));
}

function canBePair(a: Candidate, b: Candidate, hasOneLife: boolean): boolean {
  const [one, other] = [a.counter, b.counter];
  if (one.style !== other.style || (one.x === other.x && one.y === other.y)) return false;
  // In "Player One: 2 of 3" both numbers are one player's.
  if (
    one.owner &&
    one.owner === other.owner &&
    one.label === other.label &&
    one.y === other.y &&
    Math.abs(one.x - other.x) < 2 * STACKED
  )
    return false;
  if ((a.falls && b.falls) || (a.saysLives && b.saysLives)) return true;
  const areNamed = !!one.owner && !!other.owner && one.kind === 'number';
  return areTwins(a, b) && (a.falls || b.falls || areNamed || (hasOneLife && a.start === 1));
}

function areTwins(a: Candidate, b: Candidate): boolean {
  return a.start === b.start && a.counter.kind === b.counter.kind;
}

/** A label says whose a counter is. Failing that, Player One's is on the left, or on top. */
function leftThenRight(a: Candidate, b: Candidate): [Candidate, Candidate] {
  const [one, other] = [a.counter, b.counter];
  const isStacked = Math.abs(one.x - other.x) < STACKED && one.y !== other.y;
  const isFirstByPlace = isStacked ? one.y < other.y : one.x < other.x;
  const isFirstByName = one.owner === 'left' || other.owner === 'right';
  return (one.owner === other.owner ? isFirstByPlace : isFirstByName) ? [a, b] : [b, a];
}

function livesOf(left: Candidate, right: Candidate): Lives {
  const valuesIn = (view: View): (number | undefined)[] =>
    [left, right].map(({ counter, unit }) => {
      const value = counter.read(view);
      return value === undefined ? undefined : Math.round(value / unit);
    });
  return {
    labels: { left: left.counter.label, right: right.counter.label },
    areShowing: (view) => valuesIn(view).some((value) => value !== undefined),
    read(view) {
      const values = valuesIn(view);
      const missing = values.filter((value) => value === undefined).length;
      // No marks at all, beside the other player's, is no lives left.
      if (missing > (left.counter.kind === 'number' ? 0 : 1)) return undefined;
      return { left: values[0] ?? 0, right: values[1] ?? 0 };
    },
  };
}
