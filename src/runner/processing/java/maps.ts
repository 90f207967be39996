import { charge } from '../../guest/host';
import type { Watched } from './collection';
import { binarySearch, type Comparator, orderOf } from './comparator';
import { raise } from './errors';
import { EntrySet, KeySet, Values } from './mapViews';
import { areEqual, hashOf, JavaObject, textOf, type Value } from './objects';

const WORK_OF_ENTRY = 200;

export class Entry extends JavaObject {
  constructor(
    readonly key: Value,
    public value: Value,
    readonly hash: number,
  ) {
    super();
  }

  getKey(): Value {
    return this.key;
  }

  getValue(): Value {
    return this.value;
  }

  setValue(value: Value): Value {
    const old = this.value;
    this.value = value;
    return old;
  }

  override toString(): string {
    return `${textOf(this.key)}=${textOf(this.value)}`;
  }
}

/** All of a map but how it finds and orders its entries. */
export abstract class JavaMap extends JavaObject implements Watched {
  changes = 0;

  abstract size(): number;
  /** A new list of them, in this kind of map's order. */
  abstract entries(): Entry[];
  protected abstract find(key: Value): Entry | undefined;
  protected abstract link(key: Value, value: Value): void;
  protected abstract unlink(entry: Entry): void;

  init(other?: JavaMap): this {
    if (other !== undefined) this.putAll(other);
    return this;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  get(key: Value): Value {
    return this.find(key)?.value ?? null;
  }

  getOrDefault(key: Value, usual: Value): Value {
    const entry = this.find(key);
    return entry ? entry.value : usual;
  }

  containsKey(key: Value): boolean {
    return this.find(key) !== undefined;
  }

  containsValue(value: Value): boolean {
    return this.values().contains(value);
  }

  put(key: Value, value: Value): Value {
    const entry = this.find(key);
    if (entry) return entry.setValue(value);
    charge(WORK_OF_ENTRY);
    this.changes++;
    this.link(key, value);
    return null;
  }

  putAll(other: JavaMap): void {
    for (const { key, value } of other.entries()) this.put(key, value);
  }

  putIfAbsent(key: Value, value: Value): Value {
    return this.get(key) ?? this.put(key, value);
  }

  replace(key: Value, value: Value): Value {
    return this.find(key)?.setValue(value) ?? null;
  }

  merge(key: Value, value: Value, combine: { apply(a: Value, b: Value): Value }): Value {
    const old = this.get(key);
    return this.store(key, old === null ? value : combine.apply(old, value));
  }

  computeIfAbsent(key: Value, make: { apply(key: Value): Value }): Value {
    return this.get(key) ?? this.store(key, make.apply(key));
  }

  remove(key: Value): Value {
    const entry = this.find(key);
    if (!entry) return null;
    this.changes++;
    this.unlink(entry);
    return entry.value;
  }

  clear(): void {
    this.changes++;
    for (const entry of this.entries().reverse()) this.unlink(entry);
  }

  keySet(): KeySet {
    return new KeySet(this);
  }

  values(): Values {
    return new Values(this);
  }

  entrySet(): EntrySet {
    return new EntrySet(this);
  }

  forEach(action: { accept(key: Value, value: Value): void }): void {
    for (const { key, value } of this.entries()) action.accept(key, value);
  }

  override equals(other: Value): boolean {
    return (
      other instanceof JavaMap &&
      other.size() === this.size() &&
      this.entries().every(({ key, value }) => areEqual(value, other.get(key)))
    );
  }

  override toString(): string {
    return `{${this.entries().map(textOf).join(', ')}}`;
  }

  private store(key: Value, value: Value): Value {
    if (value === null) this.remove(key);
    else this.put(key, value);
    return value;
  }
}

/** Keeps its entries in the order that they came. */
export class LinkedHashMap extends JavaMap {
  private readonly byHash = new Map<number, Entry[]>();
  private readonly inOrder = new Set<Entry>();

  initEmpty(): this {
    return this;
  }

  size(): number {
    return this.inOrder.size;
  }

  entries(): Entry[] {
    return Array.from(this.inOrder);
  }

  protected find(key: Value): Entry | undefined {
    return this.byHash.get(hashOf(key))?.find((entry) => areEqual(key, entry.key));
  }

  protected link(key: Value, value: Value): void {
    const entry = new Entry(key, value, hashOf(key));
    const alike = this.byHash.get(entry.hash);
    if (alike) alike.push(entry);
    else this.byHash.set(entry.hash, [entry]);
    this.inOrder.add(entry);
  }

  protected unlink(entry: Entry): void {
    const rest = this.byHash.get(entry.hash)?.filter((other) => other !== entry) ?? [];
    if (rest.length > 0) this.byHash.set(entry.hash, rest);
    else this.byHash.delete(entry.hash);
    this.inOrder.delete(entry);
  }
}

export const USUAL_BUCKETS = 16;
const FULLEST = 0.75;

export function bucketsFor(count: number): number {
  return Math.floor(count / FULLEST + 1);
}

/** Gives its entries in Java's order: by bucket, in a table that doubles as it fills. */
export class HashMap extends LinkedHashMap {
  private buckets = USUAL_BUCKETS;

  override init(other?: JavaMap): this {
    if (other?.size()) this.initEmpty(bucketsFor(other.size()));
    return super.init(other);
  }

  override initEmpty(room = USUAL_BUCKETS): this {
    this.buckets = 2 ** Math.ceil(Math.log2(Math.max(room, 1)));
    return this;
  }

  override entries(): Entry[] {
    const bucketOf = ({ hash }: Entry): number => (hash ^ (hash >>> 16)) & (this.buckets - 1);
    return super.entries().sort((a, b) => bucketOf(a) - bucketOf(b));
  }

  protected override link(key: Value, value: Value): void {
    super.link(key, value);
    if (this.size() > this.buckets * FULLEST) this.buckets *= 2;
  }
}

export class TreeMap extends JavaMap {
  private readonly sorted: Entry[] = [];
  private order = orderOf();

  initOrdered(comparator: Comparator): this {
    this.order = orderOf(comparator);
    return this;
  }

  size(): number {
    return this.sorted.length;
  }

  entries(): Entry[] {
    return this.sorted.slice();
  }

  firstKey(): Value {
    return (this.sorted.at(0) ?? raise('NoSuchElementException')).key;
  }

  lastKey(): Value {
    return (this.sorted.at(-1) ?? raise('NoSuchElementException')).key;
  }

  protected find(key: Value): Entry | undefined {
    return this.sorted[this.search(key)];
  }

  protected link(key: Value, value: Value): void {
    this.sorted.splice(-1 - this.search(key), 0, new Entry(key, value, 0));
  }

  protected unlink({ key }: Entry): void {
    this.sorted.splice(this.search(key), 1);
  }

  private search(key: Value): number {
    return binarySearch(this.size(), (index) => this.order(this.sorted[index].key, key));
  }
}
