import { type Comparator, orderOf } from './comparator';
import { raise } from './errors';
import { ArrayList } from './lists';
import type { Value } from './objects';

/** A list that is used at its ends. Where it is empty, `peek` and `poll` give null, and the rest throw. */
export class LinkedList extends ArrayList {
  offer(item: Value): boolean {
    return this.add(item);
  }

  offerFirst(item: Value): boolean {
    this.insert(0, item);
    return true;
  }

  peek(): Value {
    return this.items[0] ?? null;
  }

  peekLast(): Value {
    return this.items.at(-1) ?? null;
  }

  poll(): Value {
    this.noteResize();
    return this.items.shift() ?? null;
  }

  pollLast(): Value {
    this.noteResize();
    return this.items.pop() ?? null;
  }

  getFirst(): Value {
    return this.filled().peek();
  }

  getLast(): Value {
    return this.filled().peekLast();
  }

  removeFirst(): Value {
    return this.filled().poll();
  }

  removeLast(): Value {
    return this.filled().pollLast();
  }

  private filled(): this {
    return this.isEmpty() ? raise('NoSuchElementException') : this;
  }
}

export class Stack extends ArrayList {
  push(item: Value): Value {
    this.add(item);
    return item;
  }

  peek(): Value {
    return this.isEmpty() ? raise('EmptyStackException') : this.items.at(-1);
  }

  pop(): Value {
    this.peek();
    return this.removeAt(this.size() - 1);
  }

  empty(): boolean {
    return this.isEmpty();
  }

  search(item: Value): number {
    const index = this.lastIndexOf(item);
    return index < 0 ? -1 : this.size() - index;
  }
}

/** A binary heap, as in Java, so that equal items leave in the same order. */
export class PriorityQueue extends LinkedList {
  private order = orderOf();

  initOrdered(comparator: Comparator): this {
    this.order = orderOf(comparator);
    return this;
  }

  override add(item: Value): boolean {
    super.add(item);
    this.raiseItem(this.size() - 1, item);
    return true;
  }

  override poll(): Value {
    return this.isEmpty() ? null : this.removeAt(0);
  }

  override removeAt(index: number): Value {
    const removed = this.items[index];
    const last = this.pollLast();
    if (index < this.size()) this.raiseItem(this.sink(index, last), last);
    return removed;
  }

  override removeIf(condition: { test(item: Value): boolean }): boolean {
    const isChanged = super.removeIf(condition);
    for (const item of this.items.splice(0)) this.add(item);
    return isChanged;
  }

  private raiseItem(from: number, item: Value): void {
    const { items } = this;
    let at = from;
    for (; at > 0 && this.order(item, items[(at - 1) >> 1]) < 0; at = (at - 1) >> 1)
      items[at] = items[(at - 1) >> 1];
    items[at] = item;
  }

  /** Moves smaller children up into the gap at `at`, and gives the place where the item fits. */
  private sink(at: number, item: Value): number {
    const { items } = this;
    let child = 2 * at + 1;
    if (child + 1 < items.length && this.order(items[child], items[child + 1]) > 0) child++;
    if (child >= items.length || this.order(item, items[child]) <= 0) return at;
    items[at] = items[child];
    return this.sink(child, item);
  }
}
