import { sortBy } from 'es-toolkit';
import type { Point } from '../../../games/core/geometry';
import { HANDOUT } from '../handout';
import { legsOf } from '../oldSeeing/flight';
import { headingOf, type Clip, type Instant, type Side, type View } from '../oldSeeing/sight';
import type { Scouting } from './scout';
import { awaitServe, open, OPENING_FRAMES, PATIENCE } from './serving';
import { SEEDS, type Opener, type Tester } from './tester';
import type { Trial } from './trial';

const FRAMES_OF_A_SERVE = 12;
const FRAMES_PER_STRAY_KEY = 8;
const STRAY_KEYS = ['w', 's', 'i', 'k', 'c', 'x', ' '];

/** The first moments of a game. Without a flight, the ball did not move. */
export interface FirstServe extends Instant {
  seed: number;
  flight?: Clip;
  velocity?: Point;
}

/** Starts games, on seeds that are known to give a playable serve. */
export class Starter {
  readonly serves: FirstServe[];
  private readonly opener: Opener;

  constructor(
    readonly tester: Tester,
    private readonly scouting: Scouting,
  ) {
    this.opener = scouting.opener;
    this.serves = SEEDS.flatMap(
      (seed) => tester.attempt(seed, (trial) => this.watchServe(trial)) ?? [],
    );
  }

  /** The seeds, best first: those nearest the handout's speeds, and that serve toward `side`. */
  seeds(side?: Side): number[] {
    const moving = this.serves.flatMap(({ seed, velocity }) =>
      velocity ? { seed, ...velocity } : [],
    );
    const ranked = sortBy(moving, [
      ({ x }) => Math.round(Math.abs(Math.abs(x) - HANDOUT.speedX) / 2),
      ({ x }) => Number(side !== undefined && headingOf(x) !== side),
      ({ y }) => Number(Math.abs(y) < HANDOUT.speedY.least),
    ]);
    return ranked.length > 0 ? ranked.map(({ seed }) => seed) : [this.scouting.seed];
  }

  /** Plays the opening picture and starts the ball. Gives the first frame of its flight. */
  begin(trial: Trial): number | undefined {
    trial.play(Math.max(OPENING_FRAMES - trial.frame, 0));
    return this.start(trial);
  }

  start(trial: Trial, opener = this.opener): number | undefined {
    const since = trial.frame;
    open(trial, opener);
    return awaitServe(trial, since, PATIENCE);
  }

  private watchServe(trial: Trial): FirstServe {
    const from = this.begin(trial);
    if (from !== undefined) trial.play(Math.max(from + FRAMES_OF_A_SERVE - trial.frame, 0));
    const flight = from === undefined ? undefined : { film: trial, from, to: trial.frame };
    const velocity = flight && legsOf(flight)[0]?.velocity;
    return { film: trial, frame: trial.frame, seed: trial.seed, flight, velocity };
  }
}

/** What the ball did when left alone, and then when a start key was pressed. */
export interface StartTest {
  key: string;
  /** The first frame of the ball's flight, if it set off before any key. */
  movedAlone?: number;
  resting: View;
  /** The first frame of its flight after the key. */
  startedAt?: number;
  after: View;
}

export function testStart(starter: Starter, key: string, wait: number): StartTest | undefined {
  return starter.tester.attempt(starter.seeds()[0], (trial) => {
    const movedAlone = awaitServe(trial, 0, wait);
    const resting = trial.view();
    const startedAt = starter.start(trial, [key]);
    return { key, movedAlone, resting, startedAt, after: trial.view() };
  });
}

/** A key other than `t` that starts the ball. */
export function findStrayStarter(starter: Starter): string | undefined {
  return starter.tester.attempt(starter.seeds()[0], (trial) => {
    trial.play(OPENING_FRAMES);
    return STRAY_KEYS.find((key) => {
      trial.hold(key);
      return awaitServe(trial, trial.frame - 1, FRAMES_PER_STRAY_KEY) !== undefined;
    });
  });
}

/** Whether the ball's flight goes differently when `key` is pressed in the middle of it. */
export function disturbsRally(starter: Starter, key: string): boolean {
  const [seed] = starter.seeds();
  const placeAfter = (interrupt: (trial: Trial) => void): string | undefined =>
    starter.tester.attempt(seed, (trial) => {
      starter.begin(trial);
      trial.play(FRAMES_OF_A_SERVE);
      interrupt(trial);
      trial.play(FRAMES_PER_STRAY_KEY);
      return `${trial.now.ball?.x} ${trial.now.ball?.y}`;
    });
  const [pressed, left] = [
    placeAfter((trial) => trial.hold(key)),
    placeAfter((trial) => trial.play()),
  ];
  return pressed !== undefined && left !== undefined && pressed !== left;
}
