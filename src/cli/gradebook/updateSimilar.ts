// Keeps `similar.csv` in step with a gradebook's code.
import { join } from 'node:path';
import type { RubricOutline } from '../../checks/grade';
import type { PairView } from '../../course/gradebook/views';
import { similarCsv } from '../../course/similar/similarCsv';
import { type Background, type Pair, similarPairs } from '../../course/similar/similarPairs';
import type { SubmittedCode } from '../../course/similar/submittedCode';
import { SketchError } from '../../runner/source/sketchError';
import { version } from '../../../package.json';
import { hashOf } from '../hash';
import { isOutFolder, type OutFolder, STORE } from '../outFolder';
import { readSketch } from '../readSketch';
import { readRoster } from '../readRoster';
import { counted, say } from '../terminal';
import { UsageError } from '../usageError';
import { type Gradebook, readGradebook } from './gradebook';

const SIMILAR = 'similar.csv';
const PAIRS = join(STORE, 'pairs.json');
/** `--starter` and `--earlier` are remembered, so that grading one late file does not forget them. */
const BACKGROUND = join(STORE, 'background.json');

interface Found {
  /** A hash of all that the pairs were found from. */
  inputs: string;
  pairs: Pair[];
  /** Those from an earlier term who are in a pair. */
  earlier: SubmittedCode[];
}

export async function readBackground(
  paths: { starter?: string[]; earlier?: string[] },
  rubric: RubricOutline,
): Promise<Background> {
  const background: Background = {};
  for (const path of paths.starter ?? []) {
    try {
      (background.starter ??= []).push({ files: (await readSketch(path)).files });
    } catch (error) {
      throw error instanceof SketchError
        ? new UsageError(`--starter ${path}: ${error.message}`)
        : error;
    }
  }
  for (const path of paths.earlier ?? []) {
    (background.earlier ??= []).push(...(await submissionsAt(path, rubric)));
  }
  return background;
}

export function updateSimilar(out: OutFolder, given: Background = {}): Pair[] {
  const background: Background = { ...readJson(out, BACKGROUND), ...given };
  if (Object.keys(given).length > 0) out.write(BACKGROUND, JSON.stringify(background));
  // This is slow, so it takes no lock, and starts again if another run has added someone meanwhile.
  for (;;) {
    const gradebook = readGradebook(out.location);
    const sketches = gradebook.book.students.map(({ submission, sketch }) => [submission, sketch]);
    const inputs = hashOf(JSON.stringify([version, sketches, background]));
    const found = readJson<Found>(out, PAIRS);
    if (found?.inputs === inputs) {
      out.write(SIMILAR, similarCsv(found.pairs), { canBeRemade: true });
      return found.pairs;
    }
    const pairs = similarPairs(submissionsIn(gradebook), background);
    const named = new Set(pairs.flatMap(({ isEarlier, second }) => (isEarlier ? second : [])));
    const earlier = (background.earlier ?? []).filter(({ name }) => named.has(name));
    out.write(PAIRS, JSON.stringify({ inputs, pairs, earlier } satisfies Found));
  }
}

export function tellOfSimilar(pairs: Pair[], out: OutFolder): void {
  if (pairs.length > 0)
    say(`Alike enough for a look: ${counted(pairs.length, 'pair')}, in ${out.at(SIMILAR)}`);
}

export function pairsWith(name: string, gradebook: Gradebook, out: OutFolder): PairView[] {
  const { pairs = [], earlier = [] } = readJson<Found>(out, PAIRS) ?? {};
  return pairs.flatMap(({ first, second, isEarlier, why, passages }) => {
    const isFirst = first === name;
    if (!isFirst && (isEarlier || second !== name)) return [];
    const other = isFirst ? second : first;
    const classmate = gradebook.book.students.find(({ submission }) => submission === other);
    const code = isEarlier
      ? earlier.find((each) => each.name === other)
      : classmate && gradebook.sketchOf(classmate);
    const mine = isFirst
      ? passages
      : passages.map((each) => ({ ...each, first: each.second, second: each.first }));
    return code ? { other, isEarlier, why, files: code.files, passages: mine } : [];
  });
}

function submissionsIn(gradebook: Gradebook): SubmittedCode[] {
  return gradebook.book.students.flatMap((entry) => {
    const files = gradebook.sketchOf(entry)?.files;
    return files ? { name: entry.submission, files, account: entry.account } : [];
  });
}

async function submissionsAt(path: string, rubric: RubricOutline): Promise<SubmittedCode[]> {
  if (isOutFolder(path)) return submissionsIn(readGradebook(path));
  const submissions: SubmittedCode[] = [];
  for (const submission of readRoster([path], { single: false, isOutput: isOutFolder, rubric })
    .submissions) {
    try {
      submissions.push({
        name: submission.name,
        files: (await submission.read()).files,
        account: submission.account,
      });
    } catch (error) {
      // A submission with no sketch in it cannot have been copied.
      if (!(error instanceof SketchError)) throw error;
    }
  }
  if (submissions.length === 0) throw new UsageError(`--earlier ${path} holds no sketches.`);
  return submissions;
}

/** What is missing or damaged is worked out again. */
function readJson<T extends object>(out: OutFolder, path: string): T | undefined {
  const text = out.read(path);
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
