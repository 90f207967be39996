import { courtOf, type Game } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import { leftoversIn } from '../oldSeeing/leftovers';
import type { Lives } from '../oldSeeing/lives';
import { readMessage, type Message } from '../oldSeeing/message';
import { nicknamesIn } from '../oldSeeing/nicknames';
import { opposite, PLAYER, SIDES, type Side } from '../oldSeeing/sight';
import { describeSuddenEnd, isSuddenEnd, tollsIn, wrongToll } from './lives';
import type { Verdict } from './verdict';

const ENDS = 'The game ends when a player runs out of lives.';
const SAYS = 'A readable message says that the game is over, and names the winner.';
const CLEARS = 'At Game Over no ball, lives or border can be seen.';
/** A line that only says which key to press. */
const PROMPT = /press|hit|restart|again|new game|reset/i;

/** Row 5: the ending. */
export function judgeGameOver(verdict: Verdict, play: Play): void {
  const { games, lives } = play;
  const areLivesSound = !!lives && !games.some((game) => tollsIn(game, lives).some(wrongToll));
  const losers = new Set<Side>();

  for (const game of games) {
    const last = game.misses.at(-1);
    if (!last) continue;
    const toll = lives && tollsIn(game, lives).at(-1);
    const shown = toll?.before[last.side] ?? 0;
    if (game.outcome === 'endless' && areLivesSound) {
      const seen = `Play went on after ${PLAYER[last.side]} missed with no lives left.`;
      verdict.check(ENDS, { seen, at: last.next?.opening });
    }
    if (game.outcome !== 'over') continue;

    losers.add(last.side);
    if (areLivesSound && toll && isSuddenEnd(toll)) {
      verdict.cannotTell(describeSuddenEnd(toll), game.ending[0]);
    } else if (areLivesSound && shown > 1) {
      const seen = `It ended at a miss by ${PLAYER[last.side]}, who had ${shown} lives.`;
      verdict.check(ENDS, { seen, at: game.ending[0] });
    } else verdict.check(ENDS, undefined);
    judgeScreen(
      verdict,
      game,
      areLivesSound || !lives ? [last.side] : shownLosers(game, lives, last.side),
      play,
    );
    if (toll && shown <= 0) verdict.note('The game ends one miss after the count shows 0.', true);
    const [pause] = last.pause.slice(-1);
    if (
      last.tries.length > 0 &&
      pause &&
      !readMessage([pause.picture], courtOf(game).picture).saysOver &&
      lives?.areShowing(pause)
    ) {
      verdict.note('The game ends only when c is pressed after the last miss.', true);
    }
  }

  if (losers.size === 0) verdict.cannotTell(whyNoEnding(games));
  for (const side of SIDES) {
    if (losers.size > 0 && !losers.has(side))
      verdict.couldNotTry(`a game that ${PLAYER[side]} loses`);
  }
}

function judgeScreen(verdict: Verdict, game: Game, losers: Side[], { lives, look }: Play): void {
  const court = courtOf(game);
  const read = (views: Game['ending']): Message =>
    readMessage(
      views.map(({ picture }) => picture),
      court.picture,
      nicknamesIn(court.picture, lives),
    );
  const message = read(game.ending);
  // A message may blink, or give way to a new game after a while.
  const at = game.ending.findLast((view) => read([view]).saysOver) ?? game.ending[0];

  const quoted = `The screen read: ${message.lines.map((line) => `"${line.trim()}"`).join(', ')}.`;
  const wrong = wrongMessage(message, losers);
  const understood =
    Number(message.saysOver) + Number(message.hasOutcome || message.winners.length > 0);
  const isPuzzling =
    message.lines.filter((line) => !PROMPT.test(line)).length > understood ||
    (message.saysOver && message.hasOutcome);
  if (
    wrong &&
    isPuzzling &&
    (!message.saysOver || message.winners.length === 0) &&
    !message.winners.some((side) => !losers.includes(opposite(side)))
  ) {
    verdict.cannotTell(`The judge could not make out the ending. ${quoted}`, at);
  } else {
    const seen = message.lines.length > 0 ? `${wrong} ${quoted}` : 'No message could be read.';
    verdict.check(SAYS, wrong ? { seen, at } : undefined);
  }

  const { paddles, ...others } = leftoversIn(at, court, look, lives);
  const showing = Object.entries(others).flatMap(([name, isShowing]) =>
    isShowing ? `the ${name}` : [],
  );
  const seen = `Still showing: ${showing.join(', ')}.`;
  verdict.check(CLEARS, showing.length > 0 ? { seen, at } : undefined);
  if (paddles) verdict.note('The paddles still show at Game Over.', true);
}

function wrongMessage({ saysOver, winners }: Message, losers: Side[]): string | undefined {
  if (winners.length > 1) return 'It named both players as the winner.';
  if (winners.length === 1 && !losers.includes(opposite(winners[0]))) {
    return `${PLAYER[winners[0]]} ran out of lives, but was named as the winner.`;
  }
  if (winners.length === 0) return 'It did not say who won.';
  return saysOver ? undefined : 'It did not say that the game is over.';
}

/** Where lives are taken wrongly, row 6 pays for it, and the loser is whoever is shown with fewest. */
function shownLosers(game: Game, lives: Lives, lastToMiss: Side): Side[] {
  const tolls = tollsIn(game, lives);
  const last = tolls.at(-1);
  if (!last) return [lastToMiss];
  const counts = last.after?.counts ?? last.before;
  const fewest = Math.min(counts.left, counts.right);
  const losers = SIDES.filter((side) => counts[side] === fewest && fewest < tolls[0].before[side]);
  return losers.length > 0 ? losers : [lastToMiss];
}

function whyNoEnding(games: Game[]): string {
  if (games.every(({ misses }) => misses.length === 0))
    return 'The ball never went out, so no game ended.';
  if (games.some(({ outcome }) => outcome === 'stuck'))
    return 'Play did not go on after a miss, so no game ended.';
  return 'No game ended, and the lives did not count down to none, one at a time.';
}
