import * as v from 'valibot';
import type { Rules } from '../core/game';
import { isArrow } from './cursor';
import { AssignmentGame, FleetGame, type BattleshipGame } from './game';

const KEYS = ['enter', ' ', 'n', 'r', 'a', 's'];
const SETTINGS_SCHEMA = v.object({ mode: v.picklist(['assignment', 'fleet']) });

export type BattleshipSettings = v.InferOutput<typeof SETTINGS_SCHEMA>;

export const battleship: Rules<BattleshipGame, BattleshipSettings> = {
  name: 'battleship',
  defaults: { mode: 'assignment' },
  settingsSchema: SETTINGS_SCHEMA,
  create: ({ mode }, random) =>
    mode === 'fleet' ? new FleetGame(random) : new AssignmentGame(random),
  usesKey: (key) => isArrow(key) || KEYS.includes(key.toLowerCase()),
};
