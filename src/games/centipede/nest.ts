import { BUG_KINDS, type Bug, type BugKind } from './bug';
import { COLUMNS, ROWS } from './field';
import { Flea } from './flea';
import type { CentipedeGame } from './game';
import { Scorpion } from './scorpion';
import { Spider } from './spider';
import { FAST, SLOW } from './waves';

/** How many frames pass between one bug going and the next of its kind being due. */
const REST_FRAMES: Record<BugKind, number> = { flea: 30, spider: 180, scorpion: 720 };
const FAST_SPIDERS_FROM = 5000;
const FAST_SCORPIONS_FROM = 20_000;
/** Counted from the bottom, where the bottom row is 1. */
const SCORPION_ROWS = { lowest: 14, highest: 29 };

/** Decides when a flea, a spider or a scorpion comes. There is at most one of each. */
export class Nest {
  readonly framesUntil = { ...REST_FRAMES };

  hatch(game: CentipedeGame): void {
    for (const kind of BUG_KINDS) {
      if (game.bugs.some((bug) => bug.kind === kind) || --this.framesUntil[kind] > 0) continue;
      this.framesUntil[kind] = REST_FRAMES[kind];
      const bug = MAKERS[kind](game);
      if (bug) game.bugs.push(bug);
    }
  }
}

const MAKERS: Record<BugKind, (game: CentipedeGame) => Bug | undefined> = {
  flea({ rules, wave, mushrooms, random }) {
    if (wave.number < rules.firstFleaWave) return undefined;
    const counted = mushrooms.all.filter(({ row }) => row >= ROWS - rules.fleaRows);
    return counted.length < rules.enoughMushrooms ? new Flea(random.below(COLUMNS)) : undefined;
  },

  spider({ rules, score, random }) {
    const speed = score.points < FAST_SPIDERS_FROM ? SLOW : FAST;
    return new Spider(ROWS - rules.spiderRows, random.pick([-1, 1]), speed);
  },

  scorpion({ rules, wave, score, random }) {
    if (wave.number < rules.firstScorpionWave) return undefined;
    const { lowest, highest } = SCORPION_ROWS;
    const row = ROWS - (lowest + random.below(highest - lowest + 1));
    const speed = score.points < FAST_SCORPIONS_FROM ? SLOW : FAST;
    return new Scorpion(row, random.pick([-speed, speed]));
  },
};
