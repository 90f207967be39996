// What every Java object can do. A String, Integer, Long or Boolean is a plain JavaScript value.
import { charge } from '../../guest/host';
import { compareNumbers } from './numbers';
import { charText, doubleText, floatText } from './numberText';

export type Value = unknown;

export class JavaObject {
  /** These two are kept on each class's prototype. */
  declare className: string;
  declare fullName: string;

  toString(): string {
    return `${this.fullName}@${(this.hashCode() >>> 0).toString(16)}`;
  }

  equals(other: Value): boolean {
    return this === other;
  }

  hashCode(): number {
    return identityHash(this);
  }
}

const identities = new WeakMap<object, number>();
let lastIdentity = 1;

/** Looks as arbitrary as Java's, and is the same in every run. */
function identityHash(object: object): number {
  const hash = identities.get(object) ?? (lastIdentity = (lastIdentity * 48271) % 2147483647);
  identities.set(object, hash);
  return hash;
}

const bytes = new DataView(new ArrayBuffer(8));

export abstract class Box extends JavaObject {
  constructor(readonly value: number) {
    super();
  }

  override equals(other: Value): boolean {
    return (
      other instanceof Box &&
      other.className === this.className &&
      Object.is(other.value, this.value)
    );
  }

  compareTo(other: Box): number {
    return compareNumbers(this.value, other.value);
  }
}

export class FloatBox extends Box {
  override toString(): string {
    return floatText(this.value);
  }

  override hashCode(): number {
    bytes.setFloat32(0, this.value);
    return bytes.getInt32(0);
  }
}

export class DoubleBox extends Box {
  override toString(): string {
    return doubleText(this.value);
  }

  override hashCode(): number {
    bytes.setFloat64(0, this.value);
    return bytes.getInt32(0) ^ bytes.getInt32(4);
  }
}

export class CharBox extends Box {
  override toString(): string {
    return charText(this.value);
  }

  override hashCode(): number {
    return this.value;
  }

  override compareTo(other: Box): number {
    return this.value - other.value;
  }
}

/** Java keeps one object for each of the first characters, so `==` works on them. */
const SHARED_CHARACTERS = Array.from({ length: 128 }, (_, code) => new CharBox(code));

export const boxFloat = (value: number): Box => new FloatBox(value);
export const boxDouble = (value: number): Box => new DoubleBox(value);
export const boxChar = (code: number): Box => SHARED_CHARACTERS[code] ?? new CharBox(code);

const ARRAY_LETTERS: Record<string, string> = {
  Int32Array: 'I',
  Float32Array: 'F',
  Float64Array: 'D',
  Uint16Array: 'C',
  Int8Array: 'B',
  Int16Array: 'S',
  BigInt64Array: 'J',
};

export function textOf(value: Value): string {
  if (typeof value !== 'object' || value === null) return String(value);
  if (value instanceof JavaObject) return value.toString() ?? 'null';
  return `[${ARRAY_LETTERS[value.constructor.name] ?? 'Ljava.lang.Object;'}@${identityHash(value).toString(16)}`;
}

export function areEqual(a: Value, b: Value): boolean {
  return a === b || (a instanceof JavaObject && a.equals(b));
}

export function hashOf(value: Value): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'boolean') return value ? 1231 : 1237;
  if (typeof value === 'bigint') return Number(BigInt.asIntN(32, value ^ (value >> 32n)));
  if (value === null) return 0;
  if (typeof value !== 'string')
    return value instanceof JavaObject ? value.hashCode() : identityHash(value as object);
  let hash = 0;
  for (let i = 0; i < value.length; i++) hash = (hash * 31 + value.charCodeAt(i)) | 0;
  return hash;
}

export function hashOfAll(values: readonly Value[]): number {
  return values.reduce<number>((hash, value) => (hash * 31 + hashOf(value)) | 0, 1);
}

export function compareStrings(a: string, b: string): number {
  const shorter = Math.min(a.length, b.length);
  for (let i = 0; i < shorter; i++) {
    if (a[i] !== b[i]) return a.charCodeAt(i) - b.charCodeAt(i);
  }
  return a.length - b.length;
}

export function compareIgnoringCase(a: string, b: string): number {
  return compareStrings(a.toLowerCase(), b.toLowerCase());
}

const PLAIN_CLASSES: Record<string, string> = {
  string: 'String',
  number: 'Integer',
  bigint: 'Long',
  boolean: 'Boolean',
};

export function classNameOf(value: Value): string {
  return PLAIN_CLASSES[typeof value] ?? (value as JavaObject).className ?? 'Object';
}

/** Such as `[1, 2, 3]`. */
export function listText(items: readonly Value[], text = textOf): string {
  charge(items.length);
  return `[${items.map(text).join(', ')}]`;
}
