import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { FOR_NODE } from './bundling';

const ENTRIES = ['src/index.ts', 'src/rubric.ts'];
const TYPES = 'dist/types';

/** What `classroom-arcade` and `classroom-arcade/rubric` give, and their types. */
export async function buildLibrary(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ENTRIES, outdir: 'dist' });

  rmSync(TYPES, { recursive: true, force: true });
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  // Checking is `npm run lint`'s job, and would double the time.
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  ts.createProgram(ENTRIES, {
    ...options,
    ...emit,
    rootDir: 'src',
    outDir: TYPES,
    stripInternal: true,
  }).emit();
}
