import { groupBy, minBy, partition, sortBy, uniq } from 'es-toolkit';
import {
  cannotTell,
  colourGap,
  skip,
  type Evidence,
  type Seen,
  type Snapshot,
} from '../../../checks';
import { evidenceOf } from '../playing/game';
import type { Pong } from '../pong';
import { ROUNDING } from '../seeing/ball';
import { distance, opacityOf, unlikeness } from '../seeing/court';
import { depthOf, type Sight } from '../seeing/flight';
import { about } from '../words';

/** A trail may run this many frames behind the ball, or ahead of it. */
const LAG = 2;
/** "Clearly" smaller or fainter is at most this share. */
const CLEARLY = 0.8;
/** In pixels. */
const EXACT = 0.01;
const SAMPLES_A_RALLY = 3;

/** One frame's trail, with one circle for each of the ball's places, newest first. */
interface Trail {
  sight: Sight;
  circles: Seen[];
  /** With those that share a place. */
  count: number;
  /** In frames, from the newest circle to the oldest. */
  span: number;
  /** The canvas before the ball came by. */
  ground: Snapshot;
}

/** A shape on the ball's path: how many frames ago the ball was there, and how far off it lies. */
interface Spot {
  shape: Seen;
  age: number;
  miss: number;
}

export function judgeTrail(pong: Pong): void {
  const { trailLength } = pong.rules;
  const expected = `${trailLength - 1} to ${trailLength + 1} circles lie on the ball's latest positions, each smaller and fainter than the last.`;
  let sound: Trail | undefined;
  let wasTried = false;
  for (const { game, served } of pong.rounds()) {
    const trails = trailsIn(game.flight, trailLength, served.picture);
    if (trails.length === 0) continue;
    wasTried = true;
    const judged = trails.map((layers) =>
      minBy(
        layers.map((trail) => ({ trail, fault: faultOf(trail, trailLength) })),
        ({ fault }) => Number(!!fault),
      ),
    );
    const [bad, good] = partition(judged, (one) => !!one?.fault);
    if (good.length >= bad.length) sound ??= good[0]?.trail;
    // A trail is drawn the same way in every frame, so a lone failure is a spark that was misread.
    const worst = bad.length > good.length ? bad[0] : undefined;
    const layer = worst?.trail.sight.picture
      .without(served.picture)
      .find(({ kind, width }) => kind === 'image' && width > pong.sketch.width / 2);
    if (worst && layer && worst.trail.circles.length <= LAG)
      cannotTell(
        'The trail may be inside a picture that the sketch paints.',
        evidenceOf(game.flight, worst.trail.sight),
      );
    pong.check(expected, worst?.fault, () => (worst ? evidenceFor(worst.trail, game.flight) : {}));
  }
  if (!wasTried) skip('The ball never flew far enough to have a trail.', pong.served().evidence());
  if (sound) noteDepartures(pong, sound);
}

/** One box goes round the whole trail, since a mark on each circle would hide it. */
function evidenceFor({ sight, circles }: Trail, flight: Sight[]): Evidence {
  if (circles.length <= LAG) return evidenceOf(flight, sight);
  const [left, top] = (['left', 'top'] as const).map((edge) =>
    Math.min(...circles.map((circle) => circle[edge])),
  );
  const [right, bottom] = (['right', 'bottom'] as const).map((edge) =>
    Math.max(...circles.map((circle) => circle[edge])),
  );
  const box = {
    x: (left + right) / 2,
    y: (top + bottom) / 2,
    width: right - left,
    height: bottom - top,
  };
  return { at: sight.picture, mark: [box] };
}

/** Samples of a flight. Each is read in several ways, since a circle may have a glow round it, or a core. */
function trailsIn(flight: Sight[], length: number, ground: Snapshot): Trail[][] {
  const isClear = (sight: Sight): boolean =>
    !!sight.step?.x && !sight.isShaken && depthOf(sight) > -(sight.ball?.width ?? 0);
  const samples = flight.flatMap((sight, index) => {
    const isFull =
      index > length + LAG && flight.slice(index - length - LAG, index + 1).every(isClear);
    return sight.fresh &&
      isFull &&
      index + LAG < flight.length &&
      !isRetraced(flight.slice(index - length - LAG, index + LAG + 1))
      ? { sight, index }
      : [];
  });
  return samples.slice(0, SAMPLES_A_RALLY).map(({ sight, index }) => {
    const path = flight.slice(Math.max(index - 4 * length, 0), index + LAG + 1).reverse();
    const brought = new Set(sight.picture.without(ground));
    const near = (sight.fresh ?? []).flatMap(
      (shape) => (brought.has(shape) && spotOf(shape, path)) || [],
    );
    // Dust may lie near the path. Only a trail that rounds its places is not exactly on it.
    const exact = near.filter(({ miss }) => miss < EXACT);
    const spots = uniq(exact.map(({ age }) => age)).length > length / 3 ? exact : near;
    const byAge = Object.values(groupBy(spots, ({ age }) => age));
    // A spark that happens to lie on the old path is far from the rest.
    const end = byAge.findIndex(([{ age }], i) => i > 0 && age - byAge[i - 1][0].age > length / 4);
    const places = end < 0 ? byAge : byAge.slice(0, end);
    const readings = [(shape: Seen) => -opacityOf(shape), (shape: Seen) => -shape.width].map(
      (rank) =>
        places.map(
          (all) =>
            sortBy(all, [
              ({ miss }) => Math.round((miss / EXACT) * 2),
              ({ shape }) => rank(shape),
            ])[0],
        ),
    );
    return [...readings, withoutTraces(readings[0], places, length)].map((chosen) => ({
      sight,
      circles: chosen.map(({ shape }) => shape),
      count: places.slice(0, chosen.length).flat().length,
      span: chosen.length > 0 ? chosen[chosen.length - 1].age - chosen[0].age : 0,
      ground,
    }));
  });
}

