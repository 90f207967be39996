import type { Rules } from '../core/game';
import { PongGame } from './game';
import { HANDOUT_SETTINGS, SETTINGS_SCHEMA, type PongSettings } from './settings';

const KEYS = ['t', 'c', 'n', 'w', 's', 'i', 'k'];

export const pong: Rules<PongGame, PongSettings> = {
  name: 'pong',
  defaults: HANDOUT_SETTINGS,
  settingsSchema: SETTINGS_SCHEMA,
  create: (settings, random) => new PongGame(settings, random),
  usesKey: (key) => KEYS.includes(key.toLowerCase()),
};
