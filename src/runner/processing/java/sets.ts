// As in Java, a set is the keys of a map.
import type { Collection } from './collection';
import type { Comparator } from './comparator';
import { bucketsFor, HashMap, type JavaMap, LinkedHashMap, TreeMap, USUAL_BUCKETS } from './maps';
import { KeySet } from './mapViews';
import type { Value } from './objects';

class JavaSet<M extends JavaMap> extends KeySet<M> {
  override add(item: Value): boolean {
    return this.map.put(item, true) === null;
  }
}

export class HashSet extends JavaSet<HashMap> {
  constructor() {
    super(new HashMap());
  }

  override init(items?: Collection): this {
    this.map.initEmpty(Math.max(bucketsFor(items?.size() ?? 0), USUAL_BUCKETS));
    return super.init(items);
  }

  override initEmpty(room?: number): this {
    this.map.initEmpty(room);
    return this;
  }
}

export class LinkedHashSet extends JavaSet<LinkedHashMap> {
  constructor() {
    super(new LinkedHashMap());
  }
}

export class TreeSet extends JavaSet<TreeMap> {
  constructor() {
    super(new TreeMap());
  }

  initOrdered(comparator: Comparator): this {
    this.map.initOrdered(comparator);
    return this;
  }

  first(): Value {
    return this.map.firstKey();
  }

  last(): Value {
    return this.map.lastKey();
  }
}
