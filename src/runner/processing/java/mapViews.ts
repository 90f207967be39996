// A map's keys, values and entries, seen as collections.
import { Collection, type Iterator, itemsOf, Walk } from './collection';
import { raise } from './errors';
import type { Entry, JavaMap } from './maps';
import { hashOf, textOf, type Value } from './objects';

abstract class View<M extends JavaMap> extends Collection {
  constructor(protected readonly map: M) {
    super();
  }

  protected abstract partOf(entry: Entry): Value;

  size(): number {
    return this.map.size();
  }

  add(item: Value): boolean {
    return raise(
      'UnsupportedOperationException',
      `${textOf(item)} cannot be added to a part of a map`,
    );
  }

  override clear(): void {
    this.map.clear();
  }

  iterator(): Iterator {
    const { map } = this;
    return new Walk(map.entries(), this.partOf, map, ({ key }) => map.remove(key));
  }
}

export class Values extends View<JavaMap> {
  protected partOf({ value }: Entry): Value {
    return value;
  }
}

export class EntrySet extends View<JavaMap> {
  protected partOf(entry: Entry): Value {
    return entry;
  }
}

export class KeySet<M extends JavaMap = JavaMap> extends View<M> {
  protected partOf({ key }: Entry): Value {
    return key;
  }

  override contains(key: Value): boolean {
    return this.map.containsKey(key);
  }

  override remove(key: Value): boolean {
    const wasThere = this.contains(key);
    this.map.remove(key);
    return wasThere;
  }

  override equals(other: Value): boolean {
    return other instanceof KeySet && other.size() === this.size() && this.containsAll(other);
  }

  override hashCode(): number {
    return itemsOf(this).reduce<number>((sum, item) => (sum + hashOf(item)) | 0, 0);
  }
}
