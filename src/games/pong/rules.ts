import { mapValues } from 'es-toolkit';
import * as v from 'valibot';
import type { Rules } from '../core/game';
import { DEFAULT_SETTINGS, TUNABLE, type PongSettings } from './settings';
import { WrappedPong } from './wrapped';

const KEYS = ['t', 'c', 'n', 'w', 's', 'i', 'k'];

export const pong: Rules<WrappedPong, PongSettings> = {
  name: 'pong',
  defaults: DEFAULT_SETTINGS,
  settingsSchema: v.object(
    mapValues(TUNABLE, ({ min, max }) =>
      v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    ),
  ),
  create: (settings, random) => new WrappedPong(random, settings),
  usesKey: (key) => KEYS.includes(key.toLowerCase()),
};
