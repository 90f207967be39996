import type { Rubric } from '../checks';
import { battleshipRubric } from './battleship';

/** The rubrics that `--rubric` knows by name. */
export const BUILT_IN = new Map<string, () => Rubric>([['battleship', battleshipRubric]]);
