import { uniqBy } from 'es-toolkit';
import { skip } from '../../../checks';
import type { Game } from '../playing/game';
import { serve, servesItself, type Round } from '../playing/match';
import { REST } from '../playing/start';
import { crashIn, type Pong } from '../pong';
import { OPPOSITE, type Side } from '../seeing/court';
import { clearanceOf, gapOf, legsOf, type Sight } from '../seeing/flight';
import { about, casesOf, eitherCase, keyText, PLAYER } from '../words';
import { isEnding, livesBefore } from './gameOver';
import { disturbs } from './start';

const NEAR_PADDLE = 60;
/** A serve is judged by where it has got to after this long, since it may rebound at first. */
const SERVE_FRAMES = 29;
/** In pixels: how far it must have got by then. */
const GETAWAY = 12;

export function judgeContinue(pong: Pong): void {
  const key = pong.rules.keys.continue;
  const misses = pong
    .rounds()
    .filter(
      (round) =>
        round.missedBy &&
        !round.game.crash &&
        !isEnding(pong, round) &&
        !(livesBefore(pong, round) < 1),
    );
  if (misses.length === 0)
    skip(
      'There was no miss with lives left, so there was nothing to continue.',
      pong.rounds()[0].after.evidence(),
    );

  const firsts = uniqBy(misses, ({ missedBy }) => missedBy);
  const serves: { round: Round; game: Game }[] = [];
  for (const round of misses) {
    const side = round.missedBy ?? 'left';
    const isFirst = firsts.includes(round);
    const waited = round.pause.fork();
    if (waited.crash) throw waited.crash;
    const isBack =
      waited.isFlying ||
      (isFirst && servesItself(waited, waited.seconds(round === misses[0] ? REST - 1 / 2 : 1 / 2)));
    const isFromBehind =
      isBack &&
      gapOf(waited.flight[0], side) < -(waited.cast[side]?.width ?? 0) &&
      clearanceOf(waited.flight[0], side) < NEAR_PADDLE * 4 &&
      !round.pause.isFlying;
    pong.note(
      isFromBehind,
      'A ball that has gone out can be knocked back in from behind the paddle.',
      false,
    );
    pong.check(
      `After a miss, play waits for ${eitherCase(key)}.`,
      isBack && !isFromBehind && 'The ball came back into play with no key pressed.',
      () => waited.play(SERVE_FRAMES).evidence(waited.now.ball),
    );
    if (isBack && !isFromBehind) continue;

    const tries = casesOf(key)
      .slice(0, isFirst ? 2 : 1)
      .map((pressed) => {
        // The match has played this serve already. Only a fault needs a picture of its own.
        const wasPlayed = round.keys.join() === pressed;
        const next = wasPlayed && pong.rounds().find(({ earlier }) => earlier === round)?.game;
        if (next && !next.crash && !faultOf(next.flight, side)) return { pressed, game: next };
        const game = wasPlayed ? round.after.fork() : serve(round, [pressed]);
        if (!game.isFlying) pong.insistOnRest(round.pause, pressed);
        if (!game.isFlying) return { pressed, game, fault: 'did not serve the ball.' };
        game.reaches(() => !game.isFlying, SERVE_FRAMES - game.flight.length + 1);
        return { pressed, game, fault: faultOf(game.flight, side) };
      });
    for (const { pressed, game, fault } of tries) {
      const name =
        tries.length > 1 && tries.every((other) => other.fault === fault)
          ? eitherCase(key)
          : keyText(pressed);
      const expected = `After ${PLAYER[side]} misses, ${eitherCase(key)} serves from beside their paddle, toward ${PLAYER[OPPOSITE[side]]}.`;
      const evidence = (): ReturnType<Game['evidence']> =>
        game.evidence(game.now.ball, game.now[side]);
      pong.check(expected, crashIn(game) ?? (fault && `Pressing ${name} ${fault}`), evidence);
    }
    if (!tries[0].fault) serves.push({ round, game: tries[0].game });
  }

  const keepsSpeed = ({ round, game }: (typeof serves)[number]): boolean =>
    Math.abs(
      Math.abs(legsOf(round.game.flight).at(-1)?.last.y ?? NaN) -
        Math.abs(legsOf(game.flight)[0]?.first.y),
    ) < 0.001;
  const [least, most] = pong.rules.speeds.y;
  pong.note(
    least < most && serves.length > 2 && serves.every(keepsSpeed),
    'A serve after a miss has no new y-velocity.',
  );
  const isLevel = ({ round, game: { flight } }: (typeof serves)[number]): boolean =>
    !(clearanceOf(flight[0], round.missedBy ?? 'left') > NEAR_PADDLE / 2);
  pong.note(!serves.every(isLevel), 'A serve after a miss does not start level with the paddle.');
  pong.note(
    disturbs(pong.rally(), key),
    `Pressing ${keyText(key)} during a rally disturbs the ball.`,
    false,
  );
}

function faultOf(flight: Sight[], side: Side): string | undefined {
  const [first, last] = [flight[0], flight.at(SERVE_FRAMES)];
  // The ball is first seen to move when it has made a step or two.
  const gap = gapOf(first, side) - 2 * Math.abs(first.step?.x ?? 0) - (first.ball?.width ?? 0) / 2;
  if (gapOf(first, OPPOSITE[side]) < 2 * NEAR_PADDLE)
    return `served from ${PLAYER[OPPOSITE[side]]}'s side.`;
  if (gap > NEAR_PADDLE) return `served from ${about(gap)} px in front of the paddle.`;
  const isAway = last && gapOf(last, side) > Math.max(gapOf(first, side), 0) + GETAWAY;
  return isAway ? undefined : 'served a ball that did not get away toward the other player.';
}
