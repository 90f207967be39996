// Runs a teacher's rubric file where it lies, with no build and no node_modules beside it.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, resolve } from 'node:path';
import { compileFunction } from 'node:vm';
import { countTurn, startCounting } from '../../checks/endlessLoops';
import { RubricError } from '../../checks/outcomes';
import * as publicFace from '../../rubrics';
import { PACKAGE, translateRubric, TURN, type RubricModule } from './translateRubric';

const MOST_BYTES = 1_000_000;

/** The file and those that it imports, translated but not yet run. The file itself is first. */
export function readModules(entry: string): Map<string, RubricModule> {
  const modules = new Map<string, RubricModule>();
  const waiting = new Set([entry]);
  for (const file of waiting) {
    if (statSync(file).size > MOST_BYTES) throw new RubricError(`${file}: It is over 1 MB.`);
    const module = translateRubric(file, readFileSync(file, 'utf8'));
    modules.set(file, module);
    for (const name of module.imports) {
      const imported = fileNamed(name, file);
      if (imported) waiting.add(imported);
    }
  }
  // A rubric runs outside the sandbox, so a sketch that is named by mistake must not run at all.
  if (![...modules.values()].some(({ imports }) => imports.includes(PACKAGE))) {
    throw new RubricError(`${entry}:1: This is not a rubric: it uses nothing from '${PACKAGE}'.`);
  }
  return modules;
}

export function fileNamed(name: string, importer: string): string | undefined {
  if (!name.startsWith('.')) return undefined;
  const path = resolve(dirname(importer), name);
  const stem = path.replace(/\.[cm]?js$/, '');
  return [path, `${stem}.ts`, `${stem}.js`, join(path, 'index.ts'), join(path, 'index.js')].find(
    (file) => /\.[cm]?[jt]s$/.test(file) && existsSync(file),
  );
}

const checkedFace = new Proxy(publicFace, {
  get(face, name) {
    if (name in face || typeof name === 'symbol' || name === '__esModule')
      return Reflect.get(face, name);
    throw new Error(`'${PACKAGE}' has nothing named ${name}.`);
  },
});

/** Gives what the first module exports. Its lines are kept, so a stack trace names the real ones. */
export function runModules(modules: Map<string, RubricModule>): unknown {
  const running = new Map<string, { exports: unknown }>();
  const run = (file: string): unknown => {
    const known = running.get(file);
    if (known) return known.exports;
    const module = { exports: {} };
    running.set(file, module);
    const require = (name: string): unknown => {
      if (name === PACKAGE) return checkedFace;
      const imported = fileNamed(name, file);
      return imported && modules.has(imported) ? run(imported) : createRequire(file)(name);
    };
    const given = {
      module,
      exports: module.exports,
      require,
      __dirname: dirname(file),
      [TURN]: countTurn,
    };
    const code = modules.get(file)?.code ?? '';
    compileFunction(code, Object.keys(given), { filename: file })(...Object.values(given));
    return module.exports;
  };
  startCounting();
  return run([...modules.keys()][0]);
}
