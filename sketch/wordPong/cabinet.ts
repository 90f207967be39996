import { pongCabinet } from '../pong/cabinet';

// Holds the tab's place until the game is built.
export const wordPongCabinet = {
  ...pongCabinet,
  title: 'Word Pong',
  rules: { ...pongCabinet.rules, name: 'word-pong' },
};
