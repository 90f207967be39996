import { pongCabinet } from '../pong/cabinet';

// Holds the tab's place until the game is built.
export const battleshipCabinet = {
  ...pongCabinet,
  title: 'Battleship',
  rules: { ...pongCabinet.rules, name: 'battleship' },
};
