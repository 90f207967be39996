import { range, sortBy, uniqBy } from 'es-toolkit';
import { OPAQUE } from '../../../runner/drawing/shapes';
import { HANDOUT } from '../handout';
import type { Play } from '../oldPlaying/observe';
import { isScenery, type BallLook } from '../oldSeeing/ballLook';
import { colourGap } from '../oldSeeing/ink';
import { distance, pathOf, stepAt, type View } from '../oldSeeing/sight';
import { placeKey, spotsIn } from '../oldSeeing/spots';
import { findTrail, type TrailSpot } from '../oldSeeing/trail';
import { colourBehind, isVisible } from '../oldSeeing/visibility';
import { coverage } from '../../../runner/drawing/screen';
import { about, type Failure, type Verdict } from './verdict';

const EXPECTED =
  "19 to 21 circles lie on the ball's latest positions, smaller and fainter with age.";
const [FEWEST, MOST] = [HANDOUT.trailLength - 1, HANDOUT.trailLength + 1];
/** A trail may run a frame or two behind, and use a position twice. */
const LAG = 2;
/** "Clearly" smaller or fainter is at most this share of the ball. */
const CLEARLY = 0.8;
/** The oldest circles may fade right away, but this many must show. */
const FEWEST_SHOWING = 7;
const FAINTEST = 4;
const MOST_VIEWS = 30;
/** A trail is drawn the same way in every frame, so a rare failure is a circle that was misread. */
const MISREAD_SHARE = 0.1;
/** Just after a serve, a gathered trail is within this many px of the ball. */
const GATHERED = 120;

/** Row 3: the trail's circles. */
export function judgeTrail(verdict: Verdict, { games, resets, look }: Play): void {
  const rallies = games.flatMap((game) => game.rallies);
  const clear = rallies.flatMap(({ views }) => views).filter(hasClearPath);
  const views = clear.filter((_, i) => i % Math.ceil(clear.length / MOST_VIEWS) === 0);
  if (views.length === 0)
    return verdict.cannotTell('The ball never flew far enough to have a trail.');

  const trails = views.map((view) => ({ view, trail: findTrail(view, look) }));
  const failures = trails.map(({ view, trail }): Failure | undefined => {
    const seen = wrongCount(trail, view) ?? wrongSizes(trail) ?? wrongFade(trail, view);
    return seen === undefined ? undefined : { seen, at: view };
  });
  const isMisread = failures.filter(Boolean).length <= MISREAD_SHARE * views.length;
  for (const failure of failures) verdict.check(EXPECTED, isMisread ? undefined : failure);
  if (verdict.hasFailed) return;

  const circles = oneForEachAge(trails[failures.indexOf(undefined)].trail);
  const [ball, newest, oldest] = [circles[0], circles[1], circles[circles.length - 1]];
  if (oldest.ink.a > CLEARLY * ball.ink.a)
    verdict.note('The trail fades by colour, not by opacity.', true);
  else if (oldest.ink.a === newest.ink.a)
    verdict.note('All the circles behind the ball are equally see-through.', true);
  if (oldest.size === newest.size)
    verdict.note('All the circles behind the ball are one size.', true);
  if (oldest.shape.kind === 'rect')
    verdict.note('The trail is made of squares, not circles.', true);

  const afterServes = [
    ...rallies.map(({ opening }) => opening),
    ...resets.map(({ justAfter }) => justAfter),
  ];
  if (afterServes.some((view) => isScattered(view, circles, look))) {
    verdict.note('The trail is not gathered on the ball at a serve or reset.', true);
  }
}

/** The trail can be counted only when the ball has been on the canvas, somewhere new in each frame. */
function hasClearPath({ film, frame }: View): boolean {
  const frames = MOST + LAG + 1;
  const path = pathOf({ film, from: frame - frames + 1, to: frame });
  const isOnCanvas = path.every(({ y }) => y >= 0 && y <= film.canvas.height);
  const isSteady = range(frames - 1).every(
    (back) => Math.abs(stepAt(film, frame - back)?.x ?? 0) > 1,
  );
  return isOnCanvas && isSteady && new Set(path.map(placeKey)).size === frames;
}

