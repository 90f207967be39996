// What other programs may import. All of it has to keep working, so it is kept small.

export { battleship } from './games/battleship/rules';
export { centipede } from './games/centipede/rules';
export { pong } from './games/pong/rules';
export { wordPong } from './games/wordPong/rules';

export type { Game, Rules } from './games/core/game';
export { click, keyDown, keyUp, type Input } from './games/core/input';
export { Match } from './games/core/match';

export type { Grade, RowResult } from './checks/grade';
export type { Totals } from './checks/totals';
export { gradeSketch, totals } from './gradePong';
export { SketchError } from './runner/source/sketchError';
export type { SketchSource } from './runner/source/sketchSource';
export { findSketch, type SubmittedFile } from './runner/submission/findSketch';
