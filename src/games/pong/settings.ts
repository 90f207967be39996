import { HANDOUT_SETTINGS } from './game';

/** At a `singleKey` of 1, the paddles obey Processing's one `key`, and a player can block the other. */
export const DEFAULT_SETTINGS = { ...HANDOUT_SETTINGS, singleKey: 0 };

export type PongSettings = typeof DEFAULT_SETTINGS;
export type SettingName = keyof PongSettings;

export const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

/** The values that a teacher may try. At a `ballSpeed` above its radius, the ball could skip a paddle. */
export const TUNABLE: Record<SettingName, { min: number; max: number }> = {
  lives: { min: 1, max: 9 },
  paddleHeight: { min: 20, max: 300 },
  paddleSpeed: { min: 1, max: 20 },
  ballSpeed: { min: 1, max: 10 },
  trailLength: { min: 1, max: 40 },
  singleKey: { min: 0, max: 1 },
};

export function mayBeTried(name: string, value: unknown): value is number {
  if (!Object.hasOwn(TUNABLE, name) || typeof value !== 'number') return false;
  const { min, max } = TUNABLE[name as SettingName];
  return Number.isInteger(value) && value >= min && value <= max;
}
