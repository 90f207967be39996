import { cannotTell } from '../../../checks';
import type { Game } from '../playing/game';
import {
  DIRECTIONS,
  presserFor,
  runsOn,
  SIGN,
  type Direction,
  type Press,
} from '../playing/paddles';
import { crashIn, type Pong } from '../pong';
import { DEEPEST_BORDER, OPPOSITE, SIDES, type Side } from '../seeing/court';
import { about, casesOf, eitherCase, keyText } from '../words';

const LONGEST_HOLD = 70;
const SHORT_HOLD = 4;

export function judgePaddleKeys(pong: Pong): void {
  const rally = pong.rally();
  if (rally.crash) throw rally.crash;
  // With no ball in play, keys that work still earn the row, but those that do not prove nothing.
  const later =
    rally.isFlying &&
    pong
      .rounds()
      .find(({ earlier, served }) => earlier && served.fork().play(SHORT_HOLD * 4).isFlying);
  const restarted = rally.isFlying && pong.restarted();
  const laterRallies = Object.entries({ miss: later && later.served, reset: restarted }).flatMap(
    ([after, game]) => (game && game.isFlying ? { after, press: presserFor(game) } : []),
  );

  for (const side of SIDES) {
    if (!rally.cast[side]) cannotTell(`The grader found no ${side} paddle.`, rally.evidence());
    for (const way of DIRECTIONS) {
      const key = pong.rules.keys[`${side}${way}`];
      const expected = `Holding ${eitherCase(key)} moves the ${side} paddle ${way.toLowerCase()}, until it is let go.`;
      const check = (game: Game, wrong?: string): void => {
        if (wrong && !rally.isFlying) pong.served();
        pong.check(expected, wrong, () => game.evidence(game.now[side]));
      };
      const presses = casesOf(key).map(pong.presser());
      // p5 2's own way to ask for a letter does not see its capital, which is no fault of a student's.
      const isExcused = pong.sketch.notices.some((text) =>
        text.startsWith(`keyIsDown('${key}') is false`),
      );
      const faults = presses.map((press, i) =>
        i > 0 && isExcused ? undefined : faultOf(press, side, way),
      );
      pong.note(
        isExcused && faultOf(presses[1], side, way),
        'Capital letters do not move the paddles.',
      );
      presses.forEach(({ key: pressed, game }, i) => {
        const name = faults.every((fault) => fault === faults[i])
          ? eitherCase(key)
          : keyText(pressed);
        check(game, crashIn(game) ?? (faults[i] && `Holding ${name} ${faults[i]}`));
      });
      if (faults[0] || !rally.isFlying) continue;

      for (const { after, press } of laterRallies) {
        const again = press(key);
        const fault = hasRoom(again.game, side, way) && faultOf(again, side, way);
        if (fault) check(again.game, `After a ${after}, holding ${keyText(key)} ${fault}`);
      }
      const { game, wrong } = holdToTheEnd(pong, side, way);
      if (wrong) check(game, wrong);
    }
  }

  const { leftUp, rightUp } = pong.rules.keys;
  const both = rally.fork();
  both.act(({ keys }) => keys.hold(leftUp));
  const before = both.play(2).now;
  const { now } = both.tap(rightUp, SHORT_HOLD);
  pong.note(
    now.left?.y === before.left?.y && now.right?.y !== before.right?.y,
    "One player's key blocks the other's.",
    false,
  );
}

function faultOf(press: Press, side: Side, way: Direction): string | undefined {
  const [own, other] = [press.shift[side], press.shift[OPPOSITE[side]]];
  if (own === 0)
    return other === 0
      ? `did not move the ${side} paddle up or down.`
      : `moved the ${OPPOSITE[side]} paddle instead.`;
  if (own * SIGN[way] < 0) return `moved the ${side} paddle the wrong way.`;
  if (other !== 0) return `moved the ${OPPOSITE[side]} paddle too.`;
  return runsOn(press, side)
    ? `moved the ${side} paddle, which did not stop when the key was let go.`
    : undefined;
}

/** How far a paddle could still go before the edge of the canvas. */
function roomOf({ now, picture }: Game, side: Side, way: Direction): number {
  return way === 'Up'
    ? (now[side]?.top ?? NaN)
    : picture.picture.height - (now[side]?.bottom ?? NaN);
}

function hasRoom(game: Game, side: Side, way: Direction): boolean {
  return roomOf(game, side, way) > 2 * DEEPEST_BORDER;
}

/** A paddle should get to the wall, and away from it again. */
function holdToTheEnd(pong: Pong, side: Side, way: Direction): { game: Game; wrong?: string } {
  const game = pong.rally().fork();
  const [key, back] = [
    pong.rules.keys[`${side}${way}`],
    pong.players()[side][way === 'Up' ? 'Down' : 'Up'],
  ];
  const moves = (held: string): boolean => {
    const { y } = game.now[side] ?? {};
    return game.tap(held, 2 * SHORT_HOLD).now[side]?.y !== y;
  };
  let hasStopped = false;
  for (
    let frames = 0;
    frames < LONGEST_HOLD && !hasStopped && roomOf(game, side, way) > -DEEPEST_BORDER;
    frames += 2 * SHORT_HOLD
  ) {
    hasStopped = !moves(key);
  }
  pong.note(roomOf(game, side, way) <= -DEEPEST_BORDER, 'A paddle can leave the canvas.', false);
  const isShort = hasStopped && hasRoom(game, side, way);
  const isStuck = hasStopped && !isShort && back && !moves(back);
  // Some paddles move only while the ball does.
  if (!game.isFlying) return { game };
  if (isShort)
    return {
      game,
      wrong: `The ${side} paddle stopped ${about(roomOf(game, side, way))} px short of the edge.`,
    };
  return {
    game,
    wrong: isStuck ? `After that, ${keyText(back)} no longer moved the ${side} paddle.` : undefined,
  };
}
