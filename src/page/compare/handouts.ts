import type { BattleshipSettings } from '../../games/battleship/rules';

/** A handout that has a model answer in Processing, and its port. */
export interface Handout {
  /** The name of its game's rules, and of its file in `ports`. */
  game: 'pong' | 'battleship';
  /** What follows the `#` in the address of its Compare view. */
  address: string;
  /** The original's name, as in `sketch/original/NAME/NAME.pde`. */
  original: string;
  /** The port's callbacks pass their input on, so the rules' half of them is shown too. */
  portFiles: string[];
  callbacks: string[];
  /** Its port knows a click, and nothing of a button's going down and up. */
  takesClicks: boolean;
  /** Why the two may differ after a command. */
  commandMeans: string;
  /** Says why a match with these settings cannot be compared, if it cannot. */
  objectionTo?(settings: unknown): string | undefined;
}

export const HANDOUTS: Handout[] = [
  {
    game: 'pong',
    address: 'compare',
    original: 'Pong',
    portFiles: ['sketch/pong.ts', 'src/games/pong/game.ts'],
    callbacks: ['setup', 'draw', 'keyPressed', 'keyReleased'],
    takesClicks: false,
    commandMeans: 'a value was tried',
  },
  {
    game: 'battleship',
    address: 'battleship-compare',
    original: 'Battleship',
    portFiles: ['sketch/battleship.ts', 'src/games/battleship/assignment/game.ts'],
    callbacks: ['setup', 'draw', 'mouseClicked', 'keyPressed'],
    takesClicks: true,
    commandMeans: 'the original has no such button',
    objectionTo: (settings) =>
      (settings as BattleshipSettings).mode === 'fleet'
        ? 'Only Assignment mode can be compared.'
        : undefined,
  },
];
