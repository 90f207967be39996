import { DIRECTIONS, effectOf, type Direction, type Press } from '../oldSeeing/presses';
import { SIDES, type Side } from '../oldSeeing/sight';

/** A key that really moves a paddle one way, whatever the handout says it should be. */
export interface Control {
  key: string;
  stride: number;
  /** Where holding the key gives one step only, it has to be pressed again and again. */
  needsTapping: boolean;
  runsOn: boolean;
}

export type Controls = Record<Side, Partial<Record<Direction, Control>>>;

/** Of the keys that work, takes the first that lets the paddle stop. */
export function learnControls(presses: Press[]): Controls {
  const controls: Controls = { left: {}, right: {} };
  for (const press of presses) {
    for (const side of SIDES) {
      const { direction, stride, isContinuous, runsOn } = effectOf(press, side);
      const known = direction && controls[side][direction];
      if (direction && (!known || (known.runsOn && !runsOn))) {
        controls[side][direction] = { key: press.key, stride, needsTapping: !isContinuous, runsOn };
      }
    }
  }
  return controls;
}

export function isComplete(controls: Controls): boolean {
  return SIDES.every((side) => DIRECTIONS.every((direction) => controls[side][direction]));
}
