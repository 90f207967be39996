import { LONG_BITS } from '../../java/numbers';
import type { Located } from '../syntax/mistake';
import { libraryType } from '../model/library';
import { isString, promoted, unboxed } from '../model/subtypes';
import {
  BOOLEAN,
  CHAR,
  describe,
  DOUBLE,
  FLOAT,
  INT,
  isFloating,
  LONG,
  type Primitive,
  type Type,
  VOID,
} from '../model/types';
import { convert, couldBeBoth, textCode, unbox } from './conversions';
import { constantValue, mismatch, type Value } from './value';

const COMPARISONS = new Set(['<', '>', '<=', '>=', '==', '!=']);
const SHIFTS = new Set(['<<', '>>', '>>>']);
const BITWISE = new Set(['&', '|', '^']);
/** An int times less than this is exact in a JavaScript number. */
const SMALL_FACTOR = 2 ** 21;
const LONGEST_FOLDED_TEXT = 1000;

const FOLDS: Record<string, (a: number, b: number) => number | boolean> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
  '<<': (a, b) => a << b,
  '>>': (a, b) => a >> b,
  '>>>': (a, b) => a >>> b,
  '<': (a, b) => a < b,
  '>': (a, b) => a > b,
  '<=': (a, b) => a <= b,
  '>=': (a, b) => a >= b,
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '&&': (a, b) => a & b,
  '||': (a, b) => a | b,
};

function numberType(type: Type): Primitive | undefined {
  const primitive = unboxed(type);
  return primitive === BOOLEAN ? undefined : primitive;
}

function fold(operator: string, a: Value, b: Value): Value | undefined {
  if (a.constant === undefined || b.constant === undefined) return undefined;
  const [x, y] = [Number(a.constant), Number(b.constant)];
  if (a.type === INT && y === 0 && '/%'.includes(operator)) return undefined;
  const result = a.type === INT && operator === '*' ? Math.imul(x, y) : FOLDS[operator](x, y);
  if (typeof result === 'boolean' || a.type === BOOLEAN)
    return constantValue(BOOLEAN, Boolean(result));
  return a.type === INT
    ? constantValue(INT, result | 0)
    : convert(constantValue(DOUBLE, result), a.type);
}

function compare(operator: string, a: Value, b: Value): Value {
  const strict = operator === '==' || operator === '!=' ? `${operator}=` : operator;
  return { type: BOOLEAN, code: `(${a.code}${strict}${b.code})` };
}

function arithmeticCode(operator: string, a: Value, b: Value): string {
  if (isFloating(a.type))
    return `${a.type === FLOAT ? 'fround' : ''}(${a.code}${operator}${b.code})`;
  const mayDivideByZero = '/%'.includes(operator) && !b.constant;
  const plain = `${a.code}${operator}${mayDivideByZero ? `(${b.code}||divideByZero())` : b.code}`;
  if (a.type === LONG) return `BigInt.asIntN(64,${plain})`;
  const hasSmallFactor = [a, b].some(({ constant }) => Math.abs(Number(constant)) < SMALL_FACTOR);
  return operator === '*' && !hasSmallFactor ? `imul(${a.code},${b.code})` : `(${plain}|0)`;
}

function shift(operator: string, a: Value, distance: Value): Value {
  if (a.type === INT)
    return (
      fold(operator, a, distance) ?? { type: INT, code: `(${a.code}${operator}${distance.code}|0)` }
    );
  const bits = operator === '>>>' ? `(${a.code}&${LONG_BITS}n)>>` : a.code + operator;
  return { type: LONG, code: `BigInt.asIntN(64,${bits}BigInt(${distance.code}&63))` };
}

function onNumbers(operator: string, left: Value, right: Value): Value | undefined {
  const [leftType, rightType] = [numberType(left.type), numberType(right.type)];
  if (!leftType || !rightType || operator === '&&' || operator === '||') return undefined;
  const type = promoted(leftType, rightType);
  if (isFloating(type) && (SHIFTS.has(operator) || BITWISE.has(operator))) return undefined;
  if (SHIFTS.has(operator))
    return shift(operator, convert(left, promoted(leftType)), convert(right, INT));
  const [a, b] = [convert(left, type), convert(right, type)];
  return (
    fold(operator, a, b) ??
    (COMPARISONS.has(operator)
      ? compare(operator, a, b)
      : { type, code: arithmeticCode(operator, a, b) })
  );
}

function onBooleans(operator: string, left: Value, right: Value): Value | undefined {
  const [a, b] = [unbox(left), unbox(right)];
  if (a.type !== BOOLEAN || b.type !== BOOLEAN) return undefined;
  if (!BITWISE.has(operator) && !['&&', '||', '==', '!='].includes(operator)) return undefined;
  const code = `(${a.code}${operator}${b.code})`;
  return (
    fold(operator, a, b) ?? { type: BOOLEAN, code: BITWISE.has(operator) ? `(!!${code})` : code }
  );
}

function constantText({ type, constant }: Value): string | undefined {
  if (constant === undefined || isFloating(type)) return undefined;
  return type === CHAR ? String.fromCharCode(Number(constant)) : String(constant);
}

function join(a: Value, b: Value): Value {
  const type = libraryType('String');
  const [start, end] = [constantText(a), constantText(b)];
  if (start !== undefined && end !== undefined && start.length + end.length < LONGEST_FOLDED_TEXT)
    return constantValue(type, start + end);
  // A String may be null, and JavaScript would add that to a number.
  const isSurelyText = typeof a.constant === 'string' || typeof b.constant === 'string';
  return { type, code: `(${isSurelyText ? '' : '""+'}${textCode(a)}+${textCode(b)})` };
}

export function binary(operator: string, a: Value, b: Value, where: Located): Value {
  const types = [a.type, b.type];
  const isEquality = operator === '==' || operator === '!=';
  if (operator === '+' && types.some(isString) && !types.includes(VOID)) return join(a, b);
  if (isEquality && couldBeBoth(a.type, b.type)) return compare(operator, a, b);
  const result = onNumbers(operator, a, b) ?? onBooleans(operator, a, b);
  if (result) return result;
  const hint =
    isEquality && types.includes(CHAR) && types.some(isString)
      ? " A char goes in single quotes, such as 'w'."
      : '';
  return mismatch(
    where,
    types,
    `\`${operator}\` cannot be used on ${describe(a.type)} and ${describe(b.type)}.${hint}`,
  );
}

export function unary(operator: string, operand: Value, where: Located): Value {
  const primitive = unboxed(operand.type);
  const isAllowed =
    operator === '!'
      ? primitive === BOOLEAN
      : primitive !== BOOLEAN && !(operator === '~' && primitive && isFloating(primitive));
  if (!primitive || !isAllowed)
    mismatch(where, [operand.type], `\`${operator}\` cannot be used on ${describe(operand.type)}.`);

  const value = convert(operand, primitive === BOOLEAN ? BOOLEAN : promoted(primitive));
  const { type, code, constant } = value;
  if (operator === '+') return value;
  if (operator === '~') return binary('^', value, constantValue(INT, -1), where);
  if (operator === '!')
    return constant === undefined ? { type, code: `(!${code})` } : constantValue(type, !constant);
  if (!isFloating(type)) return binary('-', constantValue(INT, 0), value, where);
  return constant === undefined
    ? { type, code: `(-${code})` }
    : constantValue(type, -Number(constant));
}
