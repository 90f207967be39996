// The public face: all that a rubric is written with. It has to keep working, so it is kept small.

export {
  rubric,
  type Check,
  type RowOptions,
  type Rubric,
  type RubricSettings,
  type RubricTools,
} from './rubric';
export { keyNamed } from './controls';
export { expect } from './expect';
export { cannotTell, Crash, fail, skip, type Evidence } from './outcomes';
export { colour, colourGap } from './looking/colours';

export type { Point } from '../games/core/geometry';
export type { Colour } from '../runner/drawing/shapes';
export type { Query, Seen } from './looking/seen';
export type { Snapshot } from './looking/snapshot';
export type { TextLine } from './looking/textLines';
export type { Thing } from './looking/thing';
export type { Sketch } from './sketch';
