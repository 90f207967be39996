// The format in which a browser keeps one sketch. docs/workbench.md describes it.
import * as v from 'valibot';
import type { Work } from '../../runner/submission/work';

const VERSION = 1;

const SAVED_WORK = v.object({
  version: v.literal(VERSION),
  name: v.string(),
  language: v.picklist(['processing', 'p5']),
  /** The title of the student page that it was begun in, or empty. */
  assignment: v.string(),
  /** In milliseconds since 1970. */
  savedAt: v.number(),
  tabs: v.pipe(v.array(v.object({ path: v.string(), text: v.string() })), v.nonEmpty()),
  /** The paths of the other files, whose bytes are kept apart. */
  others: v.array(v.string()),
});

export type SavedWork = v.InferOutput<typeof SAVED_WORK>;

export function writeSavedWork(work: Work, assignment: string, others: string[]): string {
  const { name, language, tabs } = work;
  const saved: SavedWork = {
    version: VERSION,
    name,
    language,
    assignment,
    savedAt: Date.now(),
    tabs,
    others,
  };
  return JSON.stringify(saved);
}

/** Gives nothing for a text that is damaged, or that a later release wrote. */
export function readSavedWork(text: string): SavedWork | undefined {
  const result = v.safeParse(v.pipe(v.string(), v.parseJson(), SAVED_WORK), text);
  return result.success ? result.output : undefined;
}
