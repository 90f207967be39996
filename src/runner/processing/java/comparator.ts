import { compareTo } from './classes';
import { JavaObject, type Value } from './objects';

type Order = (a: Value, b: Value) => number;
type Key = { apply(item: Value): Value };

/** Its methods are also the defaults of every Comparator that a sketch writes. */
export class Comparator extends JavaObject {
  declare compare: Order;

  static of(compare: Order): Comparator {
    return Object.assign(new Comparator(), { compare });
  }

  static naturalOrder(): Comparator {
    return Comparator.of(compareTo);
  }

  static reverseOrder(): Comparator {
    return Comparator.naturalOrder().reversed();
  }

  static comparing(key: Key): Comparator {
    return Comparator.of((a, b) => compareTo(key.apply(a), key.apply(b)));
  }

  reversed(): Comparator {
    return Comparator.of((a, b) => this.compare(b, a));
  }

  thenBy(key: Key): Comparator {
    return this.thenComparing(Comparator.comparing(key));
  }

  thenComparing(next: Comparator): Comparator {
    return Comparator.of((a, b) => this.compare(a, b) || next.compare(a, b));
  }
}

/** With no comparator, the order is the items' own. */
export function orderOf(comparator?: Comparator | null): Order {
  return comparator ? (a, b) => comparator.compare(a, b) : compareTo;
}

/** Where an item is among sorted ones or, if it is not there, -1 less the place that it would have. */
export function binarySearch(length: number, compareAt: (index: number) => number): number {
  let low = 0;
  for (let high = length - 1; low <= high;) {
    const middle = (low + high) >>> 1;
    const order = compareAt(middle);
    if (order === 0) return middle;
    if (order < 0) low = middle + 1;
    else high = middle - 1;
  }
  return -1 - low;
}
