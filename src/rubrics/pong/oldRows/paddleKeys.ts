import type { KeyTest } from '../oldPlaying/keyTests';
import type { Observations } from '../oldPlaying/observe';
import { effectOf } from '../oldSeeing/presses';
import { opposite, SIDES } from '../oldSeeing/sight';
import { keyName, type Failure, type Verdict } from './verdict';

const EXPECTED =
  'During a rally w and s move the left paddle up and down, and i and k the right, in both letter cases, until the key is let go.';
/** Two keys for each of two paddles, in two letter cases, each pressed in two runs. */
const ALL_TESTS = 16;
/** A paddle this near the top or bottom may be against a border already. */
const AT_LIMIT = 65;
const OFF_CANVAS = 25;

/** Row 4: the four paddle keys. */
export function judgePaddleKeys(
  verdict: Verdict,
  { keys, limits, keysBlock, play }: Observations,
): void {
  if (keys.length < ALL_TESTS) verdict.cannotTell('The judge could not try every key.');
  for (const side of SIDES) {
    const unseen = keys.find(({ press }) => !press.film.sights[press.pressedAt][side]);
    if (unseen) return verdict.cannotTell(`The judge found no ${side} paddle.`, unseen.press);
  }

  // A key is tried again after its opposite, unless that has already gone wrong.
  const tests = keys.filter((test, i) => test.isFirst || !wrongMove(keys[i - 1]));
  if (!play && tests.some(wrongMove)) {
    return verdict.cannotTell('The ball never started, so the keys could not be tried in a rally.');
  }
  for (const key of new Set(tests.map(({ press }) => press.key))) {
    const failures = tests.filter(({ press }) => press.key === key).map(wrongMove);
    verdict.check(EXPECTED, failures.find(Boolean));
  }
  if (verdict.hasFailed) return;

  for (const { side, direction, push, back } of limits) {
    const edge = direction === 'up' ? 'top' : 'bottom';
    if (back && !effectOf(back, side).direction) {
      verdict.check(EXPECTED, {
        seen: `The ${side} paddle stuck at the ${edge}: ${back.key} did not bring it back.`,
        at: back,
      });
    }
    const paddle = push.film.sights[push.frame][side];
    if (
      !paddle ||
      paddle.y < -OFF_CANVAS ||
      paddle.y + paddle.height > push.film.canvas.height + OFF_CANVAS
    ) {
      verdict.note('A paddle can leave the canvas.', false);
    }
  }
  if (keysBlock) verdict.note("One player's key blocks the other's.", false);
}

function wrongMove({ side, direction, press }: KeyTest): Failure | undefined {
  const fail = (what: string): Failure => ({
    seen: `Holding ${keyName(press.key)} ${what}.`,
    at: press,
  });
  const [own, other] = [effectOf(press, side), effectOf(press, opposite(side))];
  if (other.direction)
    return fail(`moved the ${opposite(side)} paddle${own.direction ? ' too' : ''}`);
  if (own.isDistorted) return fail(`moved the ${side} paddle sideways, or changed its height`);
  if (own.runsOn) return fail(`moved the ${side} paddle, but it ran on after the key was let go`);
  if (own.direction === direction) return undefined;
  if (own.direction) return fail(`moved the ${side} paddle ${own.direction}`);

  const { y = 0, height = 0 } = press.film.sights[press.pressedAt][side] ?? {};
  const room = direction === 'up' ? y : press.film.canvas.height - y - height;
  return room <= AT_LIMIT ? undefined : fail(`did not move the ${side} paddle`);
}
