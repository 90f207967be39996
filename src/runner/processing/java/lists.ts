import { nothing, unsupported } from '../../guest/host';
import { Collection, type Iterable, itemsOf } from './collection';
import { type Comparator, orderOf } from './comparator';
import { outOfBounds, raise } from './errors';
import { areEqual, hashOfAll, JavaObject, type Value } from './objects';

const OUT_OF_BOUNDS = 'IndexOutOfBoundsException';

export class ListIterator extends JavaObject {
  private last = -1;
  private expected: number;

  constructor(
    private readonly list: ArrayList,
    private at: number,
  ) {
    super();
    this.expected = list.changes;
  }

  hasNext(): boolean {
    return this.at !== this.list.items.length;
  }

  hasPrevious(): boolean {
    return this.at > 0;
  }

  nextIndex(): number {
    return this.at;
  }

  previousIndex(): number {
    return this.at - 1;
  }

  next(): Value {
    // Every `for` over a list comes this way, so the usual case makes no further call.
    const { at, list } = this;
    if (list.changes !== this.expected || at >= list.items.length) return this.visit(at);
    this.at = at + 1;
    return list.items[(this.last = at)];
  }

  previous(): Value {
    return this.visit(--this.at);
  }

  set(item: Value): void {
    this.list.set(this.last, item);
  }

  add(item: Value): void {
    this.list.insert(this.at++, item);
    this.catchUp();
  }

  remove(): void {
    if (this.last < 0) raise('IllegalStateException');
    this.list.removeAt((this.at = this.last));
    this.catchUp();
  }

  private visit(index: number): Value {
    const { items, changes } = this.list;
    if (changes !== this.expected) raise('ConcurrentModificationException');
    this.last = index;
    return index >>> 0 < items.length ? items[index] : raise('NoSuchElementException');
  }

  private catchUp(): void {
    this.last = -1;
    this.expected = this.list.changes;
  }
}

export class ArrayList extends Collection {
  items: Value[] = [];
  changes = 0;

  static {
    Object.assign(this.prototype, { ensureCapacity: nothing, trimToSize: nothing });
  }

  size(): number {
    return this.items.length;
  }

  get(index: number): Value {
    const { items } = this;
    return index >>> 0 < items.length
      ? items[index]
      : outOfBounds(OUT_OF_BOUNDS, index, items.length);
  }

  set(index: number, item: Value): Value {
    const old = this.get(index);
    this.items[index] = item;
    return old;
  }

  add(item: Value): boolean {
    this.noteResize();
    this.items.push(item);
    return true;
  }

  insert(index: number, item: Value): void {
    if (index >>> 0 > this.items.length)
      raise(OUT_OF_BOUNDS, `Index: ${index}, Size: ${this.items.length}`);
    this.noteResize();
    this.items.splice(index, 0, item);
  }

  insertAll(index: number, others: Iterable): boolean {
    const items = itemsOf(others);
    items.forEach((item, i) => this.insert(index + i, item));
    return items.length > 0;
  }

  removeAt(index: number): Value {
    const old = this.get(index);
    this.noteResize();
    if (index === this.items.length - 1) this.items.pop();
    else this.items.splice(index, 1);
    return old;
  }

  override remove(item: Value): boolean {
    const index = this.indexOf(item);
    if (index >= 0) this.removeAt(index);
    return index >= 0;
  }

  override removeIf(condition: { test(item: Value): boolean }): boolean {
    const kept = this.items.filter((item) => !condition.test(item));
    if (kept.length === this.items.length) return false;
    this.noteResize();
    this.items = kept;
    return true;
  }

  override contains(item: Value): boolean {
    return this.indexOf(item) >= 0;
  }

  indexOf(wanted: Value): number {
    return typeof wanted === 'object'
      ? this.items.findIndex((item) => areEqual(wanted, item))
      : this.items.indexOf(wanted);
  }

  lastIndexOf(wanted: Value): number {
    return this.items.findLastIndex((item) => areEqual(wanted, item));
  }

  subList(start: number, end: number): ArrayList {
    if (start < 0 || start > end || end > this.items.length)
      raise(OUT_OF_BOUNDS, `fromIndex = ${start}, toIndex = ${end}, size = ${this.items.length}`);
    return new SubList(this, start, end);
  }

  sort(comparator?: Comparator | null): void {
    this.items.toSorted(orderOf(comparator)).forEach((item, i) => this.set(i, item));
  }

  replaceAll(change: { apply(item: Value): Value }): void {
    this.items.forEach((item, i) => this.set(i, change.apply(item)));
  }

  clone(): ArrayList {
    return new (this.constructor as typeof ArrayList)().init(this);
  }

  iterator(): ListIterator {
    return new ListIterator(this, 0);
  }

  listIterator(start = 0): ListIterator {
    return new ListIterator(this, start);
  }

  override equals(other: Value): boolean {
    return (
      other instanceof ArrayList &&
      other.size() === this.size() &&
      this.items.every((item, i) => areEqual(item, other.items[i]))
    );
  }

  override hashCode(): number {
    return hashOfAll(this.items);
  }

  protected noteResize(): void {
    this.changes++;
  }
}

/** A list that is an array, seen another way, and so cannot grow or shrink. */
export class FixedList extends ArrayList {
  constructor(override items: Value[]) {
    super();
  }

  protected override noteResize(): void {
    raise('UnsupportedOperationException');
  }
}

/** A stretch of another list. Setting an item or clearing it changes that list too. */
class SubList extends ArrayList {
  constructor(
    private readonly whole: ArrayList,
    private readonly start: number,
    end: number,
  ) {
    super();
    this.items = whole.items.slice(start, end);
  }

  override set(index: number, item: Value): Value {
    const old = super.set(index, item);
    this.whole.set(this.start + index, item);
    return old;
  }

  override clear(): void {
    for (; this.items.length > 0; this.items.pop())
      this.whole.removeAt(this.start + this.items.length - 1);
  }

  protected override noteResize(): void {
    unsupported('Adding to or removing from a subList()');
  }
}
