import { pong } from '../../src/pong/rules';

export const ALL_GAMES = [pong];