function wrongCount(trail: TrailSpot[], { picture }: View): string | undefined {
  const places = oneForEachAge(trail);
  const covers = picture.shapes
    .map((shape) => coverage(shape, picture))
    .filter((share) => share > 0 && share < 1);
  if (
    covers.length > 2 &&
    (places.length < FEWEST || places.every(({ size }) => size === trail[0].size))
  ) {
    return 'Old frames show through a see-through rectangle over the canvas, which is not a trail.';
  }
  if (places.length <= 1) return 'There were no circles behind the ball.';
  // The ball itself may be drawn apart from its trail, and more than once.
  if (trail.length < FEWEST || places.length < FEWEST - LAG || places.length > MOST + 1) {
    return `There were ${places.length} circles on the ball's path, counting the ball.`;
  }
  const { age } = places[places.length - 1];
  if (age > MOST + LAG) return `The circles skip positions: the oldest is from ${age} frames ago.`;
  const showing = places.filter(({ shape }) => isVisible(shape, picture, FAINTEST)).length;
  return showing < FEWEST_SHOWING ? `Only ${showing} of the circles could be seen.` : undefined;
}

function wrongSizes(trail: TrailSpot[]): string | undefined {
  const circles = oneForEachAge(trail).filter(({ ink }) => ink.a > 0);
  const grown = circles.findIndex(({ size }, i) => i > 0 && size > circles[i - 1].size + 0.01);
  if (grown > 0) {
    return `A circle ${about(circles[grown].size)} px across lies behind a newer one of ${about(circles[grown - 1].size)} px.`;
  }
  const [ball, oldest] = [circles[0], circles[circles.length - 1]];
  if (oldest.size <= CLEARLY * ball.size) return undefined;
  return `The oldest circle was ${about(oldest.size)} px across, and the ball ${about(ball.size)} px.`;
}

function wrongFade(trail: TrailSpot[], { picture }: View): string | undefined {
  const circles = oneForEachAge(trail).filter(({ size }) => size > 0);
  if (circles.some(({ ink }, i) => i > 0 && ink.a > circles[i - 1].ink.a)) {
    return 'An older circle was more opaque than a newer one.';
  }
  const [ball, newest, oldest] = [circles[0], circles[1], circles[circles.length - 1]];
  if (oldest.ink.a <= CLEARLY * ball.ink.a) return undefined;
  const ground = colourBehind(oldest.shape, picture);
  const contrastOf = ({ ink }: TrailSpot): number => (colourGap(ink, ground) * ink.a) / OPAQUE;
  if (contrastOf(oldest) <= CLEARLY * contrastOf(newest)) return undefined;
  return 'The oldest circle was no fainter than the ball, or hardly so.';
}

/** Leaves out glows and repeats. At the ball's own position, the most solid circle is the ball. */
function oneForEachAge(trail: TrailSpot[]): TrailSpot[] {
  const likeliestFirst = sortBy(trail, [
    ({ age }) => age,
    ({ isExact }) => Number(!isExact),
    ({ ink }) => -ink.a,
    ({ size }) => -size,
  ]);
  return uniqBy(likeliestFirst, ({ age }) => age);
}

/** Whether circles of the trail's own sizes and colours lie far from the ball. */
function isScattered(
  { film, frame, picture }: View,
  circles: TrailSpot[],
  look: BallLook,
): boolean {
  const { ball } = film.sights[frame];
  return spotsIn(picture.shapes, picture).some(
    (spot) =>
      !!ball &&
      distance(spot, ball) > GATHERED &&
      !isScenery(spot, look) &&
      circles
        .slice(1)
        .some(
          ({ size, ink }) =>
            size === spot.size && ink.a === spot.ink.a && colourGap(ink, spot.ink) === 0,
        ),
  );
}
