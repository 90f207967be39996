import { buildSync } from 'esbuild';

function bundle(language: string): string {
  const { outputFiles } = buildSync({
    entryPoints: [`src/runner/${language}/guest/main.ts`],
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    minify: true,
  });
  return outputFiles[0].text;
}

/** For each language, the code that runs inside the sandbox beside a student's sketch. */
export function bundleSandboxGuest(): Record<'processing' | 'p5', string> {
  return { processing: bundle('processing'), p5: bundle('p5') };
}
