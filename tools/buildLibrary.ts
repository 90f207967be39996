import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { FOR_NODE } from './bundling';

const ENTRIES = ['src/index.ts', 'src/rubric.ts'];

/** What `classroom-arcade` and `classroom-arcade/rubric` give, and their types. */
export async function buildLibrary(outdir: string): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: ENTRIES, outdir });

  const types = `${outdir}/types`;
  rmSync(types, { recursive: true, force: true });
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  // Checking is `npm run lint`'s job, and would double the time.
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  ts.createProgram(ENTRIES, {
    ...options,
    ...emit,
    rootDir: 'src',
    outDir: types,
    stripInternal: true,
  }).emit();
}
