import type p5 from 'p5';
import { nameOf, type Square, squaresMarked } from '../../src/games/battleship/fleet/board';
import { densityMap } from '../../src/games/battleship/fleet/density';
import type { FleetGame } from '../../src/games/battleship/fleet/game';
import type { Waters } from '../../src/games/battleship/fleet/waters';
import { DARK, INK, SEA, centreOf, drawCentred } from '../sea';
import { squareBox, type BoardPlace, type Side } from './layout';

/** Which board has the heat map. It is a way of looking, so it is no part of the match. */
export interface HeatMapChoice {
  side: Side | 'off';
}

interface Heat {
  square: Square;
  percent: number;
  /** From 0 to 1, which is the likeliest square's. */
  warmth: number;
}

/** From cold to hot, and from dark to light, so that it reads without its hues. */
const RAMP = [SEA, '#27306b', '#553480', '#96407e', '#e8824f', '#ffe08a'];
const DARK_TEXT_FROM = 0.7;
const TEXT_SHARE = 0.4;
const CELLS_NAMED = 3;

const latest = new WeakMap<Waters, { shotCount: number; heat: Heat[] }>();

/** The untried squares, likeliest first. They are worked out once a shot, and not once a frame. */
function heatOf(waters: Waters): Heat[] {
  const known = latest.get(waters);
  if (known?.shotCount === waters.shotCount) return known.heat;

  const { chart, shotCount } = waters;
  const map = densityMap(chart);
  const highest = Math.max(...map);
  const heat = squaresMarked('untried', chart)
    .filter((square) => map[square] > 0)
    .map((square) => ({
      square,
      percent: Math.round(100 * map[square]),
      warmth: map[square] / highest,
    }))
    .sort((a, b) => b.warmth - a.warmth);
  latest.set(waters, { shotCount, heat });
  return heat;
}

export function likeliestCells(game: FleetGame, { side }: HeatMapChoice): string {
  if (side === 'off' || game.phase === 'placing' || game.gameOver) return '';
  const best = heatOf(game[side]).slice(0, CELLS_NAMED);
  const chances = best.map(({ square, percent }) => `${nameOf(square)}\u00a0(${percent}%)`);
  return `Best chances of a hit: ${chances.join(', ')}.`;
}

function colourOf(p: p5, warmth: number): p5.Color {
  const along = warmth * (RAMP.length - 1);
  const step = Math.min(Math.floor(along), RAMP.length - 2);
  return p.lerpColor(p.color(RAMP[step]), p.color(RAMP[step + 1]), along - step);
}

export function drawHeatMap(p: p5, waters: Waters, board: BoardPlace): void {
  for (const { square, percent, warmth } of heatOf(waters)) {
    const box = squareBox(square, board);
    p.noStroke();
    p.fill(colourOf(p, warmth));
    p.rect(box.x + 1, box.y + 1, box.width - 2, box.height - 2);
    if (!board.roster) continue;
    const colour = warmth > DARK_TEXT_FROM ? DARK : INK;
    drawCentred(p, String(percent || '<1'), centreOf(box), box.width * TEXT_SHARE, colour);
  }
}
