// The static methods of Arrays and Collections.
import { arraycopy, boxedItems, checkRange, isArray, type JavaArray, resized } from './arrays';
import { compareTo } from './classes';
import { type Collection, itemsOf } from './collection';
import { binarySearch, Comparator, orderOf } from './comparator';
import { raise } from './errors';
import { type ArrayList, FixedList } from './lists';
import { areEqual, listText, textOf, type Value } from './objects';
import { chance } from './random';

export function sortArray(array: JavaArray, comparator?: Comparator | null): JavaArray {
  // A typed array's own order is Java's.
  return Array.isArray(array) ? array.sort(orderOf(comparator)) : (array as JavaArray).sort();
}

function sortRange(array: JavaArray, start: number, end: number): void {
  checkRange(array, start, end - start);
  arraycopy(sortArray(array.slice(start, end)), 0, array, start, end - start);
}

function haveSameItems(a: JavaArray | null, b: JavaArray | null, areSame = areEqual): boolean {
  return a && b ? a.length === b.length && a.every((item, i) => areSame(item, b[i])) : a === b;
}

function deepEquals(a: Value, b: Value): boolean {
  return isArray(a) && isArray(b) ? haveSameItems(a, b, deepEquals) : areEqual(a, b);
}

function deepToString(value: Value): string {
  return isArray(value) ? listText(boxedItems(value), deepToString) : textOf(value);
}

export const arraysMethods = {
  text: (array: JavaArray | null) => (array ? listText(boxedItems(array)) : 'null'),
  deepToString,
  areEqual: haveSameItems,
  deepEquals,
  fill: (array: JavaArray, item: Value) => array.fill(item),
  fillRange(array: JavaArray, start: number, end: number, item: Value): void {
    checkRange(array, start, end - start);
    array.fill(item, start, end);
  },
  sort: sortArray,
  sortRange,
  binarySearch: (array: JavaArray, item: Value) =>
    binarySearch(array.length, (index) => compareTo(array[index], item)),
  copyOf: resized,
  copyBooleans: (array: JavaArray, length: number) => resized(array, length, 'boolean'),
  copyOfRange(array: JavaArray, start: number, end: number): JavaArray {
    checkRange(array, start, Math.min(end, array.length) - start);
    return resized(array.slice(start), end - start);
  },
  asList: (items: Value[]) => new FixedList(items),
};

function swap(list: ArrayList, i: number, j: number): void {
  list.set(i, list.set(j, list.get(i)));
}

/** `sign` is 1 for the greatest item, and -1 for the least. */
function extreme(sign: number): (items: Collection, comparator?: Comparator) => Value {
  return (items, comparator) => {
    if (items.isEmpty()) raise('NoSuchElementException');
    const order = orderOf(comparator);
    return itemsOf(items).reduce((best, item) => (sign * order(item, best) > 0 ? item : best));
  };
}

export const collectionsMethods = {
  swap,
  min: extreme(-1),
  max: extreme(1),
  reverseOrder: Comparator.reverseOrder,
  sort: (list: ArrayList, comparator?: Comparator) => list.sort(comparator),
  fill: (list: ArrayList, item: Value) => list.replaceAll({ apply: () => item }),
  nCopies: (count: number, item: Value) => new FixedList(resized([], count).fill(item)),
  addAll: (collection: Collection, items: Value[]) => collection.addAll(new FixedList(items)),
  frequency: (items: Collection, wanted: Value) =>
    itemsOf(items).filter((item) => areEqual(wanted, item)).length,
  reverse(list: ArrayList): void {
    for (let i = 0, j = list.size() - 1; i < j; i++, j--) swap(list, i, j);
  },
  shuffle(list: ArrayList, random = chance): void {
    for (let left = list.size(); left > 1; left--) swap(list, left - 1, random.nextInt(left));
  },
};
