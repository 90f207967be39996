import { OPPOSITE, SIDES, type Side } from '../seeing/court';
import { ROUNDING } from '../seeing/ball';
import { isArriving, legsOf, type Leg } from '../seeing/flight';
import { readMessage } from '../seeing/message';
import type { Rules } from '../settings';
import { casesOf } from '../words';
import type { Game } from './game';
import { playRally, type Approach, type Players, type Rally } from './rally';
import { PATIENCE } from './start';

/** A miss may count only once the ball is well past the edge. */
const PAUSE_FRAMES = 30;
const LONGEST_GLIDE = 120;
/** Half of these are each player's, which is more than anyone has lives. */
const MOST_MISSES = 24;

/** One rally of a match, and what came of it. */
export interface Round extends Rally {
  earlier?: Round;
  /** The game as the ball got under way. */
  served: Game;
  /** How often each player had missed before this round. */
  misses: Record<Side, number>;
  /** The game a moment after the rally, with no key pressed. */
  pause: Game;
  /** The game after the keys that were tried, and a wait. It is flying if they served. */
  after: Game;
  /** The keys that led to `after`. There are none if the ball served itself, or the game was over. */
  keys: string[];
}

/** Whether the ball comes back into play and keeps going. One that only glides to its place does not. */
export function servesItself(game: Game, frames: number): boolean {
  const end = game.now.frame + frames;
  while (game.setsOff(end - game.now.frame)) {
    const trial = game.fork().play(PAUSE_FRAMES);
    const isCrossing = ({ sights, last }: Leg): boolean =>
      Math.abs(last.x) > ROUNDING &&
      sights[sights.length - 1].frame > trial.now.frame - PAUSE_FRAMES / 3;
    if (trial.isFlying && legsOf(trial.flight).some(isCrossing)) return true;
    game.reaches(() => !game.isFlying, LONGEST_GLIDE);
    game.land();
  }
  return false;
}

function isOver(game: Game, served: Game): boolean {
  const { saysOver, hasOutcome } = readMessage([game.picture], served.picture);
  return saysOver && hasOutcome;
}

/** An ending may take its time. Its fireworks may fly like a ball, and a key may undo it. */
function endingAfter(pause: Game, served: Game): Game | undefined {
  if (isOver(pause, served)) return pause;
  const { now, picture } = pause;
  const isCourt =
    now.left && picture.shows(now.left) && !readMessage([picture], served.picture).saysOver;
  if (isCourt && !pause.isFlying) return undefined;
  const game = pause.fork();
  const hasEnded = (): boolean => game.now.frame % PAUSE_FRAMES === 0 && isOver(game, served);
  // What gets as far as a paddle was really served, and any ending is that rally's.
  const isServed = (): boolean => game.isFlying && SIDES.some((side) => isArriving(game.now, side));
  game.reaches(() => hasEnded() || isServed(), game.seconds(pause.isFlying ? 2 : 3));
  if (!hasEnded()) return undefined;
  game.land();
  return game;
}

/** Presses keys in a pause, and waits for the serve. A key that came too soon gets a second chance. */
export function serve({ pause, served }: Pick<Round, 'pause' | 'served'>, keys: string[]): Game {
  const game = pause.fork();
  const hasEnded = (): boolean => game.now.frame % PAUSE_FRAMES === 0 && isOver(game, served);
  for (let tries = 0; tries < 2; tries++) {
    for (const key of keys) game.tap(key);
    if (game.launches(game.seconds(PATIENCE), hasEnded) || hasEnded()) break;
  }
  return game;
}

/** Plays a match until a player has lost, and then goes back and has the other one lose. */
export function playMatch(first: Game, players: Players, { keys }: Rules): Round[] {
  const rounds: Round[] = [];
  // If the continue key does nothing, the other rows can still be judged once something serves.
  let ways = [
    ...casesOf(keys.continue).map((key) => [key]),
    [keys.continue, keys.start],
    [' '],
    ['Enter'],
  ];

  const playRound = (served: Game, from: Game | Approach, loser?: Side, earlier?: Round): Round => {
    const rally = playRally(from, loser, players);
    const misses = { left: 0, right: 0, ...earlier?.misses };
    if (earlier?.missedBy) misses[earlier.missedBy]++;
    const pause = rally.game.fork();
    const round: Round = { ...rally, earlier, served, misses, pause, after: pause, keys: [] };
    rounds.push(round);
    if (pause.isFlying) return round;
    servesItself(pause, PAUSE_FRAMES);
    const ending = endingAfter(pause, served);
    if (ending) pause.land();
    if (ending || pause.isFlying || pause.crash)
      return Object.assign(round, { after: ending ?? pause });
    for (const way of ways) {
      const after = serve(round, way);
      if (way === ways[0] || after.isFlying) Object.assign(round, { after, keys: way });
      if (after.isFlying) ways = [way];
      if (after.isFlying || isOver(after, served)) break;
    }
    return round;
  };
  const playOn = (
    from: Round,
    nextLoser: (round: Round) => Side,
    goesOn: (round: Round) => boolean,
  ): Round => {
    let round = from;
    while (
      round.after.isFlying &&
      !round.game.isFlying &&
      rounds.length < MOST_MISSES &&
      goesOn(round)
    ) {
      round = playRound(round.after, round.after, nextLoser(round), round);
    }
    return round;
  };

  // The misses go A, B, B, A, B, A..., which shows whether a serve follows the last miss.
  const inTurn = ({ missedBy = 'left' }: Round): Side =>
    rounds.length === 2 ? missedBy : OPPOSITE[missedBy];
  const last = playOn(playRound(first, first), inTurn, () => true);
  if (!last.missedBy) return rounds;

  const [other, enough] = [OPPOSITE[last.missedBy], last.misses[last.missedBy] + 2];
  for (const { served, approaches, earlier, missedBy } of rounds.slice(-2).reverse()) {
    if (missedBy === other || approaches.length === 0) continue;
    const turned = playRound(served, approaches[approaches.length - 1], other, earlier);
    playOn(
      turned,
      () => other,
      ({ missedBy, misses }) => missedBy === other && misses[other] < enough,
    );
  }
  return rounds;
}
