// Between Java's types. A `long` is a BigInt, and every other number is a JavaScript number.
import { toInt } from '../../java/numbers';
import type { Located } from '../syntax/mistake';
import { isLibraryType, librarySubclasses } from '../model/library';
import {
  boxed,
  haveUnlikeArguments,
  isConvertible,
  isString,
  isSubtype,
  unboxed,
} from '../model/subtypes';
import {
  BOOLEAN,
  BYTE,
  CHAR,
  type ClassType,
  describe,
  DOUBLE,
  FLOAT,
  INT,
  isFloating,
  isReference,
  LONG,
  nameOf,
  type Primitive,
  SHORT,
  type Type,
  upperBound,
  VOID,
} from '../model/types';
import { constantValue, mismatch, quoted, type Value } from './value';

/** As objects, these three have to say which they are. The rest stand for themselves. */
const WRAPPED = new Map<Type, string>([
  [FLOAT, 'boxFloat'],
  [DOUBLE, 'boxDouble'],
  [CHAR, 'boxChar'],
]);

const NARROWINGS = new Map<Type, { code: string; fold: (whole: number) => number }>([
  [BYTE, { code: '<<24>>24', fold: (whole) => (whole << 24) >> 24 }],
  [SHORT, { code: '<<16>>16', fold: (whole) => (whole << 16) >> 16 }],
  [CHAR, { code: '&65535', fold: (whole) => whole & 65535 }],
]);

function foldNumber(number: number, to: Primitive): number {
  if (isFloating(to)) return to === FLOAT ? Math.fround(number) : number;
  return NARROWINGS.get(to)?.fold(toInt(number)) ?? toInt(number);
}

function numberCode({ type: from, code }: Value, to: Primitive): string {
  if (to === LONG) return isFloating(from) ? `toLong(${code})` : `BigInt(${code})`;
  if (isFloating(to)) {
    const number = from === LONG ? `Number(${code})` : code;
    return to === DOUBLE || NARROWINGS.has(from) ? number : `fround(${number})`;
  }
  let whole = code;
  if (from === LONG) whole = `Number(BigInt.asIntN(32,${code}))`;
  if (isFloating(from)) whole = `toInt(${code})`;
  const narrowing = NARROWINGS.get(to);
  return narrowing ? `(${whole}${narrowing.code})` : whole;
}

export function unbox(value: Value): Value {
  const type = unboxed(value.type);
  if (!type || type === value.type) return value;
  return { type, code: `(${value.code}??wasNull())${WRAPPED.has(type) ? '.value' : ''}` };
}

export function box(value: Value): Value {
  const wrapper = WRAPPED.get(value.type);
  return { type: boxed(value.type), code: wrapper ? `${wrapper}(${value.code})` : value.code };
}

/** Converts a value that is known to be allowed to go to the type. */
export function convert(given: Value, to: Type): Value {
  if (to.kind !== 'primitive') {
    if (given.type.kind !== 'primitive')
      return { type: to, code: given.code, constant: isString(to) ? given.constant : undefined };
    return { type: to, code: box(convert(given, unboxed(to) ?? given.type)).code };
  }
  const value = unbox(given);
  if (value.type === to) return value;
  if (typeof value.constant !== 'number') return { type: to, code: numberCode(value, to) };
  if (to === LONG && !isFloating(value.type)) return { type: to, code: `(${value.constant}n)` };
  return to === LONG
    ? { type: to, code: numberCode(value, to) }
    : constantValue(to, foldNumber(value.constant, to));
}

/** `byte b = 10` is allowed, though 10 is an int. */
function fitsAsConstant({ type, constant }: Value, to: Type): boolean {
  const narrowing = NARROWINGS.get(unboxed(to) ?? VOID);
  return (
    typeof constant === 'number' && isSubtype(type, INT) && narrowing?.fold(constant) === constant
  );
}

export function isAssignable(value: Value, to: Type): boolean {
  if (haveUnlikeArguments(value.type, to)) return false;
  return isConvertible(value.type, to) || fitsAsConstant(value, to);
}

/** Converts a value that is being stored or returned. */
export function assignable(value: Value, to: Type, where: Located): Value {
  if (isAssignable(value, to)) return convert(value, to);
  const losesDigits = [value.type, to].every(
    (type) => type.kind === 'primitive' && type !== BOOLEAN,
  );
  const hint = losesDigits ? ` Convert it with (${nameOf(to)}).` : '';
  return mismatch(
    where,
    [value.type],
    `Type mismatch: ${describe(value.type)} cannot be stored in ${describe(to)}.${hint}`,
  );
}

/** The arguments that tell the runtime's `isA()` and `cast()` which class is meant. */
export function classTest({ info }: ClassType): string {
  return `${quoted(`is$${info.key}`)},${JSON.stringify(info.isLibrary ? librarySubclasses(info) : [])}`;
}

/** Whether one object could be of both types. */
export function couldBeBoth(a: Type, b: Type): boolean {
  if (!isReference(a) || !isReference(b)) return false;
  if (isSubtype(a, b) || isSubtype(b, a)) return true;
  const types = [upperBound(a), upperBound(b)];
  if (types[0].kind === 'array' && types[1].kind === 'array')
    return couldBeBoth(types[0].element, types[1].element);
  return (
    types.every((type) => type.kind === 'class') && types.some((type) => type.info.isInterface)
  );
}

export function cast(value: Value, to: Type, where: Located): Value {
  const from = value.type;
  const bothNumbers = [from, to].every((type) => type.kind === 'primitive' && type !== BOOLEAN);
  if (bothNumbers || isConvertible(from, to)) return convert(value, to);
  const wanted = boxed(to);
  if (!couldBeBoth(from, wanted)) {
    const hint =
      isString(from) && to.kind === 'primitive' ? ` Use ${nameOf(to)}(...) to read it.` : '';
    mismatch(
      where,
      [],
      `Type mismatch: ${describe(from)} cannot be cast to ${describe(to)}.${hint}`,
    );
  }
  // A Byte or a Short looks like an Integer, and an array does not know its elements' class.
  const isCheckable =
    wanted.kind === 'class' && !isLibraryType(wanted, 'Byte') && !isLibraryType(wanted, 'Short');
  const code = isCheckable
    ? `cast(${value.code},${classTest(wanted)},${quoted(wanted.info.name)})`
    : value.code;
  return convert({ type: wanted, code }, to);
}

/** Code for a value that `+` will join to a string. */
export function textCode({ type, code }: Value): string {
  if (type === CHAR) return `charText(${code})`;
  if (isFloating(type)) return `${nameOf(type)}Text(${code})`;
  return type.kind === 'primitive' || isString(type) ? code : `textOf(${code})`;
}
