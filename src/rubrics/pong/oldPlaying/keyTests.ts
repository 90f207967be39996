import { keyDown, keyUp } from '../../../games/core/input';
import { HANDOUT } from '../handout';
import { DIRECTIONS, effectOf, reverse, type Direction, type Press } from '../oldSeeing/presses';
import { SIDES, type Side } from '../oldSeeing/sight';
import { isUnderWay } from './serving';
import type { Trial } from './trial';

const HELD_FRAMES = 6;
const RESTING_FRAMES = 14;
/** A paddle that has not moved for this long, with its key held, has met its limit. */
const STILL_FRAMES = 4;
const LONGEST_PUSH = 75;
/** Keys that students choose in place of the handout's. */
const OTHER_KEYS = ['ArrowUp', 'ArrowDown', ...'azolqdejmuxp'];

/** Starts a game, as well as it can be started, and runs a script in it. */
export type InRally = <Result>(script: (trial: Trial) => Result) => Result | undefined;

export interface KeyTest {
  side: Side;
  direction: Direction;
  press: Press;
  /** Whether it was the run's first key, so that no earlier key can have had a part in it. */
  isFirst: boolean;
}

/** A paddle was driven as far as it would go, and then the other way. */
export interface LimitTest {
  side: Side;
  direction: Direction;
  push: Press;
  back?: Press;
}

/** Each paddle key in each letter case, and then the key that should undo it. */
export function testKeys(inRally: InRally): KeyTest[] {
  return [false, true].flatMap((isCapital) =>
    SIDES.flatMap((side) =>
      DIRECTIONS.flatMap((first) => {
        const script = (trial: Trial): KeyTest[] =>
          [first, reverse(first)].map((direction) => {
            const key = HANDOUT.keys[side][direction];
            const press = pressKey(trial, isCapital ? key.toUpperCase() : key);
            return { side, direction, press, isFirst: direction === first };
          });
        return inRally(script) ?? [];
      }),
    ),
  );
}

/** Looks for other keys that move the paddles, so that a game with the wrong ones can be played. */
export function tryOtherKeys(inRally: InRally): Press[] {
  return OTHER_KEYS.flatMap((key) => inRally((trial) => pressKey(trial, key)) ?? []);
}

export function testLimits(inRally: InRally): LimitTest[] {
  return SIDES.flatMap((side) =>
    DIRECTIONS.flatMap(
      (direction) => inRally((trial) => pushToLimit(trial, side, direction)) ?? [],
    ),
  );
}

/** Whether the left paddle stops when the right player presses a key too. */
export function doKeysBlock(inRally: InRally): boolean {
  const { left, right } = HANDOUT.keys;
  const isBlocked = inRally((film) => {
    const pressedAt = film.frame;
    film.send(keyDown(left.up));
    film.play(HELD_FRAMES);
    const alone = { film, key: left.up, pressedAt, releasedAt: film.frame, frame: film.frame };
    const together = pressKey(film, right.up, HELD_FRAMES, 0);
    return effectOf(alone, 'left').isContinuous && effectOf(together, 'left').travel === 0;
  });
  return isBlocked ?? false;
}

function pressKey(film: Trial, key: string, held = HELD_FRAMES, rest = RESTING_FRAMES): Press {
  const pressedAt = film.frame;
  film.hold(key, held);
  film.play(rest);
  return { film, key, pressedAt, releasedAt: pressedAt + held, frame: film.frame };
}

function pushToLimit(film: Trial, side: Side, direction: Direction): LimitTest {
  const keys = HANDOUT.keys[side];
  const [key, pressedAt] = [keys[direction], film.frame];
  const hasStopped = (): boolean =>
    film.frame > pressedAt + STILL_FRAMES &&
    film.now[side]?.y === film.sights[film.frame - STILL_FRAMES][side]?.y;

  film.send(keyDown(key));
  while (!hasStopped() && film.frame < pressedAt + LONGEST_PUSH) film.play();
  film.send(keyUp(key));
  const push = { film, key, pressedAt, releasedAt: film.frame, frame: film.frame };
  if (!hasStopped()) return { side, direction, push };

  const back = pressKey(film, keys[reverse(direction)], HELD_FRAMES, 1);
  // Some paddles move only while the ball does.
  return { side, direction, push, back: isUnderWay(film, film.frame) ? back : undefined };
}
