import * as v from 'valibot';
import type { Rules } from '../core/game';
import { WrappedAssignment } from './assignment/wrapped';
import { isArrow } from '../core/cursor';
import { FleetGame } from './fleet/game';

const KEYS = ['enter', ' ', 'n', 'r', 'a', 's', 'u'];
const SETTINGS_SCHEMA = v.object({ mode: v.picklist(['assignment', 'fleet']) });

/** A match is in one of the two modes from start to finish. Its `mode` field says which. */
export type BattleshipGame = WrappedAssignment | FleetGame;
export type BattleshipSettings = v.InferOutput<typeof SETTINGS_SCHEMA>;

export const battleship: Rules<BattleshipGame, BattleshipSettings> = {
  name: 'battleship',
  defaults: { mode: 'assignment' },
  settingsSchema: SETTINGS_SCHEMA,
  create: ({ mode }, random) =>
    mode === 'fleet' ? new FleetGame(random) : new WrappedAssignment(random),
  usesKey: (key) => isArrow(key) || KEYS.includes(key.toLowerCase()),
};
