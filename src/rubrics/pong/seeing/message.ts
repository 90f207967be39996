import { difference, escapeRegExp, uniq } from 'es-toolkit';
import { colourGap, type Snapshot, type TextLine } from '../../../checks';
import { bySide, halfOf, OPPOSITE, SIDES, type Cast, type Side } from './court';

/** Matched against letters alone, so that spaces and line breaks make no difference. */
const OVER =
  /(game|match)(is|has|s)?(now)?(over|ended|finished|complete|done)|gameend|theend|endof(the)?(game|match)|(wins|won)the(game|match)|gamesetandmatch/;
const LOSES = String.raw`\blos[et]|loos|(?:out of|no(?: more)?) li[fv]e|(?:is|was|been|got) (?:defeated|beaten)|eliminated|is out|died|is dead`;
const WINS = String.raw`w\s?i\s?n|won|victor|champ|congrat|beat|defeat|takes|triumph|well (?:done|played)|🏆|👑|🥇`;
const OUTCOME = new RegExp(`(${LOSES})|${WINS}`, 'gi');
const SENTENCE_END = /[\n.!;]/;
const FINAL_SCORE = String.raw` \d+ ?(?:[-–:]|to) ?\d`;
/** Other words may be said to either player: "well played", "takes a nap", "rounds won: 2". */
const PLAIN_OUTCOME = new RegExp(
  String.raw`^(?:${LOSES}|(?:wins?|won|winner|victor\w+|champion|beats?|defeats?)\b(?:${FINAL_SCORE}|(?![ :]*\d)))`,
  'i',
);
const HEDGE = /n['’]t|\b(?:not|never|almost|nearly|next|could|can|will|may\w*|if|try)\b/i;
/** A line that only says which key to press, or gives a figure. */
const ASIDE = /press|hit|restart|again|new game|reset|score|rally|time|thank|^\P{L}*$/iu;

const TITLE = String.raw`(?:player|paddle|team|user|\bp)[\s_#.-]*`;
/** In "2 lives left" and "one left", the word does not mean the left player. */
const NOT_A_REMAINDER = String.raw`(?<!(?:lives|life|balls?|hearts?|tries|chances?|none|one|\d)\s*)`;
const NAMES = {
  left: String.raw`${TITLE}(?:one|0?1(?!\d)|[ai]\b(?<=\s.))|(?:first|1st)\s*player|\b1(?:p|up)\b|${NOT_A_REMAINDER}\bleft`,
  right: String.raw`${TITLE}(?:two|0?2(?!\d)|(?:b|ii)\b)|(?:second|2nd)\s*player|\b2(?:p|up)\b|\bright`,
};
const COLOURS = 'red orange yellow gold green cyan teal blue purple magenta pink white black'.split(
  ' ',
);

export interface Mention {
  side: Side;
  index: number;
  length: number;
}

/** Each "Player One", "P2", "left" and the like in a text, in order. */
export function mentionsIn(text: string, names: Record<Side, string> = NAMES): Mention[] {
  return SIDES.flatMap((side) =>
    [...text.matchAll(new RegExp(names[side], 'gi'))].map(({ index, 0: { length } }) => ({
      side,
      index,
      length,
    })),
  ).sort((a, b) => a.index - b.index);
}

export interface Message {
  /** The lines that were not there during play. */
  lines: TextLine[];
  saysOver: boolean;
  /** Whether it speaks of winning or losing at all. */
  hasOutcome: boolean;
  /** Everyone whom it makes the winner. */
  winners: Side[];
  /** Whether the words that name them can mean nothing else. Only such words may cost a point. */
  isPlain: boolean;
  /** Whether it has words that the judge does not know the meaning of. */
  isPuzzling: boolean;
}

/** Reads what these pictures say that the court did not. */
export function readMessage(pictures: Snapshot[], court: Snapshot, cast: Cast = {}): Message {
  const usual = new Set(court.lines.map(withoutCounts));
  const screens = pictures.map(({ lines }) =>
    lines.filter((line) => !usual.has(withoutCounts(line))),
  );
  const texts = uniq(screens.map((lines) => lines.map(({ text }) => text).join('\n')));
  const claims = texts.flatMap((text) => claimsIn(text, () => nicknamesIn(court, cast)));
  const plain = claims.filter(({ isPlain }) => isPlain);
  const named = (plain.length > 0 ? plain : claims).map(({ winner }) => winner);
  const lines = screens.findLast((all) => all.length > 0) ?? [];
  const saysOver = texts.some((text) => OVER.test(lettersOf(text)));
  const isKnown = ({ text }: TextLine): boolean =>
    ASIDE.test(text) ||
    text.search(OUTCOME) >= 0 ||
    mentionsIn(text).length > 0 ||
    /^(game|over)+$/.test(lettersOf(text));
  return {
    lines,
    saysOver,
    hasOutcome: texts.some((text) => text.search(OUTCOME) >= 0),
    winners: uniq(named.length > 0 ? named : screens.flatMap((all) => winnersByPlace(all, court))),
    isPlain: plain.length > 0 || claims.length === 0,
    isPuzzling: !lines.every(isKnown),
  };
}

function claimsIn(
  spaced: string,
  nicknames: () => Record<Side, string>,
): { winner: Side; isPlain: boolean }[] {
  const text = spaced.replace(/\b(?:\w ){2,}\w\b/g, (word) => word.replaceAll(' ', ''));
  const outcomes = [...text.matchAll(OUTCOME)];
  if (outcomes.length === 0) return [];
  const names = mentionsIn(text).length > 0 ? mentionsIn(text) : mentionsIn(text, nicknames());
  const between = (a: number, b: number): string => text.slice(Math.min(a, b), Math.max(a, b));
  // "Winner: Player One" has the name second. Whichever order comes first holds for the rest.
  const isNameFirst = names[0]?.index < outcomes[0]?.index;
  const claims = outcomes.flatMap(({ index, 1: isLoss }) => {
    const inSentence = names.filter((name) => !SENTENCE_END.test(between(name.index, index)));
    const near = inSentence.length > 0 ? inSentence : names;
    const before = near.findLast((name) => name.index < index);
    const after = near.find((name) => name.index >= index);
    const name = isNameFirst ? (before ?? after) : (after ?? before);
    if (!name) return [];
    const sentence =
      text.slice(0, index).split(SENTENCE_END).at(-1) + text.slice(index).split(SENTENCE_END)[0];
    return {
      winner: isLoss ? OPPOSITE[name.side] : name.side,
      isSure: inSentence.length > 0,
      isPlain: PLAIN_OUTCOME.test(text.slice(index)) && !HEDGE.test(sentence),
    };
  });
  // An outcome with no name of its own, such as "Congratulations!", defers to one that has.
  return claims.filter(({ isSure }) => isSure || !claims.some((other) => other.isSure));
}

/** Patterns for a player's bare number, their paddle's colour, and words on their half alone. */
function nicknamesIn(court: Snapshot, cast: Cast): Record<Side, string> {
  const words = bySide((side) =>
    court
      .texts()
      .flatMap(
        (line) =>
          (halfOf(line, court) === side && line.text.toLowerCase().match(/\p{L}{3,}/gu)) || [],
      ),
  );
  return bySide((side) => {
    const [own, other] = [cast[side]?.colour, cast[OPPOSITE[side]]?.colour];
    const colours = COLOURS.filter(
      (name) => own && other && colourGap(own, name) < colourGap(other, name),
    );
    const labels = difference(words[side], [
      ...words[OPPOSITE[side]],
      'player',
      'lives',
      'score',
      'the',
      'game',
    ]);
    const number = side === 'left' ? '1|one' : '2|two';
    const names = [...difference(colours, words[OPPOSITE[side]]), ...labels].map(
      (word) => String.raw`|\b${escapeRegExp(word)}\b`,
    );
    return String.raw`(?<=winner\W*(?:is)?\W*)(?:${number})\b|\b(?:${number})(?= wins)${names.join('')}`;
  });
}

/** "You win" on one player's half of the court, and "You lose" on the other's. */
function winnersByPlace(lines: TextLine[], court: Snapshot): Side[] {
  const claims = lines.flatMap(({ text, places }) => {
    const [outcome] = text.matchAll(OUTCOME);
    const half = halfOf(places[0], court);
    if (!outcome || half !== halfOf(places[places.length - 1], court)) return [];
    return { half, winner: outcome[1] ? OPPOSITE[half] : half };
  });
  return uniq(claims.map(({ half }) => half)).length === 2
    ? claims.map(({ winner }) => winner)
    : [];
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/\P{L}/gu, '');
}

/** A line is the same line when only a number in it has changed. */
export function withoutCounts({ text, y }: TextLine): string {
  return `${Math.round(y)} ${lettersOf(text)}`;
}
