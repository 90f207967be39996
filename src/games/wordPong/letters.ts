import { deburr } from 'es-toolkit';

export const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
export const FEWEST_LETTERS = 2;
export const LONGEST_WORD = 100;

/** These are shown from the start, and never guessed. */
const PUNCTUATION = " '-,.&!?";

/** Just the letters, as they are on the alphabet: `Crème brûlée` gives `cremebrulee`. */
export function plainLetters(text: string): string {
  return deburr(text.toLowerCase()).replace(/[^a-z]/g, '');
}

export function isPunctuation(character: string): boolean {
  return PUNCTUATION.includes(character);
}

/** The letter that a key stands for, if it stands for one. */
export function letterOfKey(key: string): string | undefined {
  const letter = plainLetters(key);
  return key.length === 1 && letter.length === 1 ? letter : undefined;
}

/** Why this cannot be a hidden word, or nothing if it can. */
export function faultOf(word: string): string | undefined {
  if (word.length > LONGEST_WORD) return `Longer than ${LONGEST_WORD} characters`;
  const strangers = word.replace(/[a-z]/g, '').split('').filter(cannotBePlayed).join('');
  if (/\p{L}/u.test(strangers)) return 'Has letters that A to Z cannot uncover';
  if (strangers !== '') return 'Has a digit or a symbol';
  if (plainLetters(word).length < FEWEST_LETTERS) return `Fewer than ${FEWEST_LETTERS} letters`;
  return undefined;
}

function cannotBePlayed(character: string): boolean {
  return !isPunctuation(character) && plainLetters(character) === '';
}
