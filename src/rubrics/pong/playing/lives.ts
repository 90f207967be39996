import { maxBy, memoize, sumBy } from 'es-toolkit';
import type { Seen, Snapshot } from '../../../checks';
import { countersIn, type Counter } from '../seeing/counters';
import { bySide, distance, OPPOSITE, SIDES, type Side } from '../seeing/court';
import { gapOf } from '../seeing/flight';
import type { Round } from './match';

/** A count that starts higher is a length, or a percentage, and goes down in larger steps. */
const MOST_LIVES = 10;
/** In pixels: a heart may bob this far. What goes further is drifting scenery. */
const SWAY = 12;

/** One miss, with pictures of the lives before it and after it. */
export interface Toll {
  round: Round;
  side: Side;
  before: Snapshot[];
  after: Snapshot[];
}

/** One player's lives. */
export interface Gauge extends Omit<Counter, 'shapes' | 'value'> {
  start: number;
  /** The most that any of the pictures shows, since a count may blink. NaN if there is none. */
  read(pictures: Snapshot[]): number;
  shapesIn(picture: Snapshot): Seen[];
}

export interface Lives extends Record<Side, Gauge> {
  tolls: Toll[];
  /** Whether each miss that was seen took one from the right player. */
  isSound: boolean;
  areHiddenInPlay: boolean;
}

/** Late in the rally, when any change to the count has settled, and before the next. */
export function picturesOf({ game, served }: Round): Snapshot[] {
  const samples = game.flight.filter(
    (sight) => sight.fresh && !sight.isShaken && SIDES.every((side) => gapOf(sight, side) > 0),
  );
  return samples.length > 0 ? samples.slice(-2).map(({ picture }) => picture) : [served.picture];
}

export function tollsInPlay(rounds: Round[]): Toll[] {
  return rounds.flatMap((next) => {
    const round = next.earlier;
    return round?.missedBy
      ? { round, side: round.missedBy, before: picturesOf(round), after: picturesOf(next) }
      : [];
  });
}

/** Whether a miss took one life from the right player. Undefined if it showed nothing either way. */
export function isRight(
  pair: Record<Side, Gauge>,
  { side, before, after }: Toll,
): boolean | undefined {
  const [own, other] = [side, OPPOSITE[side]].map(
    (whose) => pair[whose].read(before) - pair[whose].read(after),
  );
  // What follows the last life is the ending's business.
  const isSpent =
    SIDES.some((whose) => pair[whose].read(before) <= 0) ||
    (pair[side].read(before) === 1 && own < 0);
  return Number.isNaN(own + other) || isSpent ? undefined : own === 1 && other === 0;
}

/** The lives are the two counters that best keep step with the misses. */
export function findLives(rounds: Round[], opening: Snapshot): Lives | undefined {
  const inPlay = bestPair(picturesOf(rounds[0]), tollsInPlay(rounds), false);
  if (inPlay?.isSound && inPlay.tolls.length > 0) return inPlay;

  const inPauses = rounds.flatMap((round) => {
    const before = [round.earlier?.pause.picture ?? opening];
    const isLast = !round.after.isFlying && (round.earlier || round.keys.length === 0);
    return round.missedBy && !isLast
      ? { round, side: round.missedBy, before, after: [round.pause.picture] }
      : [];
  });
  const paused = bestPair([opening], inPauses, !inPlay);
  const isBetter = paused?.isSound && paused.tolls.length > 0 && !inPlay?.tolls.length;
  if (isBetter) return paused;
  return inPlay?.tolls.some((toll) => mayBeFigure(inPlay, toll)) ? undefined : inPlay;
}

/** The shapes that stand still in the first pictures, and are not in the last of the others. */
export function standingOnlyIn(pictures: Snapshot[], others: Snapshot[], { round }: Toll): Seen[] {
  const [first, last = first] = pictures;
  const moved = new Set(last.without(first));
  const isPaddle = ({ x }: Seen): boolean =>
    SIDES.some((side) => Math.abs(x - (round.served.cast[side]?.x ?? NaN)) < SWAY);
  return last
    .without(others[others.length - 1])
    .filter(
      (shape) =>
        !moved.has(shape) &&
        !isPaddle(shape) &&
        shape.kind !== 'text' &&
        shape.kind !== 'background',
    );
}

/** A row of marks gains nothing new at a miss. If it seems to, they may be a digit's strokes. */
function mayBeFigure(lives: Lives, toll: Toll): boolean {
  if (lives.left.isNumber || lives.left.label) return false;
  const marks = [...toll.before, ...toll.after].flatMap((picture) =>
    SIDES.flatMap((side) => lives[side].shapesIn(picture)),
  );
  const isAtMark = (shape: Seen): boolean =>
    marks.some((mark) => distance(mark, shape) <= Math.min(mark.width, mark.height));
  return !standingOnlyIn(toll.after, toll.before, toll).every(isAtMark);
}

