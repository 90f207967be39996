import type { CentipedeGame } from '../../../games/centipede/game';
import { DOWN, FIRE, LEFT, RIGHT, UP } from '../../../games/centipede/keys';
import { JUMP, type Player } from '../../../games/centipede/player';
import type { Point } from '../../../games/core/geometry';
import { keysToward } from '../../../games/core/input';
import type { Finger, TouchPlan } from '../../stage/touch';
import { SCALE } from '../../../../sketch/centipede/look';

/** For each finger: where it was a frame ago, and the place that it is leading a player to. */
const drags = new WeakMap<Finger, { last: Point; goal: Point; player: Player }>();

/** The player copies a finger's movement, like a trackball, so that the finger need not hide it. */
function goalOf(finger: Finger, player: Player): Point {
  const drag = drags.get(finger);
  const last = drag?.last ?? finger.start;
  // A new life starts from its own place, and not from where the last one was going.
  const from = drag?.player === player ? drag.goal : player;
  const goal = player.withinZone({
    x: from.x + (finger.now.x - last.x) / SCALE,
    y: from.y + (finger.now.y - last.y) / SCALE,
  });
  drags.set(finger, { last: finger.now, goal, player });
  return goal;
}

export const centipedeTouch: TouchPlan<CentipedeGame> = {
  hint: 'Drag anywhere on the field to move. Touching fires.',
  buttons: [],
  keysFor(game, fingers) {
    const [goal] = fingers.map((finger) => goalOf(finger, game.player));
    if (!goal) return [];
    return [
      FIRE,
      ...keysToward(goal.x - game.player.x, JUMP, LEFT, RIGHT),
      ...keysToward(goal.y - game.player.y, JUMP, UP, DOWN),
    ];
  },
};
