import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { click, type Input, keyDown, keyUp } from '../../src/games/core/input';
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
  const tabs = new Set([`${name}.pde`, ...all.filter((file) => file.endsWith('.pde'))]);
  return { name, language: 'processing', files: [...tabs].map(read) };
}

const KEY_NAMES = {
  SPACE: ' ',
  UP: 'ArrowUp',
  DOWN: 'ArrowDown',
  LEFT: 'ArrowLeft',
  RIGHT: 'ArrowRight',
};

function inputOf(event: string): Input {
  const place = /^click(\d+)x(\d+)$/.exec(event);
  if (place) return click(Number(place[1]), Number(place[2]));
  const key = event.slice(1);
  return (event[0] === '+' ? keyDown : keyUp)(KEY_NAMES[key] ?? key);
}

/** Runs a sketch. `keys` is written as for the `run` command, such as `1:+w,3:-w`. */
export async function play(source: SketchSource, { frames = 1, seed = 0, keys = '' } = {}) {
  const outcome = {
    output: '',
    notices: [] as string[],
    drawings: [] as Drawing[],
    error: undefined as SketchError | undefined,
  };
  const events = keys.split(',').map((event) => event.split(':'));
  try {
    const playable = await loadSketch(source, {
      print: (text) => (outcome.output += text),
      notice: (message) => outcome.notices.push(message),
    });
    const run = playable.start(seed);
    for (let frame = 1; frame <= frames; frame++) {
      outcome.drawings.push(run.frame());
      for (const [when, event] of events) if (Number(when) === frame) run.send(inputOf(event));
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

export function playCase(name: string) {
  const args = readFileSync(join(CASES, name, 'args.txt'), 'utf8')
    .trim()
    .split(/\s+/);
  const flag = (option: string) =>
    args.includes(option) ? args[args.indexOf(option) + 1] : undefined;
  return play(sketchIn(join(CASES, name)), {
    frames: Number(flag('--frames') ?? 1),
    seed: Number(flag('--seed') ?? 0),
    keys: flag('--keys'),
  });
}
