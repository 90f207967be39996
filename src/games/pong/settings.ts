import { command, type Input } from '../core/input';
import type { Match } from '../core/match';
import { HANDOUT_SETTINGS } from './game';

/** At a `singleKey` of 1, the paddles obey Processing's one `key`, and a player can block the other. */
export const DEFAULT_SETTINGS = { ...HANDOUT_SETTINGS, singleKey: 0 };

export type PongSettings = typeof DEFAULT_SETTINGS;
export type SettingName = keyof PongSettings;

const SETTING_NAMES = Object.keys(DEFAULT_SETTINGS) as SettingName[];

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

/** Older replays hold the command `lives`, which also gives back the lives that were lost. */
const STARTING_LIVES = 'startingLives';

export function tryValue(name: SettingName, value: number): Input {
  return command(name === 'lives' ? STARTING_LIVES : name, value);
}

export function settingChangedBy(commandName: string): string {
  return commandName === STARTING_LIVES ? 'lives' : commandName;
}

type TunedMatch = Pick<Match, 'log' | 'frame' | 'atEnd'> & { game: { settings: PongSettings } };

/** The settings of the next frame. While a match is paused, a change waits in its log. */
export function triedSettings({ log, frame, game, atEnd }: TunedMatch): PongSettings {
  const settings = { ...game.settings };
  const waiting = atEnd ? log.slice(log.findLastIndex((entry) => entry.frame < frame) + 1) : [];
  for (const { input } of waiting) {
    if (input.type !== 'command') continue;
    const name = settingChangedBy(input.name);
    if (mayBeTried(name, input.value)) settings[name as SettingName] = input.value;
  }
  return settings;
}

export function backToHandout(match: TunedMatch): Input[] {
  const settings = triedSettings(match);
  const tried = SETTING_NAMES.filter((name) => settings[name] !== DEFAULT_SETTINGS[name]);
  return tried.map((name) => tryValue(name, DEFAULT_SETTINGS[name]));
}
