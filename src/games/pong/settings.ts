import * as v from 'valibot';

/** The values that a teacher may try. At a `ballSpeed` above its radius, the ball could skip a paddle. */
export const TUNABLE = {
  lives: { handout: 3, min: 1, max: 9 },
  paddleHeight: { handout: 100, min: 20, max: 300 },
  paddleSpeed: { handout: 8, min: 1, max: 20 },
  ballSpeed: { handout: 4, min: 1, max: 10 },
  trailLength: { handout: 20, min: 1, max: 40 },
  /** At 1, the paddles obey Processing's single `key` variable, and one player can block the other. */
  singleKey: { handout: 0, min: 0, max: 1 },
};

export type SettingName = keyof typeof TUNABLE;
export type PongSettings = Record<SettingName, number>;

export const SETTING_NAMES = Object.keys(TUNABLE) as SettingName[];

function forEachSetting<T>(make: (name: SettingName) => T): Record<SettingName, T> {
  const entries = SETTING_NAMES.map((name) => [name, make(name)]);
  return Object.fromEntries(entries) as Record<SettingName, T>;
}

export const HANDOUT_SETTINGS: PongSettings = forEachSetting((name) => TUNABLE[name].handout);

export const SETTINGS_SCHEMA = v.object(
  forEachSetting((name) =>
    v.pipe(v.number(), v.integer(), v.minValue(TUNABLE[name].min), v.maxValue(TUNABLE[name].max)),
  ),
);

/** The settings with one of them changed, or nothing if that value is not allowed. */
export function withSetting(
  settings: PongSettings,
  name: string,
  value: unknown,
): PongSettings | undefined {
  const changed = v.safeParse(SETTINGS_SCHEMA, { ...settings, [name]: value });
  return changed.success ? changed.output : undefined;
}
