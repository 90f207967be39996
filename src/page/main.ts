import { battleshipTab } from './games/battleship/tab';
import { centipedeTab } from './games/centipede/tab';
import { Arcade } from './arcade';
import { pongTab } from './games/pong/tab';
import { wordPongTab } from './games/wordPong/tab';

new Arcade([pongTab, battleshipTab, wordPongTab, centipedeTab]).open();
