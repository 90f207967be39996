import { EFFECT_FRAMES, type Effect } from '../../src/games/centipede/effects';
import { constrain } from '../../src/games/core/geometry';
import { CANVAS_WIDTH, SCALE, onCanvas, WHITE } from './look';
import type { Pen } from './pen';

/** How many sparks fly, how far in canvas pixels, and how large they start in the field's. */
const EXPLOSIONS = {
  chip: { sparks: 5, reach: 18, size: 1 },
  sparkle: { sparks: 8, reach: 24, size: 2 },
  burst: { sparks: 16, reach: 44, size: 3 },
  wreck: { sparks: 48, reach: 130, size: 4 },
};
/** Sparks that are this many radians apart never line up, like the seeds of a sunflower. */
const GOLDEN_ANGLE = 2.4;
const STILL_PROGRESS = 0.3;
const POINTS_SIZE = 24;
const POINTS_RISE = 18;
const POINTS_MARGIN = 32;

export function drawEffect(pen: Pen, effect: Effect, still: boolean): void {
  const { x, y } = onCanvas(effect);
  const progress = still ? STILL_PROGRESS : effect.age / EFFECT_FRAMES[effect.kind];
  // Fast at first, and then slowing to a stop.
  const spread = 1 - (1 - progress) ** 3;

  if (effect.kind === 'points') {
    const inSight = constrain(x, POINTS_MARGIN, CANVAS_WIDTH - POINTS_MARGIN);
    pen.text(`${effect.points}`, { x: inSight, y: y - POINTS_RISE * spread }, POINTS_SIZE, WHITE);
    return;
  }

  const { sparks, reach, size } = EXPLOSIONS[effect.kind];
  const side = SCALE * Math.ceil(size * (1 - progress));
  const colours = [pen.palette.b, pen.palette.e, WHITE];
  colours.forEach((colour, first) => {
    pen.fill(colour);
    for (let spark = first; spark < sparks; spark += colours.length) {
      const angle = spark * GOLDEN_ANGLE + effect.x;
      const distance = reach * spread * Math.sqrt((spark + 1) / sparks);
      const [left, top] = [x + distance * Math.cos(angle), y + distance * Math.sin(angle)];
      pen.p.rect(left - side / 2, top - side / 2, side, side);
    }
  });
}
