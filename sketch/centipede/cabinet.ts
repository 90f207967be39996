import { pongCabinet } from '../pong/cabinet';

// Holds the tab's place until the game is built.
export const centipedeCabinet = {
  ...pongCabinet,
  title: 'Centipede',
  rules: { ...pongCabinet.rules, name: 'centipede' },
};
