import type { Seen } from '../../../checks';
import type { Game } from '../playing/game';
import { servesItself } from '../playing/match';
import { steer } from '../playing/paddles';
import { REST } from '../playing/start';
import { crashIn, SETTLING, type Pong } from '../pong';
import { ballLikesIn } from '../seeing/ball';
import { distance, SIDES, sizeGap } from '../seeing/court';
import { legsOf } from '../seeing/flight';
import { readMessage } from '../seeing/message';
import { about, casesOf, eitherCase, keyText, PLAYER } from '../words';
import { isEnding } from './gameOver';

const STEERING_FRAMES = 12;

interface Fault {
  seen: string;
  game: Game;
  mark?: (Seen | undefined)[];
}

export function judgeReset(pong: Pong): void {
  const { reset } = pong.rules.keys;
  const rounds = pong.rounds();
  const lasting = rounds.filter(({ game }) => game.flight.length > 4 * STEERING_FRAMES);
  const rally = (
    lasting.find(({ misses }) => misses.left * misses.right > 0) ??
    lasting.at(-1) ??
    rounds[0]
  ).served.fork();
  for (const side of SIDES) {
    const [end, home] = [rally.now.frame + STEERING_FRAMES, pong.rally().now[side]];
    const way = (rally.now[side]?.y ?? 0) < (home?.y ?? 0) ? -1 : 1;
    if (home)
      steer(
        rally,
        side,
        pong.players()[side],
        home.y + way * home.height,
        () => rally.now.frame >= end,
      );
  }
  const ending = rounds.find((round) => isEnding(pong, round) && !round.after.crash)?.after;
  const moments = {
    'In a rally': rally,
    'At Game Over': ending?.fork().play(ending.seconds(1 / 2)),
  };

  for (const [when, game] of Object.entries(moments)) {
    if (!game || game.crash) continue;
    const tries = casesOf(reset).map((key, index) => ({
      key,
      fault: tryReset(pong, game, key, index === 0 && game === rally),
    }));
    for (const { key, fault } of tries) {
      const name = tries.every((other) => other.fault?.seen === fault?.seen)
        ? eitherCase(reset)
        : keyText(key);
      const expected = `${when}, ${eitherCase(reset)} brings back the opening picture, and the ball rests.`;
      pong.check(
        expected,
        fault?.seen.replace('KEY', name),
        () => fault?.game.evidence(...(fault.mark ?? [])) ?? {},
      );
    }
  }
  pong.note(!ending, `The grader could not try ${keyText(reset)} at Game Over.`, false);
}

function tryReset(pong: Pong, from: Game, key: string, isThorough: boolean): Fault | undefined {
  const game = from.fork().tap(key);
  game.land();
  const opening = pong.idle().isFlying ? pong.opening() : pong.idle();
  let fault: Fault | undefined;
  for (
    let waited = 0;
    waited < SETTLING * 4 && (waited === 0 || fault) && !game.isFlying;
    waited++
  ) {
    servesItself(game, game.seconds(1 / 4));
    fault = differenceOf(pong, game, opening);
  }
  if (!fault && isThorough)
    servesItself(game, game.seconds(pong.idle().isFlying ? REST : SETTLING));
  const crash = crashIn(game);
  if (crash) return { game, seen: crash };

  if (fault || game.isFlying) {
    const { picture } = from.fork().play(game.now.frame - from.now.frame);
    const mark = game.isFlying ? [game.now.ball] : fault?.mark;
    if (picture.without(game.picture).length === 0)
      return {
        game,
        mark,
        seen: 'Pressing KEY changed nothing: the picture was the same as without it.',
      };
    return game.isFlying ? { game, mark, seen: 'After KEY, the ball did not rest.' } : fault;
  }
  const rested = game.fork();
  // A game that began by itself may still wait for the key after a reset.
  if (pong.idle().isFlying) game.tap(pong.rules.keys.start);
  if (!pong.starts(game)) {
    pong.insistOnRest(rested, pong.rules.keys.start);
    return {
      game,
      mark: [game.now.ball],
      seen: crashIn(game) ?? 'After KEY, the ball could not be started again.',
    };
  }

  const [before, after] = [legsOf(from.flight)[0]?.first, legsOf(game.flight)[0]?.first];
  const isFloat =
    !Number.isInteger(after?.y) &&
    pong.firstServes().some(({ flight }) => legsOf(flight)[0]?.first.y !== after?.y);
  pong.note(
    isFloat && before && after && Math.abs(Math.abs(before.y) - Math.abs(after.y)) < 0.001,
    "The serve after a reset repeats the last one's velocity.",
  );
  // A title screen may hide the court, which then shows only once play begins.
  return differenceOf(pong, game, pong.rally());
}

/** How a game differs from how it began, in what could be seen then. */
function differenceOf(pong: Pong, game: Game, usual: Game): Fault | undefined {
  const fault = (seen: string, ...mark: (Seen | undefined)[]): Fault => ({
    game,
    seen: `After KEY, ${seen}.`,
    mark,
  });
  const { ball } = usual.now;
  const { saysOver, lines } = readMessage([game.picture], usual.picture);
  if (saysOver) return fault('the screen still said that the game is over', ...lines);
  if (ball && !usual.isFlying && !usual.now.step?.x && usual.picture.shows(ball)) {
    const isBack = ballLikesIn(game.picture, ball).some(
      (shape) => distance(shape, ball) < ball.width && sizeGap(shape, ball) < ball.width / 2,
    );
    if (!isBack) return fault('the ball was not back where it began', game.now.ball ?? ball);
  }
  for (const side of SIDES) {
    const [home, paddle] = [usual.now[side], game.now[side]];
    // A paddle that never stops has cost the Paddle keys row already.
    if (home && paddle && pong.players()[side].stops && distance(home, paddle) > 2) {
      return fault(
        `the ${side} paddle was at y = ${about(paddle.top)}, not back at ${about(home.top)}`,
        paddle,
      );
    }
    const gauge = pong.lives()?.[side];
    const [start, lives] = [usual, game].map(({ picture }) => gauge?.read([picture]) ?? NaN);
    if (start === gauge?.start && lives !== start && !Number.isNaN(lives)) {
      return fault(
        `${PLAYER[side]} had ${lives} ${lives === 1 ? 'life' : 'lives'}, not ${start}`,
        ...gauge.shapesIn(game.picture),
      );
    }
  }
  return undefined;
}
