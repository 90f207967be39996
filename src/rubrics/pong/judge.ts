import type { Playable } from '../../runner/drawing/playable';
import type { Grade } from '../../checks/grade';
import { observe, type Observations, type OnProgress, type Play } from './oldPlaying/observe';
import { judgeContinue } from './oldRows/continue';
import { judgeGameOver } from './oldRows/gameOver';
import { judgeLives } from './oldRows/lives';
import { judgePaddleBounce } from './oldRows/paddleBounce';
import { judgePaddleKeys } from './oldRows/paddleKeys';
import { judgeReset } from './oldRows/reset';
import { sizeNotes } from './oldRows/sizes';
import { judgeStart } from './oldRows/start';
import { judgeTrail } from './oldRows/trail';
import { Verdict } from './oldRows/verdict';
import { judgeWalls } from './oldRows/walls';

type Row = (verdict: Verdict, observed: Observations) => void;

/** Rows 1 to 9, in order. */
const ROWS: Row[] = [
  inPlay(judgeWalls),
  inPlay(judgePaddleBounce),
  inPlay(judgeTrail),
  judgePaddleKeys,
  inPlay(judgeGameOver),
  inPlay(judgeLives),
  judgeStart,
  inPlay(judgeReset),
  inPlay(judgeContinue),
];

/** Plays a Pong, and marks rows 1 to 9 from nothing but what it draws. */
export function judge(playable: Playable, onProgress?: OnProgress): Omit<Grade, 'style'> {
  const observed = observe(playable, onProgress);
  const rows = ROWS.map((judgeRow, i) => {
    const verdict = new Verdict(i + 1, observed);
    judgeRow(verdict, observed);
    return verdict.result();
  });
  const notes = observed.play ? sizeNotes(observed.play) : [];
  const error = observed.mishap?.error;
  return { rows, notes, ...(error && { fault: { kind: error.kind, message: error.message } }) };
}

/** For a row that can be judged only once the ball moves. */
function inPlay(judgeRow: (verdict: Verdict, play: Play) => void): Row {
  return (verdict, { play, standstill }) => {
    if (play) judgeRow(verdict, play);
    else verdict.cannotTell('The judge found no moving ball to follow.', standstill?.[1]);
  };
}
