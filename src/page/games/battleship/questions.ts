import type p5 from 'p5';
import { battleshipSketch, cellBox } from '../../../../sketch/battleship';
import { drawCursor } from '../../../../sketch/cursor';
import { ACCENT, MISS, SEA, SHIP } from '../../../../sketch/sea';
import type { CellList } from '../../../games/battleship/assignment/lists';
import { QUESTION, TEST_PATTERN } from '../../../games/battleship/assignment/wrapped';
import type { WrappedAssignment } from '../../../games/battleship/assignment/wrapped';
import type { Session } from '../../../games/core/session';
import { standInFor } from '../../stage/standIn';

const PATTERN_COLOURS = [ACCENT, MISS];

/** The finished sketch, under the keyboard's cursor and the cells that only earlier questions show. */
export function sketchByQuestion(p: p5, session: Session<WrappedAssignment>): void {
  battleshipSketch(p, standInFor(p, session));
  const { draw } = p;
  p.draw = (): void => {
    draw();
    drawEarlierQuestion(p, session.game);
    const { cursor, gameOver } = session.game;
    if (cursor.visible && !gameOver) drawCursor(p, cellBox(cursor.column, cursor.row));
  };
}

function drawEarlierQuestion(p: p5, game: WrappedAssignment): void {
  const { question, shipInView, ship, hits } = game;
  if (question === QUESTION.cells) {
    TEST_PATTERN.forEach((cells, i) => colourIn(cells, PATTERN_COLOURS[i]));
  }
  if (shipInView) colourIn(ship, SHIP);

  function colourIn({ columns, rows, count }: CellList, colour: string): void {
    for (let i = 0; i < count; i++) {
      if (hits.has(columns[i], rows[i])) continue;
      const cell = cellBox(columns[i], rows[i]);
      p.fill(colour);
      p.stroke(SEA);
      p.strokeWeight(1);
      p.rect(cell.x, cell.y, cell.width, cell.height);
    }
  }
}
