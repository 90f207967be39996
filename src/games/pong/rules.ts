import { mapValues } from 'es-toolkit';
import * as v from 'valibot';
import type { Rules } from '../core/game';
import { BALL_DIAMETER, COURT_HEIGHT } from './court';
import { DEFAULT_SETTINGS, TUNABLE, type PongSettings } from './settings';
import { WrappedPong } from './wrapped';

const KEYS = ['t', 'c', 'n', 'w', 's', 'i', 'k'];
const LONGEST_TRAIL = 10_000;

export const pong: Rules<WrappedPong, PongSettings> = {
  name: 'pong',
  defaults: DEFAULT_SETTINGS,
  settingsSchema: v.object(
    mapValues(TUNABLE, ({ min, max }) =>
      v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max)),
    ),
  ),
  playableSchema: v.object({
    lives: v.pipe(v.number(), v.integer(), v.minValue(1)),
    paddleHeight: v.pipe(v.number(), v.gtValue(0), v.maxValue(COURT_HEIGHT)),
    paddleSpeed: v.pipe(v.number(), v.minValue(0), v.maxValue(COURT_HEIGHT)),
    ballSpeed: v.pipe(v.number(), v.gtValue(0), v.maxValue(BALL_DIAMETER)),
    trailLength: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LONGEST_TRAIL)),
    singleKey: v.picklist([0, 1]),
  }),
  create: (settings, random) => new WrappedPong(random, settings),
  usesKey: (key) => KEYS.includes(key.toLowerCase()),
};
