import * as v from 'valibot';
import { faultOf } from './letters';

export const MOST_WORDS = 10_000;
const LONGEST_TOPIC = 40;

export interface WordPongSettings {
  /** The list's name, which the players get as a clue. */
  topic: string;
  words: readonly string[];
}

export const WORDS_SCHEMA = v.pipe(
  v.array(v.string()),
  v.minLength(1),
  v.maxLength(MOST_WORDS),
  v.check(
    (words) => words.length > MOST_WORDS || words.every((word) => faultOf(word) === undefined),
    'The list has a word that cannot be played',
  ),
);

export const SETTINGS_SCHEMA = v.object({
  topic: v.pipe(v.string(), v.maxLength(LONGEST_TOPIC)),
  words: WORDS_SCHEMA,
});
