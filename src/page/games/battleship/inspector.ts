import type p5 from 'p5';
import type { CellList } from '../../../games/battleship/assignment/lists';
import { CELLSIZE } from '../../../games/battleship/assignment/game';
import { QUESTION, TEST_PATTERN } from '../../../games/battleship/assignment/wrapped';
import { cellOf } from '../../../games/battleship/fleet/board';
import type { WrappedAssignment } from '../../../games/battleship/assignment/wrapped';
import type { FleetGame } from '../../../games/battleship/fleet/game';
import type { BattleshipGame } from '../../../games/battleship/rules';
import { BOX_COLOUR, drawBox, type ArrayTable, type Inspector } from '../../stage/inspector';
import { berthBox, boardPlaces, squareBox } from '../../../../sketch/fleet/layout';
import { centreOf, drawCentred } from '../../../../sketch/sea';
import { cellBox } from '../../../../sketch/battleship';
import { currentLayout } from './fleetView';

const INDEX_TEXT = CELLSIZE * 0.46;
const CELLS_ACROSS = 25;

function tableOf(title: string, name: string, { columns, rows, count }: CellList): ArrayTable {
  return {
    title,
    rows: [
      { name: `${name}.columns`, cells: columns.slice(0, count) },
      { name: `${name}.rows`, cells: rows.slice(0, count) },
    ],
    cellsAcross: CELLS_ACROSS,
    placeOf: (index) => centreOf(cellBox(columns[index], rows[index])),
  };
}

const assignment: Required<Inspector<WrappedAssignment>> = {
  // Each cell of the ship shows its index, so that the class sees delete() shift them.
  overlay(p, { ship, question }) {
    if (question < QUESTION.ship) return;
    for (let i = 0; i < ship.count; i++) {
      const box = cellBox(ship.columns[i], ship.rows[i]);
      drawBox(p, box);
      drawIndex(p, i, box.x, box.y);
    }
  },

  values: ({ ship, hits, misses, labels, gameOver }) => [
    ['ship.count', ship.count],
    ['hits.count', hits.count],
    ['misses.count', misses.count],
    ['label counter', labels.showing.at(-1)?.framesLeft ?? 0],
    ['game over', String(gameOver)],
  ],

  arrays({ question, ship, hits, misses }) {
    if (question === QUESTION.cells) {
      return TEST_PATTERN.map((cells, i) => tableOf(`Diagonal ${i + 1}`, 'cells', cells));
    }
    const shipTable = tableOf('Ship arrays', 'ship', ship);
    if (question === QUESTION.ship) return [shipTable];
    return [
      shipTable,
      tableOf('Hit arrays', 'hits', hits),
      tableOf('Miss arrays', 'misses', misses),
    ];
  },
};

function drawIndex(p: p5, index: number, x: number, y: number): void {
  const corner = { x, y, width: INDEX_TEXT * 1.3, height: INDEX_TEXT * 1.3 };
  p.fill(BOX_COLOUR);
  p.rect(x, y, corner.width, corner.height);
  drawCentred(p, String(index), centreOf(corner), INDEX_TEXT, 'black');
}

const fleet: Required<Inspector<FleetGame>> = {
  overlay(p, game) {
    const { theirs } = boardPlaces(game, currentLayout());
    for (const { berth } of game.theirs.afloat) drawBox(p, berthBox(berth, theirs));
  },

  values: ({ phase, opponent, dock, yours, theirs }) => [
    ['phase', phase],
    ['opponent', opponent],
    ['your shots', theirs.shotCount],
    ["the computer's shots", yours.shotCount],
    ['your ships afloat', phase === 'placing' ? dock.placed.length : yours.afloat.length],
    ['their ships afloat', theirs.afloat.length],
  ],

  arrays(game) {
    const { ships, marks } = game.theirs;
    const board = boardPlaces(game, currentLayout()).theirs;
    const unhit = ships.flatMap(({ berth }) => berth).filter((part) => marks[part] === 'untried');
    const rows = [
      { name: 'columns', cells: unhit.map((square) => cellOf(square).column) },
      { name: 'rows', cells: unhit.map((square) => cellOf(square).row) },
    ];
    const title = 'Cells of their ships that are still to hit';
    return [{ title, rows, placeOf: (index) => centreOf(squareBox(unhit[index], board)) }];
  },
};

export const battleshipInspector: Inspector<BattleshipGame> = {
  overlay: (p, game) =>
    game.mode === 'fleet' ? fleet.overlay(p, game) : assignment.overlay(p, game),
  values: (game) => (game.mode === 'fleet' ? fleet.values(game) : assignment.values(game)),
  arrays: (game) => (game.mode === 'fleet' ? fleet.arrays(game) : assignment.arrays(game)),
};
