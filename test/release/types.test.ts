// A TypeScript program written against release 1.0.0 still compiles.
import { resolve } from 'node:path';
import ts from 'typescript';
import { HERE, readJson, typePaths } from '../fixtures/release/probes';

const PROGRAM = resolve(HERE, 'program.ts');
const program = ts.createProgram([PROGRAM], {
  strict: true,
  target: ts.ScriptTarget.ES2022,
  module: ts.ModuleKind.Preserve,
  lib: ['lib.es2023.d.ts'],
  types: [],
});

test('a program that uses every export has no type error', () => {
  const errors = program.getSemanticDiagnostics(program.getSourceFile(PROGRAM));
  expect(errors.map((error) => ts.formatDiagnostic(error, ts.createCompilerHost({})))).toEqual([]);
});

test('every field and method keeps its name and its type', () => {
  const now = new Set(typePaths(ts, program, resolve('src/index.ts')));
  expect(readJson(`${HERE}/types.json`).filter((line) => !now.has(line))).toEqual([]);
});
