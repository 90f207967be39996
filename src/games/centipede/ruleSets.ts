import { ROWS } from './field';

export const RULE_SET_NAMES = ['course', 'arcade'] as const;
export type RuleSetName = (typeof RULE_SET_NAMES)[number];

/** All that differs between the two games. Rows are counted from the bottom. */
export interface RuleSet {
  readonly name: RuleSetName;
  readonly title: string;
  readonly playerRows: number;
  readonly spiderRows: number;
  readonly mostShots: number;
  readonly hitsToClearMushroom: number;
  readonly firstFleaWave: number;
  /** A flea drops when the bottom `fleaRows` rows hold fewer than `enoughMushrooms`. */
  readonly fleaRows: number;
  readonly enoughMushrooms: number;
  readonly firstScorpionWave: number;
  /** Whether `m` scatters new mushrooms. */
  readonly canScatter: boolean;
}

const BOTTOM_THIRD = Math.round(ROWS / 3);

export const RULE_SETS: Record<RuleSetName, RuleSet> = {
  course: Object.freeze({
    name: 'course',
    title: 'Course',
    playerRows: BOTTOM_THIRD,
    spiderRows: BOTTOM_THIRD,
    mostShots: 5,
    hitsToClearMushroom: 2,
    firstFleaWave: 1,
    fleaRows: ROWS,
    enoughMushrooms: 7,
    firstScorpionWave: 1,
    canScatter: true,
  }),
  arcade: Object.freeze({
    name: 'arcade',
    title: 'Arcade',
    playerRows: 6,
    spiderRows: 12,
    mostShots: 1,
    hitsToClearMushroom: 4,
    firstFleaWave: 2,
    fleaRows: 11,
    enoughMushrooms: 6,
    firstScorpionWave: 4,
    canScatter: false,
  }),
};

/** The highest row of the player's zone. */
export function zoneTopRow(rules: RuleSet): number {
  return ROWS - rules.playerRows;
}
