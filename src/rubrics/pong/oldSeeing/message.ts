import { escapeRegExp, uniq } from 'es-toolkit';
import type { Drawing } from '../../../runner/drawing/shapes';
import { mentionsIn, mentionsOf, type Mention } from './names';
import { halfOf, opposite, SIDES, type Side } from './sight';
import { linesOf, type TextLine } from './textLines';

/** Matched against letters alone, so that spaces and line breaks make no difference. */
const OVER =
  /(game|match)(is|has|s)?(now)?(over|ended|finished|complete|done)|gameend|theend|endof(the)?(game|match)|(wins|won)the(game|match)|gamesetandmatch/;
const LOSES = String.raw`los[et]|loos|(?:out of|no(?: more)?) li[fv]e|(?:is|was|been|got) (?:defeated|beaten)|eliminated|is out|died|is dead`;
const TROPHIES = '🏆|👑|🥇';
const WINS = String.raw`w\s?i\s?n|won|victor|champ|congrat|beat|defeat|takes|triumph|well (?:done|played)|${TROPHIES}`;
const OUTCOME = new RegExp(`(${LOSES})|${WINS}`, 'gi');

/** Other words for each player in this sketch: a paddle's colour, or a name beside the lives. */
export type Nicknames = Record<Side, string[]>;

export interface Message {
  /** The lines that were not there during play. */
  lines: string[];
  saysOver: boolean;
  /** Whether it speaks of winning or losing at all. */
  hasOutcome: boolean;
  /** Everyone whom it makes the winner. */
  winners: Side[];
}

/** Reads what these pictures say that a picture of the game in play does not. */
export function readMessage(pictures: Drawing[], inPlay: Drawing, nicknames?: Nicknames): Message {
  const usual = new Set(linesOf(inPlay).map(withoutCounts));
  const screens = pictures.map((picture) =>
    linesOf(picture).filter((line) => !usual.has(withoutCounts(line))),
  );
  const texts = uniq(screens.map((lines) => lines.map(({ text }) => text).join('\n')));
  const named = texts.flatMap((text) => winnersIn(text, nicknames));
  const lines = uniq(screens.flat().map(({ text }) => text));
  return {
    lines,
    saysOver: [...texts, lines.join('')].some((text) => OVER.test(lettersOf(text))),
    hasOutcome: texts.some((text) => text.search(OUTCOME) >= 0),
    winners: uniq(named.length > 0 ? named : screens.flatMap((all) => winnersByPlace(all, inPlay))),
  };
}

function winnersIn(spaced: string, nicknames?: Nicknames): Side[] {
  const text = spaced.replace(/\b(?:\w ){2,}\w\b/g, (word) => word.replaceAll(' ', ''));
  const names = namesIn(text, nicknames);
  const outcomes = [...text.matchAll(OUTCOME)];
  // "Winner: Player One" has the name second. Whichever order comes first holds for the rest.
  const isNameFirst = names[0]?.index < outcomes[0]?.index;
  return outcomes.flatMap((outcome) => {
    const inSentence = names.filter(
      ({ index }) => !/[\n.!;]/.test(text.slice(...between(index, outcome.index))),
    );
    const near = inSentence.length > 0 ? inSentence : names;
    const before = near.findLast(({ index }) => index < outcome.index);
    const after = near.find(({ index }) => index >= outcome.index);
    const name = isNameFirst ? (before ?? after) : (after ?? before);
    // An outcome with no name of its own, such as "Congratulations!", defers to one that has.
    const isAside = inSentence.length === 0 && outcomes.length > names.length;
    if (!name || (isAside && outcomes.some((other) => isOnLineOf(name, other.index, text))))
      return [];
    return outcome[1] ? opposite(name.side) : name.side;
  });
}

function namesIn(text: string, nicknames?: Nicknames): Mention[] {
  const standard = mentionsIn(text);
  if (standard.length > 0) return standard;
  return SIDES.flatMap((side) => {
    const number = side === 'left' ? '1|one' : '2|two';
    const words = (nicknames?.[side] ?? []).map((word) => String.raw`|\b${escapeRegExp(word)}\b`);
    const bare = String.raw`(?<=winner\W*(?:is)?\W*)(?:${number})\b|\b(?:${number})(?= wins)`;
    return mentionsOf(side, new RegExp(bare + words.join(''), 'gi'), text);
  }).sort((a, b) => a.index - b.index);
}

/** "You win" on one player's half of the court, and "You lose" on the other's. */
function winnersByPlace(lines: TextLine[], canvas: Drawing): Side[] {
  const claims = lines.flatMap(({ text, places }) => {
    const [outcome] = text.matchAll(OUTCOME);
    const half = halfOf(places[0], canvas);
    if (!outcome || half !== halfOf(places[places.length - 1], canvas)) return [];
    return { half, winner: outcome[1] ? opposite(half) : half };
  });
  return uniq(claims.map(({ half }) => half)).length === 2
    ? claims.map(({ winner }) => winner)
    : [];
}

function isOnLineOf(name: Mention, index: number, text: string): boolean {
  return !text.slice(...between(name.index, index)).includes('\n');
}

function between(a: number, b: number): [number, number] {
  return [Math.min(a, b), Math.max(a, b)];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^a-z]/g, '');
}

/** A line is the same line when only a number in it has changed. */
function withoutCounts({ text, places }: TextLine): string {
  return `${Math.round(places[0].y)} ${lettersOf(text)}`;
}
