import * as v from 'valibot';
import type { Rules } from '../core/game';
import { WordPongGame } from './game';
import { letterOfKey, plainLetters } from './letters';
import { STEERING_KEYS } from './player';
import { SETTINGS_SCHEMA, type WordPongSettings } from './settings';
import { THEMES } from './themes';

export const wordPong: Rules<WordPongGame, WordPongSettings> = {
  name: 'word-pong',
  defaults: THEMES.mixed,
  settingsSchema: SETTINGS_SCHEMA,
  playableSchema: v.object({
    topic: v.string(),
    words: v.pipe(
      v.array(
        v.pipe(
          v.string(),
          v.check((word) => plainLetters(word) !== '', 'It has no letter to guess'),
        ),
      ),
      v.nonEmpty('The list is empty'),
    ),
  }),
  create: (settings, random) => new WordPongGame(settings, random),
  usesKey: (key) => key === ' ' || STEERING_KEYS.includes(key) || letterOfKey(key) !== undefined,
};
