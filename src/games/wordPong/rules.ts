import type { Rules } from '../core/game';
import { WordPongGame } from './game';
import { letterOfKey } from './letters';
import { STEERING_KEYS } from './player';
import { SETTINGS_SCHEMA, type WordPongSettings } from './settings';
import { THEMES } from './themes';

export const wordPong: Rules<WordPongGame, WordPongSettings> = {
  name: 'word-pong',
  defaults: THEMES.mixed,
  settingsSchema: SETTINGS_SCHEMA,
  create: (settings, random) => new WordPongGame(settings, random),
  usesKey: (key) => key === ' ' || STEERING_KEYS.includes(key) || letterOfKey(key) !== undefined,
};
