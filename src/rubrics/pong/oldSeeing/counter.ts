import type { Point } from '../../../games/core/geometry';
import type { Side, View } from './sight';

/** Something on the screen that stands for a number, and so might be a player's lives. */
export interface Counter extends Point {
  /** A gauge, such as a bar, has an amount but no unit: only its changes tell what one life is. */
  kind: 'number' | 'marks' | 'gauge';
  /** Counters of one style were drawn the same way, as two players' lives would be. */
  style: string;
  /** The line of text that it is part of. */
  label: string;
  /** The player that its label names. */
  owner?: Side;
  /** Its value, or nothing if it cannot be seen. */
  read(view: View): number | undefined;
}
