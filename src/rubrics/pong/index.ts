import { rubric, type Rubric, type Sketch } from '../../checks';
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
import { judgeWalls, speedsText } from './rows/walls';
import { readSettings, type PongSettings, type RowName, type Rules } from './settings';
import { casesOf, eitherCase, keyText } from './words';

export type { PongSettings };

const STYLE_POINTS = 10;
const GOOD_FAITH = { points: 50, rows: ['Walls', 'Trail', 'Paddle keys', 'Start'] as RowName[] };

type PlayedRow = [name: RowName, points: number, judge: (pong: Pong) => void, asks: string];

function playedRows({ keys, speeds, trailLength, lives }: Rules): PlayedRow[] {
  const steering = [keys.leftUp, keys.leftDown, keys.rightUp, keys.rightDown];
  const [leftUp, leftDown, rightUp, rightDown] = steering.map(keyText);
  const cases = steering.some((key) => casesOf(key).length > 1) ? 'In either letter case' : 'During a rally';
  return [
    ['Walls', 10, judgeWalls, `The ball moves ${speedsText(speeds)}, and turns back at the top and bottom at the same speed.`],
    ['Paddle bounce', 10, judgePaddleBounce, 'A ball that meets either paddle turns back once at the same speed, and one that is missed goes out.'],
    ['Trail', 15, judgeTrail, `A trail of ${trailLength} circles lies on the ball's latest positions, smaller and fainter with age.`],
    ['Paddle keys', 15, judgePaddleKeys, `${cases}, ${leftUp} and ${leftDown} move the left paddle and ${rightUp} and ${rightDown} the right, until the key is let go.`],
    ['Game Over', 10, judgeGameOver, 'When a player runs out of lives, the screen says that the game is over and who won, with no ball, lives or border.'],
    ['Lives', 10, judgeLives, `Both players' lives can be read, ${lives ? `they begin at ${lives}, ` : ''}and each miss takes one from the player who missed.`],
    ['Start', 5, judgeStart, `The ball rests until ${eitherCase(keys.start)} starts it.`],
    ['Reset', 5, judgeReset, `In a rally and at Game Over, ${eitherCase(keys.reset)} brings back the opening picture, and the ball rests until ${keyText(keys.start)}.`],
    ['Continue', 10, judgeContinue, `After a miss play waits, until ${eitherCase(keys.continue)} serves from beside the paddle that missed toward the other player.`],
  ];
}

/** The rubric for Pong. With no settings, it is the handout's. */
export function pongRubric(settings: PongSettings = {}): Rubric {
  const { points, drop, byHand, moreRows, goodFaith, header, pledge, handIn, visibility, ...rules } = readSettings(settings);
  const observe = (sketch: Sketch): Pong => new Pong(sketch, rules);
  const isKept = (name: RowName): boolean => !drop.includes(name);
  const { points: least = GOOD_FAITH.points, rows = GOOD_FAITH.rows.filter(isKept) } = typeof goodFaith === 'object' ? goodFaith : {};

  return rubric(
    'Pong',
    (tools) => {
      for (const [name, usual, judge, asks] of playedRows(rules).filter(([name]) => isKept(name))) {
        if (byHand.includes(name)) tools.byHand(name, points[name] ?? usual, { asks });
        // Each row charges for a crash that its own test causes. Any other only hides the row.
        else tools.row(name, points[name] ?? usual, { asks, ifCrashed: 'ask' }, (sketch) => judge(sketch.shared(observe)));
      }
      moreRows?.(tools);
      if (isKept('Style') && byHand.includes('Style')) tools.byHand('Style', points.Style ?? STYLE_POINTS);
      else if (isKept('Style')) tools.style(points.Style ?? STYLE_POINTS);
      tools.notes((sketch) => noteSizes(sketch.shared(observe)));
    },
    { ...(goodFaith && { goodFaith: { points: least, rows } }), header, pledge, handIn, ...(visibility && { visibility }) },
  );
}
