import * as v from 'valibot';
import type { LoggedReach, Moment } from '../../checks/grade';
import { FRAMES_PER_SECOND } from '../../games/core/clock';
import type { Rules } from '../../games/core/game';
import { Match } from '../../games/core/match';

/** A moment is played from this long before it. */
export const LEAD_IN_SECONDS = 2.5;

/** A run of a sketch: a match, and what a rubric called or set during it. */
export type Take = Match & { calls?: LoggedReach[] };

export interface Script extends Pick<Moment, 'seed' | 'inputs' | 'calls' | 'frame'> {
  /** The frame to lead up to, if that is not the last one. */
  leadsTo?: number;
}

/** A sketch keeps its state in the sandbox, so by itself its match is only a log and a clock. */
export const NO_GAME: Rules = {
  name: 'sketch',
  defaults: null,
  settingsSchema: v.null(),
  create: () => ({ events: [], handle() {}, step() {}, summary: () => [] }),
  usesKey: () => true,
};

/** A recorded take that ends at the script's frame, wound back to a little before it. */
export function takeUpTo(script: Script, rules = NO_GAME): Take {
  const { seed, inputs, calls, frame, leadsTo = frame } = script;
  const log = inputs.filter((entry) => entry.frame < frame);
  const take = Object.assign(new Match(rules, seed, rules.defaults, log, frame), { calls });
  take.seek(Math.max(0, leadsTo - LEAD_IN_SECONDS * FRAMES_PER_SECOND));
  return take;
}
