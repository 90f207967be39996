import { Match } from '../../src/games/core/match';
import { pong } from '../../src/games/pong/rules';
import { computerMatch } from '../games/pong/computerMatch';
import { median, millisecondsOf, report } from './measure';

const TEN_MINUTES = 36_000;
const MATCHES = 200;

// Enough lives that the ball is in play all the while.
const { log, seed, settings, length } = computerMatch('hard', 'hard', 1, TEN_MINUTES, { lives: 9 });
if (length < TEN_MINUTES) throw new Error('The match ended early.');
const replays = Array.from({ length: 9 }, () =>
  millisecondsOf(() => new Match(pong, seed, settings, log, length).seek(length)),
);
report('Rules alone, ten minutes of play', median(replays), 'ms', { atMost: 100 });

let unfinished = 0;
for (const [stronger, weaker] of [
  ['medium', 'easy'],
  ['hard', 'medium'],
  ['hard', 'hard'],
]) {
  let wins = 0;
  for (let index = 0; index < MATCHES; index++) {
    const onLeft = index % 2 === 0;
    const { game } = onLeft
      ? computerMatch(stronger, weaker, index)
      : computerMatch(weaker, stronger, index);
    if (game.phase !== 'over') unfinished++;
    else if (game.winner === (onLeft ? game.playerOne : game.playerTwo)) wins++;
  }
  const target = stronger === weaker ? {} : { atLeast: 80 };
  report(
    `Computer: ${stronger} beats ${weaker}, of ${MATCHES} matches`,
    (100 * wins) / MATCHES,
    '%',
    target,
  );
}
report('Computer matches that end', 100 - (100 * unfinished) / (3 * MATCHES), '%', {
  atLeast: 100,
});
