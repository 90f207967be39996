import { build } from 'esbuild';
import { FOR_BROWSER } from './bundling';

/** Builds the page that `classroom-arcade mark` serves. It shares `sandbox.js` with the arcade. */
export async function buildMarking(outdir: string): Promise<void> {
  await build({
    ...FOR_BROWSER,
    entryPoints: [
      { in: 'src/page/marking/main.ts', out: 'marking' },
      { in: 'src/page/marking/style.css', out: 'marking' },
    ],
    outdir,
  });
}
