// JSON that can hold a sketch's pictures and other files, in base 64.

const BYTES = '$bytes';
/** A call can take only so many arguments. */
const BYTES_AT_A_TIME = 8192;

export function toJson(value: unknown): string {
  // Node's Buffer has turned itself into a list by the time that it is passed as `item`.
  return JSON.stringify(value, function (this: Record<string, unknown>, key, item) {
    const original = this[key];
    return ArrayBuffer.isView(original) ? { [BYTES]: encode(original as Uint8Array) } : item;
  });
}

export function fromJson<T>(text: string): T {
  if (!text.includes(`{"${BYTES}":`)) return JSON.parse(text);
  return JSON.parse(text, (_, item) =>
    typeof item?.[BYTES] === 'string' ? decode(item[BYTES]) : item,
  );
}

function encode(bytes: Uint8Array): string {
  let letters = '';
  for (let at = 0; at < bytes.length; at += BYTES_AT_A_TIME) {
    letters += Reflect.apply(String.fromCharCode, null, bytes.subarray(at, at + BYTES_AT_A_TIME));
  }
  return btoa(letters);
}

function decode(text: string): Uint8Array {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; at++) bytes[at] = letters.charCodeAt(at);
  return bytes;
}
