import type { Random } from '../core/random';
import type { Skill } from '../core/paddleAim';
import { isPunctuation, plainLetters } from './letters';
import { BLANK } from './puzzle';
import { THEMES } from './themes';

/** All that a guesser is told, which is what the screen shows. */
export interface WordView {
  shown: string;
  tried: readonly string[];
}

const COMMONEST_FIRST = [...'eariotnslcudpmhgbfywkvxzjq'];

/**
 * A guesser picks among the `choices` commonest letters that are left. Once the share of blanks is
 * down to `thinksAt`, it also thinks of the built-in words that fit. It never knows a teacher's list.
 */
const HABITS: Record<Skill, { choices: number; thinksAt: number }> = {
  easy: { choices: 12, thinksAt: 0.2 },
  medium: { choices: 6, thinksAt: 0.4 },
  hard: { choices: 3, thinksAt: 0.7 },
};

/** A letter, or a whole word when only one comes to mind. */
export function chooseGuess(view: WordView, skill: Skill, random: Random): string {
  const { choices, thinksAt } = HABITS[skill];
  const ideas = shareOfBlanks(view.shown) <= thinksAt ? wordsThatFit(view) : [];
  if (ideas.length === 1) return ideas[0];

  const untried = COMMONEST_FIRST.filter((letter) => !view.tried.includes(letter));
  const promising = untried.filter((letter) => ideas.some((word) => word.includes(letter)));
  return random.pick((promising.length > 0 ? promising : untried).slice(0, choices));
}

function shareOfBlanks(shown: string): number {
  return [...shown].filter((character) => character === BLANK).length / shown.length;
}

function wordsThatFit({ shown, tried }: WordView): string[] {
  const couldBeHidden = (character: string): boolean =>
    !isPunctuation(character) && !tried.includes(plainLetters(character));
  const fitsAt = (character: string, i: number): boolean =>
    shown[i] === BLANK ? couldBeHidden(character) : shown[i] === character;

  return THEMES.mixed.words
    .filter((word) => word.length === shown.length && [...word].every(fitsAt))
    .map(plainLetters)
    .filter((word) => !tried.includes(word));
}
