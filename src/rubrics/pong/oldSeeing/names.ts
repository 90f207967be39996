import type { Side } from './sight';

/** Where in a text a player is named. */
export interface Mention {
  side: Side;
  index: number;
  length: number;
}

const TITLE = String.raw`(?:player|paddle|team|user|\bp)[\s_#.-]*`;
/** In "2 lives left" and "one left", the word does not mean the left player. */
const NOT_A_REMAINDER = String.raw`(?<!(?:lives|life|balls?|hearts?|tries|chances?|none|one)\s*)`;
const NAMES: Record<Side, RegExp> = {
  left: new RegExp(
    String.raw`${TITLE}(?:one|0?1(?!\d)|[ai]\b(?<=\s.))|(?:first|1st)\s*player|\b1(?:p|up)\b|${NOT_A_REMAINDER}\bleft`,
    'gi',
  ),
  right: new RegExp(
    String.raw`${TITLE}(?:two|0?2(?!\d)|(?:b|ii)\b)|(?:second|2nd)\s*player|\b2(?:p|up)\b|\bright`,
    'gi',
  ),
};

/** Each "Player One", "P2", "left" and the like in a text, in order. */
export function mentionsIn(text: string): Mention[] {
  return [...mentionsOf('left', NAMES.left, text), ...mentionsOf('right', NAMES.right, text)].sort(
    (a, b) => a.index - b.index,
  );
}

export function mentionsOf(side: Side, name: RegExp, text: string): Mention[] {
  return [...text.matchAll(name)].map((match) => ({
    side,
    index: match.index,
    length: match[0].length,
  }));
}