function areMarksInStep(pair: Record<Side, Gauge>, tolls: Toll[]): boolean {
  return (
    SIDES.every(
      (side) =>
        !pair[side].isNumber && tolls.some((toll) => toll.side === side && isRight(pair, toll)),
    ) && tolls.every((toll) => isRight(pair, toll) !== false)
  );
}

function bestPair(first: Snapshot[], tolls: Toll[], areHiddenInPlay: boolean): Lives | undefined {
  const gauges = gaugesIn(first, tolls);
  const isLikely = (gauge: Gauge): boolean => {
    const drops = tolls.map(({ before, after }) => gauge.read(before) - gauge.read(after));
    const rises = drops.filter((drop) => drop < 0).length;
    return (
      gauge.isLabelled || tolls.length === 0 || drops.filter((drop) => drop > 0).length > 2 * rises
    );
  };
  const likely = new Set(gauges.filter(isLikely));
  const pairs = [...likely].flatMap((one) =>
    gauges
      .filter((other) => other !== one && other.start === one.start)
      .filter(
        (other) => tolls.length > 0 || (one.named ?? one.half) !== (other.named ?? other.half),
      )
      .flatMap((other) => [
        { left: one, right: other },
        { left: other, right: one },
      ])
      // Each player may have marks of their own. Such a pair can earn the row, but never lose it.
      .filter((pair) => pair.left.style === pair.right.style || areMarksInStep(pair, tolls))
      .filter(({ left, right }) =>
        left.named && left.named !== right.named
          ? left.named === 'left'
          : left.half === 'left' || right.half === 'right',
      ),
  );
  // The 3 of "2/3" is labelled too, but no miss moves it.
  const falls = (gauge: Gauge): boolean =>
    tolls.some(({ before, after }) => gauge.read(before) > gauge.read(after));
  const scoreOf = (pair: Record<Side, Gauge>): number =>
    sumBy(tolls, (toll) => ({ true: 4, false: -1, undefined: -2 })[`${isRight(pair, toll)}`]) +
    sumBy(
      SIDES,
      (side) =>
        Number(pair[side].isLabelled) +
        Number(pair[side].isNumber) / 2 +
        Number(likely.has(pair[side])) / 4,
    );
  const isTwoSided = SIDES.every((side) => tolls.some((toll) => toll.side === side));
  const preferences = [
    (pair: Gauge[]) => pair.every(({ isLabelled }) => isLabelled) && pair.some(falls),
    (pair: Gauge[]) => isTwoSided && pair.every((gauge) => likely.has(gauge) && falls(gauge)),
  ];
  const preferred = preferences.reduce((all, isPreferred) => {
    const some = all.filter(({ left, right }) => isPreferred([left, right]));
    return some.length > 0 ? some : all;
  }, pairs);
  const best = maxBy(preferred, scoreOf);
  if (!best) return undefined;
  const telling = tolls.filter((toll) => isRight(best, toll) !== undefined);
  return {
    ...bySide((side) => best[side]),
    tolls: telling,
    areHiddenInPlay,
    isSound: telling.every((toll) => isRight(best, toll)),
  };
}

/** The counters that stand still in the first pictures, and could be a number of lives. */
export function gaugesIn(first: Snapshot[], tolls: Toll[]): Gauge[] {
  return [...countersIn(first[first.length - 1])].flatMap(([key, counter]) => {
    const valueIn = (picture: Snapshot): number =>
      countersIn(picture).get(key)?.value() ?? (counter.isNumber ? -Infinity : 0);
    const valueOf = memoize((pictures: Snapshot[]) => Math.max(...pictures.map(valueIn)));
    if (!first.every((picture) => countersIn(picture).has(key))) return [];
    const full = valueOf(first);
    if (full < 1 || first.some((picture) => valueIn(picture) !== full)) return [];
    const marksThen = counter.isNumber ? [] : (countersIn(first[0]).get(key)?.shapes() ?? []);
    const hasStayed = (mark: Seen): boolean =>
      counter.shapes().some((now) => distance(now, mark) <= Math.max(now.height, SWAY));
    if (!marksThen.every(hasStayed)) return [];

    const isScaled = full > MOST_LIVES || counter.style === 'bar';
    const lower = isScaled
      ? tolls.map(({ after }) => valueOf(after)).filter((value) => value < full && value > 0)
      : [];
    const start = isScaled ? Math.round(full / (full - Math.max(...lower))) : full;
    if (!Number.isInteger(start) || start < 1) return [];
    const read = (pictures: Snapshot[]): number =>
      valueOf(pictures) === -Infinity ? NaN : Math.round((valueOf(pictures) * start) / full);
    return {
      ...counter,
      start,
      read,
      shapesIn: (picture) => countersIn(picture).get(key)?.shapes() ?? [],
    };
  });
}
