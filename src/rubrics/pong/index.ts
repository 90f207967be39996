import { sumBy } from 'es-toolkit';
import { cannotTell, rubric, type Rubric, type Sketch } from '../../checks';
import { handoutRows } from './handout';
import { Pong } from './pong';
import { judgeContinue } from './rows/continue';
import { judgeGameOver } from './rows/gameOver';
import { judgeLives } from './rows/lives';
import { judgePaddleBounce } from './rows/paddleBounce';
import { judgePaddleKeys } from './rows/paddleKeys';
import { judgeReset } from './rows/reset';
import { noteSizes } from './rows/sizes';
import { judgeStart } from './rows/start';
import { judgeTrail } from './rows/trail';
import { judgeWalls } from './rows/walls';
import { readSettings, type PongSettings, type RowName } from './settings';

export type { PongSettings };

/** A Good Faith Attempt has these rows, and half of the points. */
const GOOD_FAITH_ROWS: RowName[] = ['Walls', 'Trail', 'Paddle keys', 'Start'];

const JUDGES: Record<Exclude<RowName, 'Style'>, (pong: Pong) => void> = {
  Walls: judgeWalls,
  'Paddle bounce': judgePaddleBounce,
  Trail: judgeTrail,
  'Paddle keys': judgePaddleKeys,
  'Game Over': judgeGameOver,
  Lives: judgeLives,
  Start: judgeStart,
  Reset: judgeReset,
  Continue: judgeContinue,
};

/** A sketch that trips the judge up goes to a person, and does not stop the rest of the class. */
function safely(judge: (pong: Pong) => void, pong: Pong): void {
  try {
    judge(pong);
  } catch (error) {
    if (!(error instanceof TypeError || error instanceof RangeError)) throw error;
    cannotTell(`The grader could not make sense of this sketch (${error.message}).`);
  }
}

/** The rubric for Pong. With no settings, it is the handout's. */
export function pongRubric(settings: PongSettings = {}): Rubric {
  const {
    points,
    drop,
    byHand,
    moreRows,
    goodFaith,
    header,
    pledge,
    handIn,
    visibility,
    ...rules
  } = readSettings(settings);
  const observe = (sketch: Sketch): Pong => new Pong(sketch, rules);
  const isKept = (name: RowName): boolean => !drop.includes(name);
  const all = handoutRows(rules).map((row) => ({
    ...row,
    worth: points[row.name] ?? row.maxPoints,
  }));
  const half = sumBy(all, ({ name, worth }) => (isKept(name) ? worth / 2 : 0));
  const { points: least = half, rows = GOOD_FAITH_ROWS.filter(isKept) } =
    typeof goodFaith === 'object' ? goodFaith : {};

  return rubric(
    'Pong',
    (tools) => {
      for (const { name, worth, asks } of all) {
        if (name === 'Style') moreRows?.(tools);
        if (!isKept(name)) continue;
        if (byHand.includes(name)) tools.byHand(name, worth, { asks });
        else if (name === 'Style') tools.style(worth, { asks });
        // Each row charges for a crash that its own test causes. Any other only hides the row.
        else
          tools.row(name, worth, { asks, ifCrashed: 'ask' }, (sketch) =>
            safely(JUDGES[name], sketch.shared(observe)),
          );
      }
      tools.notes((sketch) => safely(noteSizes, sketch.shared(observe)));
    },
    {
      ...(goodFaith && { goodFaith: { points: least, rows } }),
      header,
      pledge,
      handIn,
      ...(visibility && { visibility }),
    },
  );
}
