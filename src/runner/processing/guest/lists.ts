// IntList, FloatList and StringList.
import { print } from '../../guest/host';
import { arrayFrom, checkRange, type JavaArray } from '../java/arrays';
import { type Iterable, type Iterator, itemsOf, JavaIterable, Walk } from '../java/collection';
import { raise } from '../java/errors';
import { Box, textOf } from '../java/objects';
import { chance } from '../java/random';
import {
  FLOATS,
  type Holding,
  indexOfExtreme,
  INTS,
  type NumberHolding,
  STRINGS,
  sumOf,
} from './holdings';
import { random } from './maths';

function outOfRange(index: number): never {
  return raise('ArrayIndexOutOfBoundsException', `Array index out of range: ${index}`);
}

abstract class List<T> extends JavaIterable {
  protected abstract readonly holding: Holding<T>;
  protected items: T[] = [];

  init(items: ArrayLike<T> = []): this {
    this.items = Array.from(items);
    return this;
  }

  initEmpty(): this {
    return this;
  }

  initFrom(source: Iterable): this {
    return this.init(itemsOf(source).map((item) => (item instanceof Box ? item.value : item) as T));
  }

  size(): number {
    return this.items.length;
  }

  resize(length: number): void {
    if (length < 0) outOfRange(length);
    while (this.items.length < length) this.items.push(this.holding.blank);
    this.items.length = length;
  }

  clear(): void {
    this.items = [];
  }

  get(index: number): T {
    return index >>> 0 < this.items.length ? this.items[index] : outOfRange(index);
  }

  /** Setting an item past the end makes the list longer. */
  set(index: number, item: T): void {
    if (index < 0) outOfRange(index);
    if (index >= this.items.length) this.resize(index + 1);
    this.items[index] = item;
  }

  append(item: T): void {
    this.items.push(item);
  }

  push(item: T): void {
    this.append(item);
  }

  appendUnique(item: T): void {
    if (!this.hasValue(item)) this.append(item);
  }

  appendAll(items: ArrayLike<T>): void {
    this.items = this.items.concat(Array.from(items));
  }

  appendList({ items }: List<T>): void {
    this.appendAll(items);
  }

  insert(index: number, item: T): void {
    if (index >>> 0 > this.items.length) outOfRange(index);
    this.items.splice(index, 0, item);
  }

  remove(index: number): T {
    this.get(index);
    return this.items.splice(index, 1)[0];
  }

  pop(): T {
    return this.size() > 0
      ? (this.items.pop() as T)
      : raise('RuntimeException', "Can't call pop() on an empty list");
  }

  removeValue(item: T): number {
    const index = this.index(item);
    if (index >= 0) this.remove(index);
    return index;
  }

  removeValues(unwanted: T): number {
    const before = this.size();
    this.items = this.items.filter((item) => item !== unwanted);
    return before - this.size();
  }

  index(item: T): number {
    return this.items.indexOf(item);
  }

  hasValue(item: T): boolean {
    return this.index(item) >= 0;
  }

  sort(): void {
    this.items.sort(this.holding.compare);
  }

  sortReverse(): void {
    this.items.sort((a, b) => this.holding.compare(b, a));
  }

  reverse(): void {
    this.items.reverse();
  }

  /** It draws on the sketch's own random numbers only if it is given the sketch. */
  shuffle(sketch?: object): void {
    const { items } = this;
    for (let left = items.length; left > 1; left--) {
      const pick = sketch ? Math.floor(random(left)) : chance.nextInt(left);
      [items[left - 1], items[pick]] = [items[pick], items[left - 1]];
    }
  }

  getSubset(start: number, count = this.size() - start): this {
    checkRange(this.items, start, count);
    return new (this.constructor as new () => this)().init(this.items.slice(start, start + count));
  }

  copy(): this {
    return this.getSubset(0);
  }

  toArray(): JavaArray {
    return arrayFrom(this.holding.kind, this.items.slice());
  }

  iterator(): Iterator {
    return new Walk(this.items, this.holding.box);
  }

  join(separator: string): string {
    return itemsOf(this).map(textOf).join(separator);
  }

  print(): void {
    itemsOf(this).forEach((item, i) => print(`[${i}] ${textOf(item)}\n`));
  }

  override toString(): string {
    return `${this.className} size=${this.size()} [ ${this.items.map(this.holding.quote).join(', ')} ]`;
  }
}

abstract class NumberList extends List<number> {
  protected abstract override readonly holding: NumberHolding;

  add(index: number, amount: number): void {
    this.items[index] = this.holding.add(this.get(index), amount);
  }

  sub(index: number, amount: number): void {
    this.add(index, -amount);
  }

  mult(index: number, amount: number): void {
    this.items[index] = this.holding.mult(this.get(index), amount);
  }

  div(index: number, amount: number): void {
    this.items[index] = this.holding.div(this.get(index), amount);
  }

  minIndex(): number {
    return indexOfExtreme(this.items, -1);
  }

  maxIndex(): number {
    return indexOfExtreme(this.items, 1);
  }

  min(): number {
    return this.items[this.minIndex()];
  }

  max(): number {
    return this.items[this.maxIndex()];
  }

  sum(): number {
    return sumOf(this.items);
  }
}

export class IntList extends NumberList {
  protected readonly holding = INTS;

  static fromRange(first: number, second?: number): IntList {
    const list = new IntList();
    for (let item = second === undefined ? 0 : first; item < (second ?? first); item++)
      list.append(item);
    return list;
  }

  increment(index: number): void {
    if (index >= this.size()) this.resize(index + 1);
    this.add(index, 1);
  }
}

export class FloatList extends NumberList {
  protected readonly holding = FLOATS;
}

export class StringList extends List<string | null> {
  protected readonly holding = STRINGS;

  lower(): void {
    this.items = this.items.map((item) => item && item.toLowerCase());
  }

  upper(): void {
    this.items = this.items.map((item) => item && item.toUpperCase());
  }
}
