import type p5 from 'p5';
import { centreOf } from '../../../games/centipede/field';
import type { CentipedeGame } from '../../../games/centipede/game';
import { solidBox } from '../../../games/centipede/mushrooms';
import { JUMP } from '../../../games/centipede/player';
import { nextMove } from '../../../games/centipede/segment';
import { drawArrow, drawBox, type Inspector } from '../../stage/inspector';
import { boxOnCanvas, onCanvas } from '../../../../sketch/centipede/look';

const MUSHROOM_BOX_COLOUR = '#4be3a170';
/** A bug's arrow reaches to where it would be after this many frames. */
const ARROW_FRAMES = 10;

/** An arrow from the cell that each head is entering to the one that it will choose next. */
function drawNextMoves(p: p5, { centipede, mushrooms }: CentipedeGame): void {
  const around = centipede.surroundings(mushrooms);
  for (const { head } of centipede.chains) {
    const move = nextMove(head, around);
    if (move && head.row >= 0) drawArrow(p, onCanvas(centreOf(head)), onCanvas(centreOf(move)));
  }
}

export const centipedeInspector: Inspector<CentipedeGame> = {
  overlay(p, game) {
    if (game.phase !== 'playing' && game.phase !== 'dying') return;
    const { mushrooms, centipede, bugs, player, gun } = game;
    for (const mushroom of mushrooms.all) {
      drawBox(p, boxOnCanvas(solidBox(mushroom)), MUSHROOM_BOX_COLOUR);
    }
    for (const chain of centipede.chains) {
      for (const segment of chain.segments) {
        if (segment.row >= 0) drawBox(p, boxOnCanvas(chain.boxOf(segment)));
      }
    }
    for (const { box } of [player, ...bugs, ...gun.shots]) drawBox(p, boxOnCanvas(box));
    for (const { x, y, xVelocity, yVelocity } of bugs) {
      const ahead = { x: x + xVelocity * ARROW_FRAMES, y: y + yVelocity * ARROW_FRAMES };
      drawArrow(p, onCanvas({ x, y }), onCanvas(ahead));
    }
    drawNextMoves(p, game);
  },

  values({ phase, player, gun, rules, mushrooms, centipede, bugs }) {
    const spider = bugs.find(({ kind }) => kind === 'spider');
    // A dead centipede is replaced at once, by one that waits before it comes in.
    const chains = centipede.framesToWait > 0 ? [] : centipede.chains;
    const segments = chains.flatMap((chain) => chain.segments);
    return [
      ['phase', phase],
      ['player x', player.x],
      ['player y', player.y],
      ['jump', JUMP],
      ['shots', `${gun.shots.length} of ${rules.mostShots}`],
      ['mushrooms', mushrooms.all.length],
      ['poisonous', mushrooms.all.filter(({ poisoned }) => poisoned).length],
      ['n (blobs)', segments.length],
      ['heads', chains.length],
      ['allBlobsDead', String(chains.length === 0)],
      ['spider x', spider?.x ?? 'none'],
      ['spider y', spider?.y ?? 'none'],
    ];
  },

  arrays({ centipede }) {
    const places = centipede.chains.flatMap((chain) =>
      chain.segments.map((segment) => chain.placeOf(segment)),
    );
    return [
      {
        title: 'centipedeBug[], each head before its body',
        rows: [
          { name: 'x', cells: places.map(({ x }) => x) },
          { name: 'y', cells: places.map(({ y }) => y) },
        ],
        placeOf: (index) => onCanvas(places[index]),
      },
    ];
  },
};
