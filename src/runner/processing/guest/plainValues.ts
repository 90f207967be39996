// A sketch's Java values, as the plain ones that can leave the sandbox.
import type { Value as Plain } from '../../drawing/playable';
import { isArray, kindOf } from '../java/arrays';
import { Enum } from '../java/classes';
import { itemsOf, JavaIterable } from '../java/collection';
import { JavaMap } from '../java/maps';
import { charText, floatText } from '../java/numberText';
import { Box, CharBox, FloatBox, textOf, type Value } from '../java/objects';
import { StringBuilder } from '../java/strings';
import { Dictionary } from './dictionaries';
import { PVector } from './vector';

const DEEPEST = 8;
const MOST_VALUES = 100_000;
/** The compiler ends each field's name with a number. */
export const FIELD = /^(?!outer\$.*\$\d+$)(.+)\$\d+$/;
/** The fields of the library's classes that a sketch can see. */
export const LIBRARY_FIELDS = ['x', 'y', 'z', 'width', 'height'];

/** Copies a value out. What lies too deep, or inside itself, or past the limit on size, is null. */
export class PlainCopier {
  private readonly inside = new Set<Value>();
  private room = MOST_VALUES;

  constructor(private readonly fieldTypes: Record<string, string>) {}

  copy(value: Value, type = ''): Plain {
    this.room--;
    if (value === null || value === undefined) return null;
    if (type === 'char') return charText(value as number);
    // The float 0.1 is given as Processing prints it.
    if (type === 'float') return Number(floatText(value as number));
    if (typeof value === 'bigint') return Number(value);
    if (typeof value !== 'object') return value as Plain;
    if (value instanceof CharBox) return textOf(value);
    if (value instanceof Box)
      return this.copy(value.value, value instanceof FloatBox ? 'float' : '');
    if (value instanceof Enum) return value.title;
    if (this.inside.has(value) || this.inside.size >= DEEPEST || this.room < 0) return null;
    this.inside.add(value);
    const copy = this.copyParts(value);
    this.inside.delete(value);
    return copy;
  }

  private copyParts(value: object): Plain {
    if (isArray(value)) return this.copyItems(value, kindOf(value));
    if (value instanceof JavaIterable) return this.copyItems(itemsOf(value));
    if (value instanceof JavaMap)
      return this.copyFields(value.entries().map((entry) => [textOf(entry.key), entry.value]));
    if (value instanceof Dictionary) {
      const values = itemsOf(value.values());
      return this.copyFields(value.keyArray().map((key, i) => [key, values[i]]));
    }
    if (value instanceof StringBuilder) return textOf(value);
    const fields = Object.entries(value).flatMap(([key, field]): [string, Value, string?][] => {
      const name = FIELD.exec(key)?.[1];
      if (name) return [[name, field, this.fieldTypes[key]]];
      return LIBRARY_FIELDS.includes(key)
        ? [[key, field, value instanceof PVector ? 'float' : '']]
        : [];
    });
    return this.copyFields(fields);
  }

  private copyItems(items: Value[], type?: string): Plain {
    return Array.from(items.slice(0, Math.max(this.room, 0)), (item) => this.copy(item, type));
  }

  private copyFields(fields: [name: string, value: Value, type?: string][]): Plain {
    return Object.fromEntries(fields.map(([name, value, type]) => [name, this.copy(value, type)]));
  }
}
