import { minBy } from 'es-toolkit';
import type { Point, Seen, Sketch, Snapshot } from '../../../checks';
import { couldBeBall, likeliestFlyer, movedTo, type Flyer } from '../seeing/ball';
import { distance } from '../seeing/court';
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
    while (brought.length < game.seconds(PATIENCE) + FRAMES_A_TURN && !game.crash) {
      for (const picture of Array.from({ length: FRAMES_A_TURN }, () => game.play().picture)) {
        const shapes =
          way === byItself ? picture.drawn() : picture.without(withoutKeys(picture.frame));
        brought.push(shapes.filter((shape) => couldBeBall(shape, rules)));
      }
      const flyer = likeliestFlyer(brought, centre, rules);
      if (flyer && flyer.oddness < 1) {
        const shapeless = flyer.wobble > 0 && findShapeless(opening, ways[0], centre, rules);
        return shapeless || { way: way === hold ? ways[0] : way, ball: flyer.shape };
      }
      if (flyer && way !== byItself && way !== hold) found.push({ ...flyer, way });
    }
  }
  const best = minBy(found, ({ oddness }) => oddness);
  return best && best.oddness < 2
    ? { way: best.way, ball: best.shape }
    : findShapeless(opening, ways[0], centre, rules);
}

/** A jumbled trail may be all that there is of the ball. It still reaches new ground in each frame. */
function findShapeless(opening: Game, way: Way, centre: Point, rules: Rules): Start | undefined {
  const game = opening.fork();
  way(game);
  const { ball: size } = rules.sizes;
  const frames = Array.from({ length: FRAMES_A_TURN }, () => {
    const old = game.picture.drawn({ kind: 'ellipse' });
    const isNew = (shape: Seen): boolean => old.every((other) => distance(other, shape) > 0);
    const shapes = game
      .play()
      .picture.drawn({ kind: 'ellipse', height: [0, 1.5 * size], where: isNew });
    return shapes.length > 1
      ? []
      : shapes.map((shape) =>
          movedTo(shape, {
            ...shape,
            width: size,
            height: size,
            colour: undefined,
            isShapeless: true,
          }),
        );
  });
  const flyer = likeliestFlyer(frames, centre, rules);
  return flyer && flyer.oddness < 1 ? { way, ball: flyer.shape } : undefined;
}

function byItself(): void {}

/** If the start key does nothing, the other rows can still be judged once the ball flies somehow. */
function waysToStart({ keys }: Rules, { x, y }: Point): Way[] {
  const tapping =
    (...all: string[]): Way =>
    (game) =>
      all.forEach((key) => game.tap(key));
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
