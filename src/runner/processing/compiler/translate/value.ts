import { fail, lack, type Located } from '../syntax/mistake';
import type { Constant } from '../model/classInfo';
import type { Scope } from '../model/scope';
import { BOOLEAN, LONG, type Type, UNKNOWN } from '../model/types';
import type { Node } from '../syntax/node';

/** A translated expression. */
export interface Value {
  type: Type;
  /** Safe to use as an operand, or before a dot, without more brackets. */
  code: string;
  /** Its value, if that is known before the sketch runs. A `long` is never followed. */
  constant?: Constant;
  /** It is the result of one of the library's methods. */
  isFromLibrary?: boolean;
}

export function constantValue(type: Type, constant: Constant): Value {
  if (typeof constant !== 'number') return { type, constant, code: quoted(constant) };
  const digits = Object.is(constant, -0) ? '-0' : String(constant);
  return { type, constant, code: digits.startsWith('-') ? `(${digits})` : digits };
}

/** As a JavaScript literal that holds nothing which could be taken for the end of a line. */
export function quoted(value: string | boolean): string {
  return JSON.stringify(value).replaceAll('\u2028', '\\u2028').replaceAll('\u2029', '\\u2029');
}

/** What a field or an array's element starts with. */
export function defaultOf(type: Type): string {
  if (type.kind !== 'primitive') return 'null';
  if (type === BOOLEAN) return 'false';
  return type === LONG ? '0n' : '0';
}

/** The value's code, which throws a NullPointerException that names `node` if it is null. */
export function notNull({ code, constant }: Value, node: Node): string {
  return code === 'this' || constant !== undefined
    ? code
    : `(${code}??wasNull(${quoted(node.quote)}))`;
}

/** Code that works a value out, and code that gives it again without repeating its effects. */
export function reusable(code: string, scope: Scope): { first: string; again: string } {
  if (/^[\w$.]+$/.test(code)) return { first: code, again: code };
  const again = scope.body.temporary();
  return { first: `(${again}=${code})`, again };
}

/** Refuses types that do not go together, unless one is only unknown to us. */
export function mismatch(where: Located, types: Type[], reason: string): never {
  return types.includes(UNKNOWN)
    ? lack(where, 'Working out the generic type here')
    : fail(where, reason);
}

/** Starts a line of JavaScript that `compile()` can trace back to this one of the student's. */
export function lineMark({ line }: Located): string {
  return `\n/*${line}*/`;
}
