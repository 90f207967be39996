import { minBy } from 'es-toolkit';
import type { Seen, Sketch, Snapshot } from '../../../checks';
import { couldBeBall, likeliestFlyer, type Flyer } from '../seeing/ball';
import type { Rules } from '../settings';
import { casesOf } from '../words';
import { Game } from './game';

/** In seconds: the longest that a countdown may take. */
export const PATIENCE = 4;
/** In seconds: how long a ball must stay still to be at rest. It outlasts a count of three. */
export const REST = 3.2;
/** Runs take turns to use the sandbox, so each plays some frames at a time. */
const FRAMES_A_TURN = 8;

/** One way to get a game going. */
export type Way = (game: Game) => unknown;

export interface Start {
  way: Way;
  /** How the ball looks. */
  ball: Seen;
}

/** Finds the ball, as the thing that flies after the start key and would not have without it. */
export function findStart(sketch: Sketch, rules: Rules): Start | undefined {
  const opening = new Game(sketch, {});
  const idle = opening.fork();
  const idlePictures = new Map<number, Snapshot>();
  const withoutKeys = (frame: number): Snapshot => {
    while (idle.picture.frame < frame && !idle.crash)
      idlePictures.set(idle.play().picture.frame, idle.picture);
    return idlePictures.get(frame) ?? idle.picture;
  };
  const centre = { x: sketch.width / 2, y: sketch.height / 2 };
  const found: (Flyer & { way: Way })[] = [];

  // A ball that flies only while the key is held can be found that way, but not played.
  const hold: Way = (game) => game.act(({ keys }) => keys.hold(rules.keys.start));
  const ways = waysToStart(rules, centre);

  for (const way of [...ways, hold]) {
    const game = opening.fork();
    way(game);
    const brought: Seen[][] = [];
    while (
      brought.length < game.seconds(way === byItself ? 1 : PATIENCE) + FRAMES_A_TURN &&
      !game.crash
    ) {
      for (const picture of Array.from({ length: FRAMES_A_TURN }, () => game.play().picture)) {
        const shapes =
          way === byItself ? picture.drawn() : picture.without(withoutKeys(picture.frame));
        brought.push(shapes.filter((shape) => couldBeBall(shape, rules)));
      }
      const flyer = likeliestFlyer(brought, centre, rules);
      if (flyer && flyer.oddness < 1) return { way: way === hold ? ways[0] : way, ball: flyer.shape };
      if (flyer && way !== byItself && way !== hold) found.push({ ...flyer, way });
    }
  }
  const best = minBy(found, ({ oddness }) => oddness);
  return best && best.oddness < 2 ? { way: best.way, ball: best.shape } : undefined;
}

function byItself(): void {}

/** If the start key does nothing, the other rows can still be judged once the ball flies somehow. */
function waysToStart({ keys }: Rules, { x, y }: { x: number; y: number }): Way[] {
  const tapping = (...all: string[]): Way => (game) => all.forEach((key) => game.tap(key));
  return [
    ...casesOf(keys.start).map((key) => tapping(key)),
    byItself,
    (game) => game.play(game.seconds(PATIENCE)).tap(keys.start),
    ...[' ', 'Enter', keys.continue].map((key) => tapping(key, keys.start)),
    (game) => {
      game.act(({ mouse }) => mouse.click(x, y));
      game.tap(keys.start);
    },
  ];
}
