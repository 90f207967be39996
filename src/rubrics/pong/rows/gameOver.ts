import { median, uniqBy } from 'es-toolkit';
import { cannotTell, skip, type Seen, type Snapshot } from '../../../checks';
import type { Round } from '../playing/match';
import { crashIn, SETTLING, type Pong } from '../pong';
import { ballLikesIn } from '../seeing/ball';
import { distance, OPPOSITE, SIDES, sizeGap, unlikeness, type Side } from '../seeing/court';
import { depthOf, turnsOf } from '../seeing/flight';
import { picturesOf } from '../playing/lives';
import { readMessage, withoutCounts, type Message } from '../seeing/message';
import { paddleIn } from '../seeing/paddle';
import { keyText, PLAYER } from '../words';

const ENDS = 'The game ends when a player runs out of lives.';
/** In seconds: the longest that an ending may take to say all that it has to. */
const SLOWEST_ENDING = 6;
const LOOKS_A_SECOND = 4;
/** More long shapes than this, of one look or side by side, are a grid or a gradient. */
const MOST_BORDERS = 4;

/** The lives that a player had as a round began, if they can be trusted. */
export function livesBefore(pong: Pong, round: Round): number {
  const [lives, { misses, missedBy }] = [pong.lives(), round];
  if (!lives?.isSound || !missedBy) return NaN;
  const left = lives[missedBy].start - misses[missedBy];
  // A count that shows more than the misses leave has begun again, or was misread.
  return lives[missedBy].read(picturesOf(round)) > Math.max(left, 0) ? NaN : left;
}

/** Whether play stopped because the game was over, and not because nothing would serve. */
export function isEnding(pong: Pong, round: Round): boolean {
  const { missedBy, after, served, misses } = round;
  if (!missedBy || after.isFlying) return false;
  const { saysOver, winners } = readMessage([after.picture], served.picture);
  const lives = livesBefore(pong, round);
  return saysOver || lives <= 1 || (!(lives > 1) && (misses[missedBy] > 0 || winners.length > 0));
}

export function judgeGameOver(pong: Pong): void {
  const rounds = pong.rounds();
  const endless = rounds.filter((round) => round.after.isFlying && livesBefore(pong, round) <= 0);
  for (const { missedBy = 'left', after } of uniqBy(endless, (round) => round.missedBy)) {
    pong.check(ENDS, `Play went on after ${PLAYER[missedBy]} missed with no lives left.`, () =>
      after.evidence(after.now.ball),
    );
  }
  const endings = uniqBy(
    rounds.filter((round) => isEnding(pong, round)),
    (round) => round.missedBy,
  );
  for (const round of endings) {
    const { missedBy = 'left', misses, after, keys, pause, served } = round;
    const lives = livesBefore(pong, round);
    // If the very first miss ends it, the Lives row pays.
    const isEarly = lives > 1 && misses[missedBy] > 0;
    pong.check(
      ENDS,
      isEarly && `It ended at a miss by ${PLAYER[missedBy]}, who had ${lives} lives.`,
      () => after.evidence(),
    );
    judgeScreen(pong, round, missedBy);
    pong.note(lives === 0, 'The game ends one miss after the count shows 0.');
    if (keys.length === 0) continue;
    const waited = pause.fork().play(pause.seconds(SETTLING));
    const [without, withKey] = [waited, after].map(
      ({ picture }) => readMessage([picture], served.picture).saysOver,
    );
    pong.note(
      withKey && !without,
      `The game ends only when ${keyText(keys[0])} is pressed after the last miss.`,
    );
  }
  if (endings.length + endless.length === 0) {
    skip(
      'The grader could not play a game to its end.',
      rounds[rounds.length - 1].after.evidence(),
    );
  }
  pong.note(
    endings.length === 1 && endless.length === 0,
    `The grader could only try a game that ${PLAYER[endings[0]?.missedBy ?? 'left']} loses.`,
    false,
  );
}

