// What is asked, with none of the judging. The page's first frame reads this file.
import type { RowName, Rules } from './settings';
import { casesOf, eitherCase, keyText, speedsText } from './words';

/** The port has its own copy of these, so that changing it can fail a row. */
export const HANDOUT: Rules = {
  keys: {
    leftUp: 'w',
    leftDown: 's',
    rightUp: 'i',
    rightDown: 'k',
    start: 't',
    continue: 'c',
    reset: 'n',
  },
  sizes: { canvas: { width: 800, height: 600 }, paddle: { width: 20, height: 100 }, ball: 20 },
  speeds: { x: 4, y: [3, 10] },
  trailLength: 20,
};

export interface HandoutRow {
  number: number;
  name: RowName;
  maxPoints: number;
  /** What earns full marks, in one sentence. */
  asks: string;
}

/** The ten rows, worded for these rules. */
export function handoutRows({ keys, speeds, trailLength, lives }: Rules = HANDOUT): HandoutRow[] {
  const steering = [keys.leftUp, keys.leftDown, keys.rightUp, keys.rightDown];
  const [leftUp, leftDown, rightUp, rightDown] = steering.map(keyText);
  const cases = steering.some((key) => casesOf(key).length > 1)
    ? 'In either letter case'
    : 'During a rally';
  const rows: [RowName, number, string][] = [
    [
      'Walls',
      10,
      `The ball moves ${speedsText(speeds)}, and turns back at the top and bottom at the same speed.`,
    ],
    [
      'Paddle bounce',
      10,
      'A ball that meets either paddle turns back once at the same speed, and one that is missed goes out.',
    ],
    [
      'Trail',
      15,
      `A trail of ${trailLength} circles lies on the ball's latest positions, smaller and fainter with age.`,
    ],
    [
      'Paddle keys',
      15,
      `${cases}, ${leftUp} and ${leftDown} move the left paddle and ${rightUp} and ${rightDown} the right, until the key is let go.`,
    ],
    [
      'Game Over',
      10,
      'When a player runs out of lives, the screen says that the game is over and who won, with no ball, lives or border.',
    ],
    [
      'Lives',
      10,
      `Both players' lives can be read, ${lives ? `they begin at ${lives}, ` : ''}and each miss takes one from the player who missed.`,
    ],
    ['Start', 5, `The ball rests until ${eitherCase(keys.start)} starts it.`],
    [
      'Reset',
      5,
      `In a rally and at Game Over, ${eitherCase(keys.reset)} brings back the opening picture, and the ball rests until ${keyText(keys.start)}.`,
    ],
    [
      'Continue',
      10,
      `After a miss play waits, until ${eitherCase(keys.continue)} serves from beside the paddle that missed toward the other player.`,
    ],
    [
      'Style',
      10,
      'The code is commented, indented and split into methods, with meaningful names in place of magic numbers.',
    ],
  ];
  return rows.map(([name, maxPoints, asks], index) => ({
    number: index + 1,
    name,
    maxPoints,
    asks,
  }));
}
