// A browser's key codes, for a US keyboard. Processing's differ only for punctuation.

const NAMED: Record<string, number> = {
  Backspace: 8,
  Tab: 9,
  Enter: 13,
  Shift: 16,
  Control: 17,
  Alt: 18,
  CapsLock: 20,
  Escape: 27,
  PageUp: 33,
  PageDown: 34,
  End: 35,
  Home: 36,
  ArrowLeft: 37,
  ArrowUp: 38,
  ArrowRight: 39,
  ArrowDown: 40,
  Insert: 45,
  Delete: 46,
  Meta: 91,
};
const BEFORE_F1 = 111;
const SHIFTED = '~!@#$%^&*()_+{}|:"<>?';
const UNSHIFTED = "`1234567890-=[]\\;',./";

/** What is printed on the key that types this character. */
export function keyCap(key: string): string {
  return UNSHIFTED[SHIFTED.indexOf(key)] ?? key.toUpperCase();
}

export function keyCodeOf(key: string): number {
  if (key.length === 1) return keyCap(key).charCodeAt(0);
  if (/^F\d+$/.test(key)) return BEFORE_F1 + Number(key.slice(1));
  return Object.hasOwn(NAMED, key) ? NAMED[key] : 0;
}
