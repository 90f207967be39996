import { rmSync } from 'node:fs';
import { build } from 'esbuild';
import ts from 'typescript';
import { FOR_NODE } from './bundling';

const ENTRY = 'src/index.ts';
const TYPES = 'dist/types';

/** What `import … from 'classroom-arcade'` gives, and its types. */
export async function buildLibrary(): Promise<void> {
  await build({ ...FOR_NODE, entryPoints: [ENTRY], outdir: 'dist' });

  rmSync(TYPES, { recursive: true, force: true });
  const { config } = ts.readConfigFile('tsconfig.json', ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, '.');
  // Checking is `npm run lint`'s job, and would double the time.
  const emit = { noEmit: false, noCheck: true, declaration: true, emitDeclarationOnly: true };
  ts.createProgram([ENTRY], { ...options, ...emit, rootDir: 'src', outDir: TYPES }).emit();
}
