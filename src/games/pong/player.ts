import type { Paddle } from './paddle';

export interface PaddleKeys {
  up: string;
  down: string;
}

export interface Player {
  readonly name: string;
  readonly keys: PaddleKeys;
  readonly paddle: Paddle;
  lives: number;
}

export const PLAYER_ONE_KEYS: PaddleKeys = { up: 'w', down: 's' };
export const PLAYER_TWO_KEYS: PaddleKeys = { up: 'i', down: 'k' };
