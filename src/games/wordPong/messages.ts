// The game's sentences. The canvas shows some of them, and a screen reader hears them all.
import { FRAMES_PER_SECOND } from '../core/clock';
import { isPunctuation } from './letters';
import { NAMES, type Player } from './player';
import { BLANK, type Guess } from './puzzle';

const SPOKEN: Record<string, string> = {
  [BLANK]: 'blank',
  ' ': 'space',
  '-': 'hyphen',
  "'": 'apostrophe',
};

export function counted(count: number, thing: string): string {
  return `${count.toLocaleString('en-US')} ${thing}${count === 1 ? '' : 's'}`;
}

export function truncate(text: string, length: number): string {
  return text.length > length ? `${text.slice(0, length - 1)}…` : text;
}

/** The word so far, as a screen reader should say it: `3 letters: C, blank, T.` */
export function spelledOut(shown: string): string {
  const characters = [...shown];
  const letters = characters.filter((character) => !isPunctuation(character));
  const spoken = characters.map((character) => SPOKEN[character] ?? character.toUpperCase());
  return `${counted(letters.length, 'letter')}: ${spoken.join(', ')}.`;
}

export function verdictOn({ text, by, outcome }: Guess): string {
  const isLetter = text.length === 1;
  const subject = isLetter ? text.toUpperCase() : 'That word';
  if (outcome === 'repeat') return `${subject} was already tried. Guess again.`;
  if (outcome === 'correct') return `${subject} is in the word. Guess again.`;
  return isLetter ? `No ${subject}, ${NAMES[by]}.` : `That is not the word, ${NAMES[by]}.`;
}

export function solvedBy(player: Player, frames: number): string {
  return `${player.name} finished it in ${(frames / FRAMES_PER_SECOND).toFixed(1)} seconds`;
}

export function lostHeart(player: Player): string {
  return `${player.name} lost a heart`;
}

export function pointsOf(playerOne: Player, playerTwo: Player): string {
  return [playerOne, playerTwo].map(({ name, points }) => `${name} ${points}`).join(', ');
}
