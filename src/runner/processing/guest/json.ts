// JSONObject and JSONArray. A decimal in one is a Double, and JSON's own null is `NULL`.
import { arrayFrom, checkIndex, type JavaArray } from '../java/arrays';
import { boxClasses, readDecimal, readWhole } from '../java/boxes';
import type { Iterator } from '../java/collection';
import { raise } from '../java/errors';
import { HashMap } from '../java/maps';
import type { KeySet } from '../java/mapViews';
import { Box, boxDouble, JavaObject, textOf, type Value } from '../java/objects';
import { formatJson, NULL, parseJson } from './jsonText';

const { intValue, longValue, doubleValue } = boxClasses.Number;

function isNumber(value: Value): value is number | bigint | Box {
  return typeof value === 'number' || typeof value === 'bigint' || value instanceof Box;
}

function parseAs<T>(text: string, type: new () => T, opener: string): T {
  const value = parseJson(text);
  if (value instanceof type) return value;
  return raise(
    'RuntimeException',
    `This is not JSON that starts with ${opener} and is well formed`,
  );
}

abstract class Json<Key> extends JavaObject {
  abstract get(key: Key): Value;
  abstract put(key: Key, value: Value): this;
  /** Gives null where there is nothing. */
  protected abstract find(key: Key): Value;

  init(): this {
    return this;
  }

  isNull(key: Key): boolean {
    return (this.find(key) ?? NULL) === NULL;
  }

  setDecimal(key: Key, value: number): this {
    return this.put(key, boxDouble(value));
  }

  getString(key: Key, otherwise?: string | null): Value {
    if (otherwise !== undefined) return this.isNull(key) ? otherwise : textOf(this.find(key));
    return this.part(key, 'a string', (value) => typeof value === 'string');
  }

  getJSONObject(key: Key, otherwise?: Value): Value {
    return this.part(key, 'a JSONObject', (value) => value instanceof JSONObject, otherwise);
  }

  getJSONArray(key: Key, otherwise?: Value): Value {
    return this.part(key, 'a JSONArray', (value) => value instanceof JSONArray, otherwise);
  }

  getInt(key: Key, otherwise?: number): number {
    const value = this.find(key);
    if (isNumber(value)) return intValue(value);
    return Number(readWhole(textOf(value), 32) ?? otherwise ?? this.refuse(key, 'an int'));
  }

  getLong(key: Key, otherwise?: bigint): bigint {
    const value = this.find(key);
    if (isNumber(value)) return longValue(value);
    return readWhole(textOf(value), 64) ?? otherwise ?? this.refuse(key, 'a long');
  }

  getDouble(key: Key, otherwise?: number): number {
    const value = this.find(key);
    if (isNumber(value)) return doubleValue(value);
    return readDecimal(textOf(value)) ?? otherwise ?? this.refuse(key, 'a number');
  }

  getFloat(key: Key, otherwise?: number): number {
    return this.getDouble(key, otherwise);
  }

  getBoolean(key: Key, otherwise?: boolean): boolean {
    const text = textOf(this.find(key)).toLowerCase();
    if (text === 'true' || text === 'false') return text === 'true';
    return otherwise ?? this.refuse(key, 'a Boolean');
  }

  /** An indent of -1 puts it all on one line. */
  format(indent: number): string {
    return formatJson(this, indent);
  }

  override toString(): string {
    return this.format(2);
  }

  private part(key: Key, title: string, fits: (value: Value) => boolean, otherwise?: Value): Value {
    if (otherwise !== undefined && !fits(this.find(key))) return otherwise;
    const value = this.get(key);
    return value === null || fits(value) ? value : this.refuse(key, title);
  }

  protected refuse(key: Key, wanted: string): never {
    const why = this.find(key) === null ? 'not found' : `is not ${wanted}`;
    return raise('RuntimeException', `${this.className}[${JSON.stringify(key)}] ${why}`);
  }
}

export class JSONObject extends Json<string> {
  readonly map = new HashMap();

  static parse = (text: string): JSONObject => parseAs(text, JSONObject, '{');

  size(): number {
    return this.map.size();
  }

  get(key: string): Value {
    return this.find(key);
  }

  put(key: string, value: Value): this {
    if (value === null) this.remove(key);
    else this.map.put(key, value);
    return this;
  }

  remove(key: string): Value {
    return this.map.remove(key);
  }

  hasKey(key: string): boolean {
    return this.map.containsKey(key);
  }

  keys(): KeySet {
    return this.map.keySet();
  }

  keyIterator(): Iterator {
    return this.keys().iterator();
  }

  protected find(key: string): Value {
    return this.map.get(key);
  }
}

export class JSONArray extends Json<number> {
  readonly items: Value[] = [];

  static parse = (text: string): JSONArray => parseAs(text, JSONArray, '[');

  size(): number {
    return this.items.length;
  }

  get(index: number): Value {
    return this.find(index) ?? this.refuse(index, 'there');
  }

  /** Setting an item past the end makes the array longer. */
  put(index: number, value: Value): this {
    if (index < 0) this.refuse(index, 'there');
    while (this.size() < index) this.append(NULL);
    this.items[index] = value;
    return this;
  }

  append(value: Value): this {
    return this.put(this.size(), value);
  }

  appendDecimal(value: number): this {
    return this.append(boxDouble(value));
  }

  remove(index: number): Value {
    return checkIndex(this.items, index) ?? this.items.splice(index, 1)[0];
  }

  join(separator: string): string {
    return this.items.map((item) => formatJson(item, 2)).join(separator);
  }

  toStringArray(): JavaArray {
    return this.items.map((_, i) => this.getString(i));
  }

  toIntArray(): JavaArray {
    return arrayFrom(
      'int',
      this.items.map((_, i) => this.getInt(i)),
    );
  }

  toFloatArray(): JavaArray {
    return arrayFrom(
      'float',
      this.items.map((_, i) => this.getFloat(i)),
    );
  }

  protected find(index: number): Value {
    return this.items[index] ?? null;
  }
}
