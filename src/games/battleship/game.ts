import type { AssignmentGame } from './assignment/game';
import type { FleetGame } from './fleet/game';

export { AssignmentGame } from './assignment/game';
export { FleetGame } from './fleet/game';

/** A match is in one of the two modes from start to finish. Its `mode` field says which. */
export type BattleshipGame = AssignmentGame | FleetGame;
