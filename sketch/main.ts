import { battleshipCabinet } from './battleship/cabinet';
import { centipedeCabinet } from './centipede/cabinet';
import { Arcade } from './page/arcade';
import { pongCabinet } from './pong/cabinet';
import { wordPongCabinet } from './wordPong/cabinet';

new Arcade([pongCabinet, battleshipCabinet, wordPongCabinet, centipedeCabinet]).open();
