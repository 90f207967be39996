import { colord } from 'colord';
import { difference } from 'es-toolkit';
import type { Colour, Drawing } from '../../../runner/drawing/shapes';
import { inkOf } from './ink';
import type { Lives } from './lives';
import type { Nicknames } from './message';
import { paddleShapes } from './paddles';
import type { Side } from './sight';

/** The hues, in degrees, that people might call by each name. They overlap on purpose. */
const HUES: Record<string, [number, number]> = {
  red: [-25, 20],
  orange: [15, 50],
  yellow: [42, 70],
  gold: [38, 60],
  green: [70, 170],
  cyan: [165, 205],
  teal: [160, 200],
  blue: [180, 260],
  purple: [255, 310],
  magenta: [285, 330],
  pink: [-65, 0],
};
const LEAST_SATURATION = 15;

/** The words that fit one player and not the other: a paddle's colour, a label on the lives. */
export function nicknamesIn(picture: Drawing, lives?: Lives): Nicknames {
  const paddles = paddleShapes(picture);
  const wordsFor = (side: Side): string[] => {
    const ink = paddles[side] && inkOf(paddles[side]);
    const label = lives?.labels[side].toLowerCase().match(/\p{L}{2,}/gu) ?? [];
    return [...(ink ? namesOf(ink) : []), ...label];
  };
  const [left, right] = [wordsFor('left'), wordsFor('right')];
  return { left: difference(left, right), right: difference(right, left) };
}

function namesOf({ r, g, b }: Colour): string[] {
  const { h, s, v } = colord({ r, g, b }).toHsv();
  if (s < LEAST_SATURATION) return [v > 50 ? 'white' : 'black'];
  return Object.keys(HUES).filter((name) =>
    [h, h - 360].some((hue) => hue >= HUES[name][0] && hue <= HUES[name][1]),
  );
}
