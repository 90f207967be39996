import * as v from 'valibot';
import type { RuleSetName } from '../../../games/centipede/ruleSets';
import { readStored, setAside, writeStored } from '../../ui/storage';

const VERSION = 1;
const KEPT_SCORES = 10;

export interface HighScore {
  score: number;
  /** When it was made, as an ISO date and time. Empty if damage has taken that away. */
  at: string;
}

const SCHEMA = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    version: v.literal(VERSION),
    scores: v.array(
      v.object({ score: v.pipe(v.number(), v.safeInteger(), v.minValue(1)), at: v.string() }),
    ),
  }),
);
/** A score that still has its last digit, and its time if that follows. */
const READABLE_SCORE = /"score"\s*:\s*([1-9]\d{0,14})\s*(?:\}|,\s*(?:"at"\s*:\s*"([^"]*)")?)/g;

function salvage(text: string): HighScore[] {
  return [...text.matchAll(READABLE_SCORE)].map(([, score, at = '']) => ({ score: +score, at }));
}

/** One rule set's best scores. Storage is read afresh each time, since another tab may write it. */
export class HighScores {
  private readonly name: string;
  /** Made in this tab. They stay here in case storage is blocked, or another tab writes over them. */
  private readonly own: HighScore[] = [];

  constructor(ruleSet: RuleSetName) {
    this.name = `centipede-scores.${ruleSet}`;
  }

  /** Highest first. Of two equal scores, the earlier leads. */
  get best(): HighScore[] {
    const { scores } = this.read();
    return [...scores, ...this.missingFrom(scores)]
      .sort((a, b) => b.score - a.score || a.at.localeCompare(b.at))
      .slice(0, KEPT_SCORES);
  }

  /** Gives the score's place, counted from 1, or 0 if it is not among the best. */
  enter(score: number, when: Date): number {
    if (score === 0) return 0;
    const entry = { score, at: when.toISOString() };
    this.own.push(entry);
    return this.best.indexOf(entry) + 1;
  }

  /** Stores those of this tab's scores that storage lacks. False if that could not be done. */
  save(): boolean {
    const { scores, damaged } = this.read();
    const { best } = this;
    if (!this.missingFrom(scores).some((entry) => best.includes(entry))) return true;
    if (damaged && !setAside(this.name)) return false;
    return writeStored(this.name, JSON.stringify({ version: VERSION, scores: best }));
  }

  private read(): { scores: HighScore[]; damaged: boolean } {
    const text = readStored(this.name);
    if (text === null) return { scores: [], damaged: false };
    const stored = v.safeParse(SCHEMA, text);
    return {
      scores: stored.success ? stored.output.scores : salvage(text),
      damaged: !stored.success,
    };
  }

  private missingFrom(stored: HighScore[]): HighScore[] {
    return this.own.filter(
      (entry) => !stored.some(({ score, at }) => score === entry.score && at === entry.at),
    );
  }
}
