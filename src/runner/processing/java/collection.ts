// What lists, sets and queues share.
import { resized } from './arrays';
import { raise } from './errors';
import { areEqual, JavaObject, listText, type Value } from './objects';

export interface Iterator {
  hasNext(): boolean;
  next(): Value;
  remove(): void;
}

export interface Iterable {
  iterator(): Iterator;
}

export function itemsOf(iterable: Iterable): Value[] {
  const items: Value[] = [];
  for (const iterator = iterable.iterator(); iterator.hasNext();) items.push(iterator.next());
  return items;
}

/** Something whose iterators must stop if it gains or loses an item behind their backs. */
export interface Watched {
  changes: number;
}

/** Goes through a list of items that was made for it. */
export class Walk<T> extends JavaObject implements Iterator {
  private at = 0;
  private expected: number;

  constructor(
    private readonly items: readonly T[],
    private readonly valueOfItem: (item: T) => Value,
    private readonly watched: Watched = { changes: 0 },
    private readonly removeItem: (item: T) => void = () => raise('UnsupportedOperationException'),
  ) {
    super();
    this.expected = watched.changes;
  }

  hasNext(): boolean {
    return this.at < this.items.length;
  }

  next(): Value {
    if (this.watched.changes !== this.expected) raise('ConcurrentModificationException');
    return this.hasNext()
      ? this.valueOfItem(this.items[this.at++])
      : raise('NoSuchElementException');
  }

  remove(): void {
    if (this.at === 0) raise('IllegalStateException');
    this.removeItem(this.items[this.at - 1]);
    this.expected = this.watched.changes;
  }
}

export abstract class JavaIterable extends JavaObject implements Iterable {
  abstract iterator(): Iterator;

  forEach(action: { accept(item: Value): void }): void {
    for (const iterator = this.iterator(); iterator.hasNext();) action.accept(iterator.next());
  }
}

export abstract class Collection extends JavaIterable {
  abstract size(): number;
  abstract add(item: Value): boolean;

  init(items?: Iterable): this {
    if (items !== undefined) this.addAll(items);
    return this;
  }

  initEmpty(): this {
    return this;
  }

  isEmpty(): boolean {
    return this.size() === 0;
  }

  contains(wanted: Value): boolean {
    return itemsOf(this).some((item) => areEqual(wanted, item));
  }

  containsAll(others: Iterable): boolean {
    return itemsOf(others).every((item) => this.contains(item));
  }

  addAll(others: Iterable): boolean {
    return itemsOf(others).filter((item) => this.add(item)).length > 0;
  }

  remove(unwanted: Value): boolean {
    let found = 0;
    return this.removeIf({ test: (item) => areEqual(unwanted, item) && ++found === 1 });
  }

  removeIf(condition: { test(item: Value): boolean }): boolean {
    const before = this.size();
    for (const iterator = this.iterator(); iterator.hasNext();) {
      if (condition.test(iterator.next())) iterator.remove();
    }
    return this.size() < before;
  }

  removeAll(others: Collection): boolean {
    return this.removeIf({ test: (item) => others.contains(item) });
  }

  retainAll(others: Collection): boolean {
    return this.removeIf({ test: (item) => !others.contains(item) });
  }

  clear(): void {
    this.removeIf({ test: () => true });
  }

  toArray(room: Value[] = []): Value[] {
    const items = itemsOf(this);
    return room.length < items.length
      ? items
      : Object.assign(room, resized(items, Math.min(room.length, items.length + 1), 'Object'));
  }

  override toString(): string {
    return listText(itemsOf(this));
  }
}
