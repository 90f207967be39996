import { omitBy } from 'es-toolkit';
import * as v from 'valibot';
import type { Game, Rules } from './game';

function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The settings that were given, and the defaults for the rest. Throws if one cannot be played. */
export function completeSettings<S>(rules: Rules<Game, S>, given?: S | Partial<S>): S {
  if (given === undefined) return rules.defaults;
  const settings = withDefaults(rules, given);
  const { issues } = v.safeParse(rules.playableSchema ?? rules.settingsSchema, settings);
  if (!issues) return settings as S;
  const path = v.getDotPath(issues[0]);
  const what = path ? `setting “${path}”` : 'settings';
  throw new TypeError(`The ${what} of ${rules.name} cannot be played. ${issues[0].message}.`);
}

function withDefaults({ name, defaults }: Rules, given: unknown): unknown {
  if (!isRecord(defaults) || !isRecord(given)) return given;
  const names = Object.keys(defaults);
  if (names.every((each) => given[each] !== undefined)) return given;

  // Beside a setting that was left out, an unknown one is probably its name misspelt.
  const unknown = Object.keys(given).find((each) => !names.includes(each));
  if (unknown !== undefined) {
    throw new TypeError(`“${unknown}” is not a setting of ${name}, which has ${names.join(', ')}.`);
  }
  return { ...defaults, ...omitBy(given, (value) => value === undefined) };
}
