export interface RubricRow {
  number: number;
  name: string;
  maxPoints: number;
  /** What earns full marks, in one sentence. */
  asks: string;
}

/** The row that is a person's call. The nine before it are measured by playing. */
export const STYLE_ROW = 10;

export const RUBRIC: readonly RubricRow[] = [
  {
    number: 1,
    name: 'Walls',
    maxPoints: 10,
    asks: 'The ball moves 4 px a frame in x and 3 to 10 in y, and turns back at the top and bottom at the same speed.',
  },
  {
    number: 2,
    name: 'Paddle bounce',
    maxPoints: 10,
    asks: 'A ball that meets either paddle turns back once at the same speed, and one that is missed goes out.',
  },
  {
    number: 3,
    name: 'Trail',
    maxPoints: 15,
    asks: "Twenty circles lie on the ball's latest positions, smaller and fainter with age.",
  },
  {
    number: 4,
    name: 'Paddle keys',
    maxPoints: 15,
    asks: 'In either letter case, w and s move the left paddle and i and k the right, until the key is let go.',
  },
  {
    number: 5,
    name: 'Game Over',
    maxPoints: 10,
    asks: 'When a player runs out of lives, the screen says that the game is over and who won, with no ball, lives or border.',
  },
  {
    number: 6,
    name: 'Lives',
    maxPoints: 10,
    asks: "Both players' lives can be read, and each miss takes one from the player who missed.",
  },
  {
    number: 7,
    name: 'Start',
    maxPoints: 5,
    asks: 'The ball rests until t or T starts it.',
  },
  {
    number: 8,
    name: 'Reset',
    maxPoints: 5,
    asks: 'In a rally and at Game Over, n and N bring back the opening picture, and the ball rests until t.',
  },
  {
    number: 9,
    name: 'Continue',
    maxPoints: 10,
    asks: 'After a miss play waits, until c or C serves from beside the paddle that missed toward the other player.',
  },
  {
    number: STYLE_ROW,
    name: 'Style',
    maxPoints: 10,
    asks: 'The code is commented, indented, split into methods, and has meaningful names in place of magic numbers.',
  },
];
