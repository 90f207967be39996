import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join, sep } from 'node:path';
import { readKeyScript } from '../../src/runner/drawing/keyScript';
import type { Drawing } from '../../src/runner/drawing/shapes';
import { loadSketch } from '../../src/runner/loadSketch';
import { SketchError } from '../../src/runner/source/sketchError';
import type { SketchSource } from '../../src/runner/source/sketchSource';

export const FIXTURES = join('test', 'fixtures');
export const CASES = join(FIXTURES, 'processing-cases');

export const pde = (text: string, name = 'Test'): SketchSource => ({
  name,
  language: 'processing',
  files: [{ name: `${name}.pde`, text }],
});
export const p5 = (text: string): SketchSource => ({
  name: 'sketch',
  language: 'p5',
  files: [{ name: 'sketch.js', text }],
});

/** The sketch in a folder: `sketch.js`, or the main tab and then the rest. */
export function sketchIn(folder: string): SketchSource {
  const name = basename(folder);
  const read = (file: string) => ({ name: file, text: readFileSync(join(folder, file), 'utf8') });
  const all = readdirSync(folder).sort();
  if (all.includes('sketch.js')) return p5(read('sketch.js').text);
  const tabs = new Set([`${name}.pde`, ...all.filter((file) => /\.(pde|java)$/.test(file))]);
  return { name, language: 'processing', files: [...tabs].map(read), assets: assetsIn(folder) };
}

/** Every file in a folder and those within it. */
export function assetsIn(folder: string) {
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((path) => statSync(join(folder, path)).isFile())
    .map((path) => ({ path: path.replaceAll(sep, '/'), bytes: readFileSync(join(folder, path)) }));
}

/** Runs a sketch. `keys` is written as for the `run` command, such as `1:+w,3:-w`. */
export async function play(source: SketchSource, { frames = 1, seed = 0, keys = '' } = {}) {
  const outcome = {
    output: '',
    notices: [] as string[],
    drawings: [] as Drawing[],
    error: undefined as SketchError | undefined,
  };
  const events = readKeyScript(keys);
  try {
    const playable = await loadSketch(source, {
      print: (text) => (outcome.output += text),
      notice: (message) => outcome.notices.push(message),
    });
    const run = playable.start(seed);
    for (let frame = 1; frame <= frames; frame++) {
      outcome.drawings.push(run.frame());
      for (const event of events) if (event.frame === frame) run.send(event.input);
    }
    run.stop();
  } catch (error) {
    if (!(error instanceof SketchError)) throw error;
    outcome.error = error;
  }
  return outcome;
}

/** What a sketch prints, which must run without a fault. */
export async function printed(source: SketchSource, options = {}) {
  const { output, error } = await play(source, options);
  if (error) throw error;
  return output;
}

export const caseNames = () => readdirSync(CASES).filter((name) => /^[A-Z][a-z]/.test(name));

/** Runs a sketch with the `run` command's flags, given as one line. */
export function playWithFlags(source: SketchSource, flags: string) {
  const args = flags.trim().split(/\s+/);
  const flag = (option: string) =>
    args.includes(option) ? args[args.indexOf(option) + 1] : undefined;
  return play(source, {
    frames: Number(flag('--frames') ?? 1),
    seed: Number(flag('--seed') ?? 0),
    keys: flag('--keys'),
  });
}

export const playCase = (name: string) =>
  playWithFlags(sketchIn(join(CASES, name)), readFileSync(join(CASES, name, 'args.txt'), 'utf8'));
