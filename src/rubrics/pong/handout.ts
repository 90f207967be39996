/**
 * The handout's figures. The judge keeps its own copy, apart from the port's: if the two shared
 * one, a change to the port could never fail the rubric.
 */
export const HANDOUT = {
  canvas: { width: 800, height: 600 },
  paddle: { width: 20, height: 100 },
  ballSize: 20,
  speedX: 4,
  speedY: { least: 3, most: 10 },
  trailLength: 20,
  keys: { left: { up: 'w', down: 's' }, right: { up: 'i', down: 'k' } },
} as const;
