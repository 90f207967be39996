import { range } from 'es-toolkit';

/** Different words, made by spelling each digit of a number as a letter. */
export const madeUpWords = (count) =>
  range(count).map((number) => `word${number}`.replace(/\d/g, (digit) => 'abcdefghij'[digit]));
