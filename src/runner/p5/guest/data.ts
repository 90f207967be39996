// p5's conversions, and its helpers for text and arrays.

/** Lets a function of one value take an array of them. */
function orEach<T, Rest extends unknown[]>(
  convert: (value: T, ...rest: Rest) => unknown,
): (value: T | T[], ...rest: Rest) => unknown {
  return (value, ...rest) =>
    Array.isArray(value) ? value.map((item) => convert(item, ...rest)) : convert(value, ...rest);
}

function nf(value: number, left = 0, right?: number): string {
  const size = Math.abs(value);
  const [whole, fraction] = (right === undefined ? String(size) : size.toFixed(right)).split('.');
  return (value < 0 ? '-' : '') + whole.padStart(left, '0') + (fraction ? `.${fraction}` : '');
}

function nfc(value: number, right?: number): string {
  const [whole, given = ''] = String(value).split('.');
  const fraction = right === undefined ? given : given.padEnd(right, '0').slice(0, right);
  return whole.replace(/\B(?=(\d{3})+$)/g, ',') + (fraction && `.${fraction}`);
}

function int(value: unknown, radix = 10): number {
  if (value === Infinity || value === -Infinity) return value;
  return typeof value === 'string' ? parseInt(value, radix) : Number(value) | 0;
}

export const dataFunctions = {
  int: orEach(int),
  float: orEach((value: string) => parseFloat(value)),
  str: orEach((value: unknown) => String(value)),
  boolean: orEach((value: unknown) =>
    typeof value === 'string' ? value.toLowerCase() === 'true' : Boolean(value),
  ),
  byte: orEach((value: unknown) => (int(value) << 24) >> 24),
  char: orEach((value: unknown) => String.fromCharCode(int(value))),
  unchar: orEach((value: string) => value.charCodeAt(0)),
  hex: orEach((value: number, digits: number = 8) =>
    (value >>> 0).toString(16).toUpperCase().padStart(digits, '0').slice(-digits),
  ),
  unhex: orEach((value: string) => parseInt(value, 16)),
  nf: orEach(nf),
  nfc: orEach(nfc),
  nfp: orEach(
    (value: number, left?: number, right?: number) =>
      (value > 0 ? '+' : '') + nf(value, left, right),
  ),
  nfs: orEach(
    (value: number, left?: number, right?: number) =>
      (value >= 0 ? ' ' : '') + nf(value, left, right),
  ),
  trim: orEach((value: string) => value.trim()),
  join: (items: unknown[], separator: string) => items.join(separator),
  split: (text: string, separator: string) => text.split(separator),
  splitTokens: (text: string, separators = ' \t\n\r\f') =>
    [...separators]
      .reduce((pieces, separator) => pieces.flatMap((piece) => piece.split(separator)), [text])
      .filter(Boolean),
  match: (text: string, pattern: string) => text.match(pattern),
  matchAll: (text: string, pattern: string) => [...text.matchAll(new RegExp(pattern, 'g'))],

  append(items: unknown[], item: unknown): unknown[] {
    items.push(item);
    return items;
  },
  shorten(items: unknown[]): unknown[] {
    items.pop();
    return items;
  },
  splice(items: unknown[], added: unknown, at: number): unknown[] {
    items.splice(at, 0, ...[added].flat());
    return items;
  },
  concat: (first: unknown[], second: unknown[]) => first.concat(second),
  reverse: (items: unknown[]) => items.reverse(),
  subset: (items: unknown[], start: number, count = Infinity) => items.slice(start, start + count),
  sort(items: number[], count = items.length): number[] {
    const order = typeof items[0] === 'string' ? undefined : (a: number, b: number) => a - b;
    return items.slice(0, count).sort(order).concat(items.slice(count));
  },
  arrayCopy(from: unknown[], ...rest: unknown[]): void {
    const full = rest.length === 4 ? rest : [0, rest[0], 0, rest[1] ?? from.length];
    const [start, to, at, count] = full as [number, unknown[], number, number];
    const items = from.slice(start, start + count);
    to.splice(at, items.length, ...items);
  },
};
