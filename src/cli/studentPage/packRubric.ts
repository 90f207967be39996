import { basename } from 'node:path';
import { partition, uniq } from 'es-toolkit';
import { gradeWith } from '../../checks/grader';
import type { Row, Rubric } from '../../checks/rubric';
import {
  NEEDS_MODEL,
  type PackedModule,
  type PackedRubric,
  selfCheck,
} from '../../rubrics/selfCheck';
import type { SketchSource } from '../../runner/source/sketchSource';
import { fileNamed, readModules } from '../rubrics/rubricFiles';
import { PACKAGE, TURN } from '../rubrics/translateRubric';
import { UsageError } from '../usageError';
import { importsOf, withoutSecrets } from './withoutSecrets';

/** A shorter line, such as `void draw() {`, is in every sketch. */
const TELLING_LINE = 14;
const EMPTY_SKETCH: SketchSource = {
  name: 'Empty',
  language: 'processing',
  files: [{ name: 'Empty.pde', text: 'void draw() {}' }],
};

export interface Packing {
  packed: PackedRubric;
  /** For the teacher. */
  warnings: string[];
}

const squeezed = (text: string): string => text.replace(/\\[nrt]|[\s\\'"`]/g, '');

/** The share of the sketch's lines that the text holds, however they are quoted or laid out. */
export function shareIn(text: string, { files }: SketchSource): number {
  const lines = files.flatMap((file) =>
    file.text
      .replace(/\/\/.*/g, '')
      .split('\n')
      .map(squeezed),
  );
  const telling = uniq(lines).filter(({ length }) => length >= TELLING_LINE);
  const haystack = squeezed(text);
  return telling.filter((line) => haystack.includes(line)).length / (telling.length || 1);
}

/** A row is given by its name, in any letter case, or by its number. */
export function rowsNamed({ rows }: Rubric, given: string[]): Row[] {
  return uniq(
    given.map((text) => {
      const wanted = text.trim().toLowerCase();
      const row =
        rows.find(({ name }) => name.trim().toLowerCase() === wanted) ??
        rows.find(({ number }) => String(number) === wanted);
      if (row) return row;
      const choices = rows.map(({ number, name }) => `  ${number}. ${name}`).join('\n');
      throw new UsageError(`The rubric has no row "${text}". Its rows are:\n${choices}`);
    }),
  );
}

/** Only the modules that are still imported, with no trace of where they lay on the disk. */
function linked(codeOf: Map<string, string>): PackedModule[] {
  const files = [...codeOf.keys()].slice(0, 1);
  const modules: PackedModule[] = [];
  for (const file of files) {
    const code = codeOf.get(file) ?? '';
    const imports: PackedModule['imports'] = {};
    for (const name of importsOf(code).filter((name) => name !== PACKAGE)) {
      const imported = fileNamed(name, file);
      if (!imported || !codeOf.has(imported)) {
        throw new UsageError(
          `${basename(file)} imports '${name}', which a page cannot hold. It can hold '${PACKAGE}' and your own .ts and .js files. Use --keep-out for the rows that need more.`,
        );
      }
      if (!files.includes(imported)) files.push(imported);
      imports[name] = files.indexOf(imported);
    }
    modules.push({ code, imports });
  }
  return modules;
}

/** Grades a sketch both ways, and gives the names of the rows that the page leaves for later. */
async function tryOut(
  rubric: Rubric,
  packed: PackedRubric,
  sketch: SketchSource,
): Promise<string[]> {
  const whole = await gradeWith(rubric, sketch);
  const { grade } = await selfCheck(packed, sketch).catch((error: Error) => {
    throw new UsageError(`The rubric does not run as a page would hold it: ${error.message}`);
  });
  const [later, marked] = partition(grade.rows, ({ findings }) =>
    findings.some(({ seen }) => seen.includes(NEEDS_MODEL)),
  );
  const differing = marked.find(({ number, status }) => {
    const expected = whole.rows[number - 1].status;
    return status !== expected && status !== 'notReached' && expected !== 'notReached';
  });
  if (differing) {
    throw new UsageError(
      `The row "${differing.name}" would give another mark in the page. Does it rely on the code of a row that is kept out?`,
    );
  }
  return later.map(({ name }) => name);
}

/** `name` is what `--rubric` was given. */
export async function packRubric(name: string, rubric: Rubric, hidden: Row[]): Promise<Packing> {
  const keptOut = hidden.map((row) => row.name);
  if (!rubric.files) return { packed: { code: name.toLowerCase(), keptOut }, warnings: [] };

  const shown = [
    ...rubric.rows.filter((row) => !hidden.includes(row)).map(({ check }) => check),
    ...rubric.noteChecks,
  ].map(String);
  const checks = hidden.map(({ check }) => String(check)).filter((text) => !shown.includes(text));
  const modules = [...readModules(rubric.files[0])];
  const left = withoutSecrets(
    modules.map(([, { code }]) => code),
    { rowNames: keptOut, checks },
  );
  const code = linked(new Map(modules.map(([file], index) => [file, left[index]])));
  const allCode = code.map((module) => module.code).join('\n');

  const model = typeof rubric.settings.model === 'object' ? rubric.settings.model : undefined;
  if (model && shareIn(allCode, model) > 0.5) {
    throw new UsageError(
      "The rubric's code holds the model answer, and the page would show it. Keep the answer in a folder of its own, and give that folder's path as `model`.",
    );
  }
  const packed = { code, turn: TURN, keptOut };
  const later = await tryOut(rubric, packed, model ?? EMPTY_SKETCH);
  const stillIn = hidden.filter(
    ({ check }) => check && squeezed(allCode).includes(squeezed(String(check))),
  );
  return {
    packed,
    warnings: [
      ...later.map((row) => `"${row}" needs the model answer, so the page leaves it unmarked.`),
      ...stillIn.map(
        (row) => `"${row.name}" is not run, but its code is in the page, since other code uses it.`,
      ),
    ],
  };
}
