// The code of Java's own classes, under the names that the library's table gives them.
import { clock } from '../../guest/clock';
import { boxClasses } from './boxes';
import { Class, compareTo, Enum, objectMethods } from './classes';
import { Collection, JavaIterable, Walk } from './collection';
import { Comparator } from './comparator';
import { exceptionClasses } from './errors';
import { fileClasses } from './files';
import { Point, Rectangle } from './geometry';
import { ArrayList, FixedList, ListIterator } from './lists';
import { Entry, HashMap, LinkedHashMap, TreeMap } from './maps';
import { EntrySet, KeySet } from './mapViews';
import { mathMethods } from './math';
import {
  areEqual,
  CharBox,
  DoubleBox,
  FloatBox,
  hashOfAll,
  JavaObject,
  type Value,
} from './objects';
import { LinkedList, PriorityQueue, Stack } from './queues';
import { Random } from './random';
import { HashSet, LinkedHashSet, TreeSet } from './sets';
import { charSequenceMethods, StringBuilder, stringMethods } from './strings';
import { PrintStream, systemMethods } from './system';
import { arraysMethods, collectionsMethods } from './utilities';

const LANG = {
  ...boxClasses,
  ...exceptionClasses,
  Object: objectMethods,
  Comparable: { compareTo },
  CharSequence: charSequenceMethods,
  String: stringMethods,
  Math: mathMethods,
  System: systemMethods,
  Thread: { sleep: (milliseconds: bigint) => clock.wait(Number(milliseconds)) },
  Iterable: JavaIterable,
  StringBuffer: class extends StringBuilder {},
  ...{ Class, Enum, StringBuilder, PrintStream },
};

const UTIL = {
  Arrays: arraysMethods,
  Collections: collectionsMethods,
  Objects: { areEqual, hash: hashOfAll },
  List: { of: (items: Value[]) => new FixedList(items.slice()) },
  ArrayDeque: class extends LinkedList {},
  Vector: class extends ArrayList {},
  ...{ Collection, ArrayList, ListIterator, LinkedList, Stack, PriorityQueue, Comparator, Random },
  ...{ Entry, HashMap, LinkedHashMap, TreeMap, HashSet, LinkedHashSet, TreeSet },
};

/** Tells each class its name, by which casts and messages know it. */
export function nameClasses(packageName: string, classes: Record<string, object>): void {
  for (const [className, code] of Object.entries(classes)) {
    if (typeof code === 'function')
      Object.assign(code.prototype, { className, fullName: `${packageName}.${className}` });
  }
}

nameClasses('java.lang', {
  ...LANG,
  Object: JavaObject,
  Float: FloatBox,
  Double: DoubleBox,
  Character: CharBox,
});
nameClasses('java.util', { ...UTIL, List: FixedList, Set: KeySet, Iterator: Walk });
nameClasses('java.util', { Set: EntrySet });
const { ConcurrentModificationException, NoSuchElementException, EmptyStackException } =
  exceptionClasses;
nameClasses('java.util', {
  ConcurrentModificationException,
  NoSuchElementException,
  EmptyStackException,
});

const { IOException, FileNotFoundException } = exceptionClasses;
nameClasses('java.io', { ...fileClasses, IOException, FileNotFoundException });

const AWT = { Point, Rectangle };
nameClasses('java.awt', AWT);

export const javaClasses = { ...LANG, ...UTIL, ...AWT, ...fileClasses };
