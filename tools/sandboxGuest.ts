import { buildSync } from 'esbuild';

/** The code that runs inside the sandbox beside a student's sketch, as one script. */
export function bundleSandboxGuest(): string {
  const { outputFiles } = buildSync({
    entryPoints: ['src/processing/guest/main.ts'],
    bundle: true,
    write: false,
    format: 'iife',
    target: 'es2022',
    minify: true,
  });
  return outputFiles[0].text;
}
