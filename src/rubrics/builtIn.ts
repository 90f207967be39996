import type { Rubric } from '../checks';
import { battleshipRubric } from './battleship';
import { pongRubric } from './pong';

/** The rubrics that `--rubric` knows by name. */
export const BUILT_IN = new Map<string, () => Rubric>([
  ['pong', pongRubric],
  ['battleship', battleshipRubric],
]);
