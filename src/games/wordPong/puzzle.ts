import { pull } from 'es-toolkit';
import type { Side } from './arena';
import { isPunctuation, plainLetters } from './letters';

export const BLANK = '_';
/** The oldest whole-word try is forgotten after this many, so that a puzzle stays small. */
export const MOST_WORD_TRIES = 20;

export type Outcome = 'correct' | 'wrong' | 'repeat';

export interface Guess {
  /** One plain letter, or the plain letters of a whole-word try. */
  text: string;
  by: Side;
  outcome: Outcome;
}

/** One hidden word, and the guesses made at it. */
export class Puzzle {
  /** The word so far, with a blank for each letter that is still hidden. */
  shown: string;
  /** Oldest first, without repeats. */
  readonly guesses: Guess[] = [];

  constructor(readonly word: string) {
    this.shown = [...word]
      .map((character) => (isPunctuation(character) ? character : BLANK))
      .join('');
  }

  get isSolved(): boolean {
    return !this.shown.includes(BLANK);
  }

  guess(text: string, by: Side): Guess {
    if (this.guesses.some((made) => made.text === text)) return { text, by, outcome: 'repeat' };
    const correct = text.length === 1 ? this.tryLetter(text) : this.tryWord(text);
    const guess: Guess = { text, by, outcome: correct ? 'correct' : 'wrong' };
    this.guesses.push(guess);

    const wordTries = this.guesses.filter((made) => made.text.length > 1);
    if (wordTries.length > MOST_WORD_TRIES) pull(this.guesses, [wordTries[0]]);
    return guess;
  }

  private tryLetter(letter: string): boolean {
    const matches = [...this.word].map((character) => plainLetters(character).includes(letter));
    this.shown = matches.map((match, i) => (match ? this.word[i] : this.shown[i])).join('');
    return matches.includes(true);
  }

  private tryWord(letters: string): boolean {
    if (letters === plainLetters(this.word)) this.shown = this.word;
    return this.isSolved;
  }
}
