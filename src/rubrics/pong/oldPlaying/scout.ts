import { click } from '../../../games/core/input';
import { HANDOUT } from '../handout';
import { FRAMES_TO_LEARN, learnBall, spotsApartFrom, type BallLook } from '../oldSeeing/ballLook';
import type { View } from '../oldSeeing/sight';
import { spotsIn, type Spot } from '../oldSeeing/spots';
import { open, OPENING_FRAMES, PATIENCE } from './serving';
import { SEEDS, type Opener, type Tester } from './tester';
import type { Trial } from './trial';

const CLICK = click(HANDOUT.canvas.width / 2, HANDOUT.canvas.height / 2);
const OTHER_WAYS = [' ', 'Enter', CLICK, 'n', 'c', 's', 'p'];
/** If `t` does not start the game, something else may, and the other rows can still be judged. */
const OPENERS: Opener[] = [
  ['T'],
  [],
  ['t', 't'],
  ...OTHER_WAYS.map((way) => [way]),
  ...OTHER_WAYS.slice(0, 4).map((way) => [way, 't']),
  ['t', ' '],
  ['t', 'c'],
];
/** A sketch may draw a velocity of zero on some seeds. */
const SEEDS_FOR_T = 4;
const FRAMES_BETWEEN_LOOKS = 8;
const LATEST_SPOTS = 400;

export interface Scouting {
  opener: Opener;
  look: BallLook;
  seed: number;
}

/** Finds out how to start the ball, and what it looks like. */
export function scout(tester: Tester): Scouting | undefined {
  const amongDrifters = scoutAmongDrifters(tester);
  if (amongDrifters) return amongDrifters;

  const tries = [
    ...SEEDS.slice(0, SEEDS_FOR_T).map((seed) => ({ opener: ['t'], seed })),
    ...OPENERS.map((opener) => ({ opener, seed: SEEDS[0] })),
  ];
  for (const { opener, seed } of tries) {
    const look = tester.attempt(seed, (trial) => watchForBall(trial, opener));
    if (look) return { opener, look, seed };
  }
  return undefined;
}

/** Where things move before any key, the ball is the one that moves only after `t`. */
function scoutAmongDrifters(tester: Tester): Scouting | undefined {
  const [opener, seed] = [['t'], SEEDS[0]];
  const drifters = tester.attempt(seed, watchDrifters);
  const look = drifters && tester.attempt(seed, (trial) => watchForBall(trial, opener, drifters));
  return look && { opener, look, seed };
}

/** What moves in each frame when no key is pressed, if anything does: stars, clouds or snow. */
function watchDrifters(trial: Trial): Spot[][] | undefined {
  const drifters: Spot[][] = [[]];
  let before: Spot[] = [];
  while (trial.frame < PATIENCE + FRAMES_TO_LEARN) {
    const spots = nextSpots(trial);
    drifters.push(spotsApartFrom(spots, before));
    if (trial.frame === FRAMES_TO_LEARN && drifters[trial.frame].length === 0) return undefined;
    before = spots;
  }
  return drifters;
}

/** What a sketch shows before `t` and a moment after it, for when no ball was seen to move. */
export function watchStandstill(tester: Tester): [View, View] | undefined {
  return tester.attempt(SEEDS[0], (trial) => {
    trial.play(OPENING_FRAMES);
    const before = trial.view();
    trial.hold('t');
    trial.play(FRAMES_TO_LEARN);
    return [before, trial.view()];
  });
}

function watchForBall(trial: Trial, opener: Opener, drifters: Spot[][] = []): BallLook | undefined {
  trial.play(OPENING_FRAMES);
  open(trial, opener);
  const frames: Spot[][] = [];
  while (frames.length < PATIENCE + FRAMES_TO_LEARN) {
    const spots = nextSpots(trial);
    frames.push(spotsApartFrom(spots, drifters[trial.frame] ?? []));
    const look = frames.length % FRAMES_BETWEEN_LOOKS === 0 && learnBall(frames, trial.canvas);
    if (look) return look;
  }
  return undefined;
}

function nextSpots(trial: Trial): Spot[] {
  trial.play();
  return spotsIn(trial.picture.shapes, trial.canvas).slice(-LATEST_SPOTS);
}
