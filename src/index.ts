// What other programs may import. All of it has to keep working, so it is kept small.

export { battleship } from './battleship/rules';
export { centipede } from './centipede/rules';
export { pong } from './pong/rules';
export { wordPong } from './wordPong/rules';

export type { Game, Rules } from './core/game';
export { click, keyDown, keyUp, type Input } from './core/input';
export { Match } from './core/match';

export type { Grade, RowResult } from './grading/grade';
export { gradeSketch } from './grading/gradeSketch';
export { totals, type Totals } from './grading/totals';
export { SketchError } from './processing/sketchError';
export type { SketchSource } from './processing/sketchSource';
export { findSketch, type SubmittedFile } from './processing/submission/findSketch';
