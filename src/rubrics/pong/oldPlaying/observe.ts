import type { Playable } from '../../../runner/drawing/playable';
import type { BallLook } from '../oldSeeing/ballLook';
import type { Lives } from '../oldSeeing/lives';
import type { View } from '../oldSeeing/sight';
import { isComplete, learnControls, type Controls } from './controls';
import { livesIn, type Game } from './game';
import { doKeysBlock, testKeys, testLimits, tryOtherKeys } from './keyTests';
import type { InRally, KeyTest, LimitTest } from './keyTests';
import { Players } from './players';
import type { ResetTest } from './resets';
import { scout, watchStandstill, type Scouting } from './scout';
import { OPENING_FRAMES, PATIENCE } from './serving';
import { disturbsRally, findStrayStarter, Starter, testStart } from './starts';
import type { FirstServe, StartTest } from './starts';
import { SEEDS, Tester, type Mishap, type Opener } from './tester';

/** All that was seen of a sketch. The rows are judged from this, and from nothing else. */
export interface Observations {
  /** Absent if the ball never moved, or could not be followed. */
  play?: Play;
  /** If nothing moved: the picture before `t`, and after. */
  standstill?: [View, View];
  keys: KeyTest[];
  limits: LimitTest[];
  keysBlock: boolean;
  mishap?: Mishap;
  /** Whether the judge gave up before it had tried everything. */
  wasCutShort: boolean;
}

export interface Play {
  opener: Opener;
  look: BallLook;
  controls: Controls;
  serves: FirstServe[];
  starts: StartTest[];
  games: Game[];
  resets: ResetTest[];
  lives?: Lives;
  strayStarter?: string;
  disturbedBy: { t: boolean; c: boolean };
  remembersEarlyServe: boolean;
}

export type OnProgress = (done: number, total: number) => void;

const STAGES = 7;

/** Plays a sketch in every way that the rubric needs. */
export function observe(playable: Playable, onProgress?: OnProgress): Observations {
  let done = 0;
  const advance = (): void => onProgress?.(++done, STAGES);
  const tester = new Tester(playable);
  const scouting = scout(tester);
  tester.look = scouting?.look;
  const starter = scouting && new Starter(tester, scouting);
  advance();

  const inRally: InRally = (script) =>
    tester.attempt(starter?.seeds()[0] ?? SEEDS[0], (trial) => {
      trial.play(OPENING_FRAMES);
      if (starter) starter.start(trial);
      else trial.hold('t');
      return script(trial);
    });
  const keys = testKeys(inRally);
  const paddles = { keys, limits: testLimits(inRally), keysBlock: doKeysBlock(inRally) };
  advance();

  const seen: Pick<Observations, 'play' | 'standstill'> = {};
  if (!starter) seen.standstill = watchStandstill(tester);
  // If something moved but could not be followed on any seed, the judge may be the one at fault.
  else if (starter.serves.some(({ flight }) => flight))
    seen.play = play(starter, scouting, controlsFrom(keys, inRally), advance);
  onProgress?.(STAGES, STAGES);
  return { ...paddles, ...seen, mishap: tester.mishap, wasCutShort: tester.isSpent };
}

function controlsFrom(keys: KeyTest[], inRally: InRally): Controls {
  const presses = keys.filter(({ isFirst }) => isFirst).map(({ press }) => press);
  // A paddle that starts against a wall can only be seen to come back.
  presses.push(...keys.filter(({ isFirst }) => !isFirst).map(({ press }) => press));
  const controls = learnControls(presses);
  return isComplete(controls) ? controls : learnControls([...presses, ...tryOtherKeys(inRally)]);
}

function play(
  starter: Starter,
  { opener, look }: Scouting,
  controls: Controls,
  advance: () => void,
): Play {
  const starts = [testStart(starter, 't', PATIENCE), testStart(starter, 'T', OPENING_FRAMES)];
  const players = new Players(starter, controls);
  players.playToTheEnd('left', 'n');
  advance();
  players.playToTheEnd('right', 'N');
  advance();
  players.resetInRally('left', 'N');
  players.resetInRally('right', 'n');
  advance();
  players.tryThePaddles();
  advance();

  return {
    opener,
    look,
    controls,
    serves: starter.serves,
    starts: starts.filter((start) => start !== undefined),
    games: players.games,
    resets: players.resets,
    lives: livesIn(players.games),
    strayStarter: findStrayStarter(starter),
    disturbedBy: { t: disturbsRally(starter, 't'), c: disturbsRally(starter, 'c') },
    remembersEarlyServe: players.remembersEarlyServe(),
  };
}
