import { statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { Grader, rubricErrorFor } from '../checks/grader';
import { RubricError } from '../checks/outcomes';
import type { Rubric } from '../checks/rubric';
import { BUILT_IN } from '../rubrics/builtIn';
import { hashOf } from './hash';
import { readSketch } from './readSketch';
import { readModules, runModules } from './rubrics/rubricFiles';

export interface LoadedRubric extends Rubric {
  /** It changes whenever the rubric's code or its model answer does. */
  fingerprint: string;
}

/** A built-in rubric by its name, or a teacher's from its file, with its model answer read. */
export async function loadRubric(nameOrFile: string): Promise<LoadedRubric> {
  const rubric = await withModel(readRubric(nameOrFile));
  const { model } = rubric.settings;
  if (typeof model !== 'object') return rubric;
  const assets = (model.assets ?? []).map(({ bytes }) => bytes);
  return {
    ...rubric,
    fingerprint: hashOf(rubric.fingerprint, JSON.stringify(model.files), ...assets),
  };
}

/** Jest needs to know the rows at once, so this part does not wait for the model answer. */
export function readRubric(nameOrFile: string): LoadedRubric {
  const name = nameOrFile.toLowerCase();
  const builtIn = BUILT_IN.get(name);
  if (builtIn) return { ...builtIn(), fingerprint: name };

  const file = resolve(nameOrFile);
  const choices = `A rubric is ${[...BUILT_IN.keys()].join(', ')}, or a .ts or .js file.`;
  if (!statSync(file, { throwIfNoEntry: false })) {
    throw new RubricError(`${nameOrFile}: There is no such rubric. ${choices}`);
  }
  if (!/\.[cm]?[jt]s$/i.test(file) || !statSync(file).isFile()) {
    throw new RubricError(`${nameOrFile}: This is not a rubric. ${choices}`);
  }

  // Enough calls to reach back from deep in a check to the rubric's own line.
  Error.stackTraceLimit = Math.max(Error.stackTraceLimit, 30);
  const modules = readModules(file);
  const files = [...modules.keys()];
  try {
    const exported = runModules(modules) as Partial<Rubric> & { default?: Partial<Rubric> };
    const rubric = exported?.default ?? exported;
    if (!rubric?.noteChecks) throw new Error('It should end with `export default` and a rubric.');
    const fingerprint = hashOf(...[...modules.values()].map(({ code }) => code));
    return { ...(rubric as Rubric), files, fingerprint };
  } catch (error) {
    throw rubricErrorFor(error, files);
  }
}

export async function withModel<R extends Rubric>(rubric: R): Promise<R> {
  const { settings, files } = rubric;
  if (typeof settings.model !== 'string') return rubric;
  try {
    const model = await readSketch(resolve(dirname(files?.[0] ?? '.'), settings.model));
    return { ...rubric, settings: { ...settings, model } };
  } catch (error) {
    throw rubricErrorFor(`The model answer cannot be read: ${(error as Error).message}`, files);
  }
}

/** A row that takes points from the teacher's own answer would take them from right ones too. */
export async function insistOnModel(rubric: Rubric): Promise<void> {
  const { model } = rubric.settings;
  if (typeof model !== 'object') return;
  const grader = await Grader.open(rubric, model);
  for (const row of rubric.rows.filter(({ kind }) => kind === 'played')) {
    const { result, error } = grader.mark(row);
    if (result.status !== 'half' && result.status !== 'zero') continue;
    const [{ expected, seen }] = result.findings;
    const message = `The row "${row.name}" takes points from the model answer. ${expected} ${seen}`;
    throw rubricErrorFor({ message, stack: error?.stack }, rubric.files);
  }
}