function judgeScreen(pong: Pong, round: Round, loser: Side): void {
  const game = round.after.fork();
  const court = picturesOf(round)[0];
  // Where lives are taken from the wrong player, the Lives row pays, and either may be the winner.
  const winner = pong.lives()?.isSound === false ? undefined : OPPOSITE[loser];
  const borders = bordersIn(pong, court);
  const pictures: Snapshot[] = [];
  let [message, leftovers] = [readMessage([], court), [] as [string, Seen[]][]];
  for (let looks = 1; looks <= SLOWEST_ENDING * LOOKS_A_SECOND; looks++) {
    pictures.push(game.play(game.seconds(1 / LOOKS_A_SECOND) + (looks % 2)).picture);
    message = readMessage(pictures, court, game.cast);
    leftovers = leftoversIn(pong, game.picture, round, borders).filter(
      ([, shapes]) => shapes.length > 0,
    );
    if (looks > 1 && !faultOf(message, winner) && leftovers.length === 0) break;
  }

  const fault = crashIn(game) ?? faultOf(message, winner);
  const quoted =
    message.lines.length > 0
      ? `The screen read ${message.lines.map(({ text }) => `"${text.trim()}"`).join(', ')}.`
      : '';
  const expected = `When ${PLAYER[loser]} loses, a message says that the game is over, and who won.`;
  const isDrawn = game.picture
    .without(court)
    .filter(({ kind }) => kind !== 'text' && kind !== 'background');
  const mayBePictures =
    isDrawn.some(({ kind }) => (kind as string) === 'image') ||
    (message.lines.length === 0 && isDrawn.length > 2 * pong.rules.trailLength);
  const isUnclear =
    message.winners.length === 0
      ? message.isPuzzling || message.hasOutcome
      : (!message.saysOver && message.isPuzzling) ||
        (!message.isPlain && message.winners.some((side) => side !== winner));
  if (
    fault &&
    !game.crash &&
    (isUnclear || (mayBePictures && !(message.saysOver && message.winners.length > 0)))
  ) {
    pong.sketch.trial(expected, () =>
      cannotTell(`The grader could not make out the ending. ${quoted}`.trim(), game.evidence()),
    );
  } else {
    pong.check(expected, fault && `${fault} ${quoted}`.trim(), () =>
      game.evidence(...message.lines),
    );
  }
  if (game.crash) return;
  pong.check(
    'At Game Over no ball, lives or border can be seen.',
    leftovers.length > 0 &&
      `The ${leftovers.map(([name]) => name).join(' and the ')} could still be seen.`,
    () => game.evidence(...leftovers.flatMap(([, shapes]) => shapes)),
  );
  const showsPaddle = (side: Side): boolean => {
    const [usual, paddle] = [game.cast[side], paddleIn(game.picture, game.cast[side])];
    if (!usual || !paddle || unlikeness(paddle, usual) >= 1) return false;
    return game.picture.shapes({ where: ({ drawn }) => drawn === paddle.drawn }).length > 0;
  };
  pong.note(SIDES.every(showsPaddle), 'The paddles still show at Game Over.');
}

function faultOf({ lines, saysOver, winners }: Message, winner?: Side): string | undefined {
  if (lines.length === 0) return 'No message could be read.';
  if (winners.length === 0) return 'It did not say who won.';
  if (winners.length > 1) return 'It named both players as the winner.';
  if (winner && winners[0] !== winner)
    return `${PLAYER[winners[0]]} ran out of lives, but was named as the winner.`;
  return saysOver ? undefined : 'It did not say that the game is over.';
}

/** What was part of the court, and can still be seen. */
function leftoversIn(
  pong: Pong,
  ending: Snapshot,
  round: Round,
  courtBorders: Seen[],
): [name: string, shapes: Seen[]][] {
  const [court, lives, { ball }] = [picturesOf(round)[0], pong.lives(), pong.cast()];
  const isAsInCourt = (shape: Seen, usual: Seen[]): boolean =>
    usual.some(
      (old) => old.kind === shape.kind && distance(old, shape) < 1 && sizeGap(old, shape) < 1,
    );
  const { ball: last = ball } = round.game.flight[round.game.flight.length - 1];
  const balls = last
    ? ballLikesIn(ending, last).filter(
        (shape) => unlikeness(shape, last) < 0.2 && !isAsInCourt(shape, ballLikesIn(court, last)),
      )
    : [];

  const counts = SIDES.flatMap((side) => {
    const usual = lives?.[side].shapesIn(court) ?? [];
    const isSameLine = (line: Seen): boolean =>
      court.lines.some(
        (old) =>
          usual.some(({ drawn }) => drawn === old.drawn) &&
          ending.lines.some(
            (now) => now.drawn === line.drawn && withoutCounts(now) === withoutCounts(old),
          ),
      );
    return (lives?.[side].shapesIn(ending) ?? []).filter((shape) =>
      shape.kind === 'text' ? isSameLine(shape) : isAsInCourt(shape, usual),
    );
  });
  const borders = ending.drawn({
    where: (shape) => shape.width > court.picture.width / 2 && isAsInCourt(shape, courtBorders),
  });
  const visible = (shapes: Seen[]): Seen[] => shapes.filter((shape) => ending.shows(shape));
  return [
    ['ball', visible(balls)],
    ['lives', counts],
    ['border', visible(borders)],
  ];
}

/** Long shapes that have an edge where the ball turns. */
function bordersIn(pong: Pong, court: Snapshot): Seen[] {
  const { width, height } = court.picture;
  const long = court
    .drawn({ width: [width * 0.8, Infinity] })
    .filter(({ kind }) => kind !== 'text');
  if (long.length === 0) return [];
  const turns = pong
    .rounds()
    .flatMap(({ game }) => turnsOf(game.flight))
    .filter(({ flips, isAtWall }) => flips.y && isAtWall);
  const reach = pong.cast().ball?.height ?? 0;
  const walls = [true, false].map((isTop) => {
    const depth = median(
      turns
        .filter(({ before }) => before.y < 0 === isTop)
        .map(({ sights }) => Math.min(...sights.map(depthOf))),
    );
    return isTop ? depth : height - depth;
  });
  return long.filter((shape) => {
    const isBackdrop =
      shape.height >= height &&
      (shape.kind !== 'rect' || ('fill' in shape.drawn && !!shape.drawn.fill?.a));
    const alike = long.filter((other) => sizeGap(other, shape) < 1);
    const isPattern =
      alike.filter((other) => unlikeness(other, shape) === 0).length > MOST_BORDERS ||
      alike.filter((other) => Math.abs(other.y - shape.y) <= MOST_BORDERS * shape.height).length >
        MOST_BORDERS;
    return (
      !isBackdrop &&
      !isPattern &&
      [shape.top, shape.bottom].some((edge) => walls.some((y) => Math.abs(edge - y) < 0.75 * reach))
    );
  });
}
