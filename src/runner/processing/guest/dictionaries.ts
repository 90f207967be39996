// IntDict, FloatDict and StringDict, which keep their keys in the order that they came.
import { print } from '../../guest/host';
import { arrayFrom, checkIndex, type JavaArray } from '../java/arrays';
import { raise } from '../java/errors';
import { FixedList } from '../java/lists';
import { compareIgnoringCase, JavaObject, textOf } from '../java/objects';
import {
  FLOATS,
  type Holding,
  indexOfExtreme,
  INTS,
  type NumberHolding,
  STRINGS,
  sumOf,
} from './holdings';

export abstract class Dictionary<T> extends JavaObject {
  protected abstract readonly holding: Holding<T>;
  protected pairs = new Map<string, T>();

  init(keys: string[] = [], values: ArrayLike<T> = []): this {
    if (keys.length !== values.length)
      raise('IllegalArgumentException', 'There must be as many keys as values');
    keys.forEach((key, i) => this.set(key, values[i]));
    return this;
  }

  size(): number {
    return this.pairs.size;
  }

  clear(): void {
    this.pairs.clear();
  }

  hasKey(key: string): boolean {
    return this.pairs.has(key);
  }

  get(key: string, otherwise?: T): T {
    if (this.hasKey(key)) return this.pairs.get(key) as T;
    return otherwise === undefined ? this.missing(key) : otherwise;
  }

  set(key: string, value: T): void {
    this.pairs.set(key, value);
  }

  remove(key: string): T {
    const value = this.get(key, this.holding.blank);
    this.pairs.delete(key);
    return value;
  }

  index(key: string): number {
    return this.keyArray().indexOf(key);
  }

  key(index: number): string {
    const keys = this.keyArray();
    return checkIndex(keys, index) ?? keys[index];
  }

  value(index: number): T {
    return this.get(this.key(index));
  }

  keyArray(): string[] {
    return Array.from(this.pairs.keys());
  }

  valueArray(): JavaArray {
    return arrayFrom(this.holding.kind, this.valueList());
  }

  keys(): FixedList {
    return new FixedList(this.keyArray());
  }

  values(): FixedList {
    return new FixedList(this.valueList().map(this.holding.box));
  }

  copy(): this {
    return new (this.constructor as new () => this)().init(this.keyArray(), this.valueList());
  }

  sortKeys(sign = 1): void {
    this.pairs = new Map(
      Array.from(this.pairs).sort(([a], [b]) => sign * compareIgnoringCase(a, b)),
    );
  }

  sortKeysReverse(): void {
    this.sortKeys(-1);
  }

  /** Equal values go in the order of their keys. */
  sortValues(sign = 1): void {
    this.sortKeys(sign);
    this.pairs = new Map(
      Array.from(this.pairs).sort(([, a], [, b]) => sign * this.holding.compare(a, b)),
    );
  }

  sortValuesReverse(): void {
    this.sortValues(-1);
  }

  print(): void {
    for (const [key, value] of this.pairs) print(`${key} = ${textOf(this.holding.box(value))}\n`);
  }

  override toString(): string {
    const pairs = Array.from(
      this.pairs,
      ([key, value]) => `${STRINGS.quote(key)}: ${this.holding.quote(value)}`,
    );
    return `${this.className} size=${this.size()} { ${pairs.join(', ')} }`;
  }

  protected valueList(): T[] {
    return Array.from(this.pairs.values());
  }

  protected missing(key: string): T {
    return raise('IllegalArgumentException', `No key named '${key}'`);
  }
}

abstract class NumberDictionary extends Dictionary<number> {
  protected abstract override readonly holding: NumberHolding;

  add(key: string, amount: number): void {
    this.set(key, this.holding.add(this.get(key, 0), amount));
  }

  sub(key: string, amount: number): void {
    this.add(key, -amount);
  }

  mult(key: string, amount: number): void {
    if (this.hasKey(key)) this.set(key, this.holding.mult(this.get(key), amount));
  }

  div(key: string, amount: number): void {
    if (this.hasKey(key)) this.set(key, this.holding.div(this.get(key), amount));
  }

  minKey(): string {
    return this.key(indexOfExtreme(this.valueList(), -1));
  }

  maxKey(): string {
    return this.key(indexOfExtreme(this.valueList(), 1));
  }

  minValue(): number {
    return this.get(this.minKey());
  }

  maxValue(): number {
    return this.get(this.maxKey());
  }

  sum(): number {
    return sumOf(this.valueList());
  }
}

export class IntDict extends NumberDictionary {
  protected readonly holding = INTS;

  increment(key: string): void {
    this.add(key, 1);
  }
}

export class FloatDict extends NumberDictionary {
  protected readonly holding = FLOATS;
}

export class StringDict extends Dictionary<string | null> {
  protected readonly holding = STRINGS;

  protected override missing(): null {
    return null;
  }
}
