export const ARENA_WIDTH = 960;
export const ARENA_HEIGHT = 600;

export const BALL_RADIUS = 11;
/** A heart is a round target, a quarter of the arena's height across. */
export const HEART_RADIUS = ARENA_HEIGHT / 8;

/** Player One has the left side, and Player Two the right. */
export const SIDES = ['playerOne', 'playerTwo'] as const;
export type Side = (typeof SIDES)[number];

export function otherSide(side: Side): Side {
  return side === 'playerOne' ? 'playerTwo' : 'playerOne';
}

/** The x that is this far from a side's own end of the arena. */
export function fromOwnEnd(side: Side, distance: number): number {
  return side === 'playerOne' ? distance : ARENA_WIDTH - distance;
}