/**
 * A ball may leave ripples or smoke exactly on its path. A trail's circle is the one most like the
 * circle before it, and what is larger and stands alone past the trail's end is no part of it.
 */
function withoutTraces([first]: Spot[], places: Spot[][], length: number): Spot[] {
  const chain = first ? [first] : [];
  for (const place of places.slice(1)) {
    const newer = chain[chain.length - 1].shape;
    chain.push(sortBy(place, [({ shape }) => unlikeness(shape, newer)])[0]);
  }
  const end = chain.findIndex(
    ({ shape }, i) => i >= length - LAG && shape.width > chain[i - 1]?.shape.width,
  );
  const goesOn = chain[end + LAG]?.age === chain[end]?.age + LAG;
  return end < 0 || goesOn ? chain : chain.slice(0, end);
}

/** A ball that goes back the way it came leaves circles whose age cannot be told. */
function isRetraced(path: Sight[]): boolean {
  const [first, last] = [path[0].step, path[path.length - 1].step];
  return !!first && !!last && first.x * last.x < 0 && first.y * last.y <= 0;
}

/** The place on the path that a round shape lies on, by its centre or by its corner. */
function spotOf(shape: Seen, path: Sight[]): Spot | undefined {
  if (
    shape.kind === 'text' ||
    shape.kind === 'line' ||
    Math.abs(shape.width - shape.height) > shape.width / 2
  )
    return undefined;
  const corner = ({ left, top }: Seen): { x: number; y: number } => ({ x: left, y: top });
  const misses = path.map(({ ball }) =>
    ball
      ? Math.min(distance(ball, shape), distance(corner(ball), corner(shape)) + EXACT / 2)
      : Infinity,
  );
  const miss = Math.min(...misses);
  return miss <= 1.5 * ROUNDING ? { shape, age: misses.indexOf(miss), miss } : undefined;
}

function faultOf(
  { sight, circles, count, span, ground }: Trail,
  length: number,
): string | undefined {
  if (circles.length <= LAG) {
    if (count > length / 2) return `All ${count} circles lay on the ball, or just behind it.`;
    const isSmeared = sight.picture.drawn().length > (sight.fresh?.length ?? 0);
    return isSmeared
      ? 'Old frames still show, because the canvas is not cleared. That is not a trail of circles.'
      : 'No circles lay on the places where the ball had been.';
  }
  // The ball may be drawn apart from its trail, and a place may be used twice.
  if (count < length - 1 || circles.length < length - LAG || circles.length > length + LAG) {
    return `There were ${circles.length} circles on the ball's path, counting the ball.`;
  }
  if (span > length + 2 * LAG)
    return `The circles skip places: the oldest was from ${span} frames before.`;
  const showing = circles.filter((circle) => sight.picture.shows(circle)).length;
  if (showing < length / 3) return `Only ${showing} of the circles could be seen.`;

  // The first circle may be the ball, which says nothing of how the trail changes along its length.
  const own = circles.slice(1).filter((circle) => circle.width > 0 && opacityOf(circle) > 0);
  const [newest, oldest] = [own[0], own[own.length - 1]];
  const grown = own.findIndex(({ width }, i) => i > 0 && width > own[i - 1].width + 0.01);
  if (grown > 0)
    return `A circle ${about(own[grown].width)} px across lay behind a newer one of ${about(own[grown - 1].width)} px.`;
  if (oldest.width > CLEARLY * newest.width) {
    return `The circles hardly shrink: the newest was ${about(newest.width)} px across, and the oldest ${about(oldest.width)} px.`;
  }
  if (own.some((circle, i) => i > 0 && opacityOf(circle) > opacityOf(own[i - 1])))
    return 'An older circle was more opaque than a newer one.';
  const contrastOf = (circle: Seen): number =>
    (circle.colour ? colourGap(circle.colour, ground.colourAt(oldest.x, oldest.y)) : 1) *
    opacityOf(circle);
  const fades = [opacityOf, contrastOf].some(
    (strength) => strength(oldest) <= CLEARLY * strength(newest),
  );
  return fades
    ? undefined
    : 'The circles hardly fade: the oldest was about as strong as the newest.';
}

function noteDepartures(pong: Pong, { circles }: Trail): void {
  const [newest, oldest] = [circles[1], circles[circles.length - 1]];
  pong.note(
    opacityOf(oldest) > CLEARLY * opacityOf(newest),
    'The trail fades by colour, not by opacity.',
  );
  pong.note(
    oldest.drawn.kind === 'rect' && oldest.drawn.cornerRadius === 0,
    'The trail is made of squares, not circles.',
  );
  const middle = circles[Math.floor(circles.length * 0.75)];
  const isScattered = pong.rounds().some(({ earlier, served: { picture, now, flight } }) => {
    const alike = picture.drawn({
      where: (shape) => shape.kind === middle.kind && unlikeness(shape, middle) === 0,
    });
    const isOnPath = (shape: Seen): boolean =>
      flight.some(({ ball }) => ball && distance(ball, shape) < 2 * ball.width);
    return earlier && now.ball && alike.length > 0 && !alike.some(isOnPath);
  });
  pong.note(isScattered, 'The trail is not gathered on the ball at a serve.');
}
