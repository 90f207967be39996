import { range } from 'es-toolkit';
import { bySide, SIDES, type Cast, type Side } from '../seeing/court';
import { findPaddle } from '../seeing/paddle';
import type { Rules } from '../settings';
import { casesOf } from '../words';
import type { Game } from './game';

export const DIRECTIONS = ['Up', 'Down'] as const;
export type Direction = (typeof DIRECTIONS)[number];
export const SIGN = { Up: -1, Down: 1 };

const HELD_FRAMES = 4;
const LONGEST_COAST = 45;

/** What a key did, as against the same frames without it. */
export interface Press {
  key: string;
  /** How far each paddle went down the canvas. */
  shift: Record<Side, number>;
  /** How far each went on after the key was let go. */
  coast: Record<Side, number>;
  game: Game;
}

/** The keys that move one paddle, whichever they are, and how it answers them. */
export interface Controls extends Partial<Record<Direction, string>> {
  speed: number;
  /** For how many frames it goes on at that speed, once let go. */
  glide: number;
  stops: boolean;
}

function paddleKeys({ keys }: Rules): string[] {
  const asked = [keys.leftUp, keys.rightUp, keys.leftDown, keys.rightDown];
  return [...new Set([...asked, ...asked.flatMap(casesOf), 'ArrowUp', 'ArrowDown'])];
}

/** The paddles are what differs when their keys are held. */
export function findPaddles(rally: Game, rules: Rules): Cast {
  const { picture } = rally.fork().play(HELD_FRAMES + 1);
  const moved = new Set(
    paddleKeys(rules)
      .slice(0, 4)
      .flatMap((key) => picture.without(rally.fork().tap(key, HELD_FRAMES).picture)),
  );
  return bySide((side) => findPaddle(picture, side, moved, rules));
}

/** Gives a way to try keys, each from this same moment. */
export function presserFor(rally: Game): (key: string) => Press {
  const control = rally.fork();
  const unpressed = range(HELD_FRAMES + 1).map(() => control.play().now);
  const presses = new Map<string, Press>();
  const press = (key: string): Press => {
    const game = rally.fork().tap(key, HELD_FRAMES);
    const released = game.now;
    const shiftOf = (side: Side, from = unpressed[HELD_FRAMES]): number =>
      (game.now[side]?.y ?? NaN) - (from[side]?.y ?? NaN) || 0;
    const shift = bySide(shiftOf);
    for (let frames = 0; frames < LONGEST_COAST; frames += 2) {
      const last = game.now;
      game.play(2);
      if (SIDES.every((side) => shift[side] === 0 || Math.abs(shiftOf(side, last)) < 1)) break;
    }
    return {
      key,
      shift,
      coast: bySide((side) => (shift[side] === 0 ? 0 : Math.abs(shiftOf(side, released)))),
      game,
    };
  };
  return (key) => presses.get(key) ?? presses.set(key, press(key)).get(key) ?? press(key);
}

/** A paddle may glide to rest, but not for its own length, or for as long as it is watched. */
export function runsOn({ shift, coast, game }: Press, side: Side): boolean {
  const unslowed = (Math.abs(shift[side]) / (HELD_FRAMES + 1)) * LONGEST_COAST;
  return coast[side] > Math.min(game.cast[side]?.height ?? 0, unslowed * 0.9);
}

export function controlsOf(side: Side, press: (key: string) => Press, rules: Rules): Controls {
  const [up, down] = DIRECTIONS.map((way) => {
    const keys = [rules.keys[`${side}${way}`], ...paddleKeys(rules)];
    const works = (key: string): boolean => press(key).shift[side] * SIGN[way] > 0;
    const key = keys.find((key) => works(key) && !runsOn(press(key), side)) ?? keys.find(works);
    return key === undefined ? undefined : press(key);
  });
  const working = [up, down].filter((one) => !!one);
  const speed = Math.min(...working.map(({ shift }) => Math.abs(shift[side]) / HELD_FRAMES));
  const stops = !working.some((one) => runsOn(one, side));
  return {
    Up: up?.key,
    Down: down?.key,
    speed,
    stops,
    glide: stops ? (working[0]?.coast[side] ?? 0) / speed : 0,
  };
}

/** Keeps a paddle's centre at `y`, as a player would, until `isDone`. */
export function steer(
  game: Game,
  side: Side,
  controls: Controls,
  y: number,
  isDone: () => boolean,
): void {
  let held: string | undefined;
  let lastY = game.now[side]?.y;
  const hold = (key?: string): void =>
    game.act(({ keys }) => {
      if (held) keys.release(held);
      if (key) keys.hold(key);
      held = key;
    });
  let stride = 0;
  while (!isDone() && !game.crash) {
    const nowY = game.now[side]?.y ?? y;
    const step = nowY - (lastY ?? nowY);
    if (!game.now.isShaken) stride = Math.max(stride, Math.abs(step));
    const gap = y - nowY - step * controls.glide;
    const key =
      Math.abs(gap) > Math.max(stride, controls.speed) / 2 + 1
        ? controls[gap < 0 ? 'Up' : 'Down']
        : undefined;
    // Some paddles take one step for each press.
    if (key !== held || (key && step === 0)) hold(key);
    lastY = nowY;
    game.play();
  }
  hold();
}
