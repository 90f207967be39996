// A rubric as a page holds it: plain data, with no model answer, and perhaps without some rows.
import { countTurn, startCounting } from '../checks/endlessLoops';
import type { Grade, RubricOutline } from '../checks/grade';
import { gradeWith } from '../checks/grader';
import { cannotTell, NoModel } from '../checks/outcomes';
import { type Check, outlineOf, type Row, type Rubric } from '../checks/rubric';
import type { SketchSource } from '../runner/source/sketchSource';
import * as publicFace from '.';
import { BUILT_IN } from './builtIn';

export const NEEDS_MODEL =
  'This row compares the sketch with the teacher’s answer, which is not in this page.';

export interface PackedModule {
  /** CommonJS. */
  code: string;
  /** For each file that it imports, that module's index. Any other import is the public face. */
  imports: Record<string, number>;
}

export interface PackedRubric {
  /** The name of a built-in rubric, or a teacher's modules with the rubric's own first. */
  code: string | PackedModule[];
  /** The name by which those modules call `countTurn`. */
  turn?: string;
  /** The names of the rows that are left out. */
  keptOut?: string[];
}

/** The rubric has every row, and the grade only those that were not kept out. */
export interface Checked {
  grade: Grade;
  rubric: RubricOutline;
}

function unpack({ code: modules, turn = '_' }: PackedRubric): Rubric {
  if (typeof modules === 'string') {
    const builtIn = BUILT_IN.get(modules);
    if (!builtIn) throw new Error(`There is no rubric called ${modules}.`);
    return builtIn();
  }
  const running: { exports: unknown }[] = [];
  const run = (index: number): unknown => {
    if (running[index]) return running[index].exports;
    const module = (running[index] = { exports: {} });
    const { code, imports } = modules[index];
    const require = (name: string): unknown => (name in imports ? run(imports[name]) : publicFace);
    // eslint-disable-next-line no-new-func -- This is the teacher's code, and never a student's.
    const define = new Function('module', 'exports', 'require', '__dirname', turn, code);
    define(module, module.exports, require, '.', countTurn);
    return module.exports;
  };
  startCounting();
  const exported = run(0) as Rubric & { default?: Rubric };
  return exported.default ?? exported;
}

function withoutModel(check: Check): Check {
  return (sketch) => {
    try {
      return check(sketch);
    } catch (error) {
      if (error instanceof NoModel) cannotTell(NEEDS_MODEL);
      throw error;
    }
  };
}

export async function selfCheck(
  packed: PackedRubric,
  source: SketchSource,
  onProgress?: (done: number, total: number) => void,
): Promise<Checked> {
  const whole = unpack(packed);
  const isIn = (name: string): boolean => !packed.keptOut?.includes(name);
  // A row that is kept out still holds its place, so that the others keep their numbers.
  const rows = whole.rows.map((row): Row => {
    if (!isIn(row.name)) return { ...row, kind: 'byHand', check: undefined };
    const needs = [row.needs ?? []].flat().filter(isIn);
    return { ...row, needs, check: row.check && withoutModel(row.check) };
  });
  const rubric: Rubric = {
    ...whole,
    rows,
    noteChecks: whole.noteChecks.map(withoutModel),
    settings: { ...whole.settings, model: undefined },
  };
  const grade = await gradeWith(rubric, source, { onProgress });
  return {
    grade: { ...grade, rows: grade.rows.filter(({ name }) => isIn(name)) },
    rubric: outlineOf(rubric),
  };
}
