// Plain values from outside the sandbox, as a sketch's Java types hold them.
import type { Value as Plain } from '../../drawing/playable';
import { arrayFrom } from '../java/arrays';
import type { Enum } from '../java/classes';
import { ArrayList } from '../java/lists';
import { boxChar, boxDouble, boxFloat, type Value } from '../java/objects';
import { FloatList, IntList, StringList } from './lists';
import { PVector } from './vector';

/** A value as a Java type would hold it. The nearer `distance` is to 0, the better the type suits it. */
export interface Fit {
  value: Value;
  distance: number;
}

type FindEnum = (name: string) => object | undefined;

const BOXES = new Map<string, [string, ((value: number) => Value)?]>([
  ['Integer', ['int']],
  ['Long', ['long']],
  ['Boolean', ['boolean']],
  ['Float', ['float', boxFloat]],
  ['Double', ['double', boxDouble]],
  ['Character', ['char', boxChar]],
]);
const OWN_LISTS = new Map<string, [string, () => { init(items: never): object }]>([
  ['IntList', ['int', () => new IntList()]],
  ['FloatList', ['float', () => new FloatList()]],
  ['StringList', ['String', () => new StringList()]],
]);
/** In the order in which they suit a whole number. */
const NUMBER_TYPES = ['int', 'long', 'float', 'double', 'short', 'byte'];
const BITS: Record<string, number> = { int: 32, long: 64, short: 16, byte: 8 };
const FAR = NUMBER_TYPES.length;

function fitNumber(given: number, type: string): Fit | undefined {
  const distance = NUMBER_TYPES.indexOf(type);
  if (type === 'float') return { value: Math.fround(given), distance };
  if (type === 'double') return { value: given, distance };
  const limit = 2 ** (BITS[type] - 1);
  if (distance < 0 || !Number.isInteger(given) || given < -limit || given >= limit)
    return undefined;
  return { value: type === 'long' ? BigInt(given) : given, distance };
}

function fitText(given: string, type: string, findEnum: FindEnum): Fit | undefined {
  if (type === 'String' || type === 'CharSequence') return { value: given, distance: 0 };
  if (type === 'char' && given.length === 1) return { value: given.charCodeAt(0), distance: 1 };
  const constants = (findEnum(type) as typeof Enum | undefined)?.values();
  const value = constants?.find(({ title }) => title === given);
  return value && { value, distance: FAR };
}

function fitItems(given: Plain[], type: string, findEnum: FindEnum): Fit | undefined {
  const list = /^(?:ArrayList|List|Collection|Iterable)(?:<(.*)>)?$/.exec(type);
  const [ownType, makeOwn] = OWN_LISTS.get(type) ?? [];
  const itemType = list ? (list[1] ?? 'Object') : (ownType ?? /^(.*)\[\]$/.exec(type)?.[1]);
  if (!itemType) return undefined;
  const fits = given.map((item) => fit(item, itemType, findEnum));
  if (!fits.every((item) => item !== undefined)) return undefined;
  const items = fits.map(({ value }) => value);
  const distance = fits.reduce((most, item) => Math.max(most, item.distance), 0);
  if (!list && !makeOwn) return { value: arrayFrom(itemType, items), distance };
  const value = makeOwn?.().init(items as never) ?? Object.assign(new ArrayList(), { items });
  return { value, distance: distance + FAR };
}

function isColour(given: Plain): boolean {
  return (
    Object.keys(given ?? {})
      .sort()
      .join('') === 'abgr'
  );
}

function fitFields(given: Record<string, Plain>, type: string): Fit | undefined {
  const { r, g, b, a, x, y, z } = given as Record<string, number>;
  if (type === 'int' && isColour(given))
    return { value: (a << 24) | (r << 16) | (g << 8) | b, distance: 0 };
  if (type !== 'PVector' || typeof x !== 'number' || typeof y !== 'number') return undefined;
  return { value: new PVector().init(x, y, z), distance: 0 };
}

/** Gives undefined if the type cannot hold the value. */
export function fit(given: Plain, type: string, findEnum: FindEnum): Fit | undefined {
  const isPrimitive = [...NUMBER_TYPES, 'char', 'boolean'].includes(type);
  if (given === null) return isPrimitive ? undefined : { value: null, distance: 0 };
  const [inside, box] = BOXES.get(type) ?? [];
  const usual = type === 'Object' ? usualType(given).replace(/^float$/, 'Float') : undefined;
  const nearer = inside ?? (usual === type ? undefined : usual);
  if (nearer) {
    const found = fit(given, nearer.replace('color', 'int'), findEnum);
    if (!found) return undefined;
    return { value: box?.(found.value as number) ?? found.value, distance: found.distance + FAR };
  }
  if (typeof given === 'boolean')
    return type === 'boolean' ? { value: given, distance: 0 } : undefined;
  if (typeof given === 'number') return fitNumber(given, type);
  if (typeof given === 'string') return fitText(given, type, findEnum);
  return Array.isArray(given) ? fitItems(given, type, findEnum) : fitFields(given, type);
}

/** The type that a student would give this value. */
export function usualType(given: Plain): string {
  if (given === null) return 'null';
  if (typeof given === 'number') return Number.isInteger(given) ? 'int' : 'float';
  if (typeof given !== 'object') return typeof given === 'string' ? 'String' : 'boolean';
  if (!Array.isArray(given)) return isColour(given) ? 'color' : 'Object';
  const types = given.map(usualType);
  return `${types.find((type) => type.startsWith('float')) ?? types[0] ?? 'int'}[]`;
}
