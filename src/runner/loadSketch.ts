import type { Playable } from './drawing/playable';
import { readMedia } from './pictures/media';
import { Surfaces } from './pictures/surfaces';
import { FileStore } from './sandbox/fileStore';
import { Engine } from './sandbox/engine';
import { MOST_NOTICES } from './sandbox/limits';
import { type Listeners, RunHost } from './sandbox/runHost';
import { SandboxRun } from './sandbox/sandboxRun';
import type { Program } from './sandbox/script';
import { explainEncoding } from './source/encoding';
import { SketchError } from './source/sketchError';
import { WorkWatch } from './sandbox/workWatch';
import type { SketchSource } from './source/sketchSource';

/** What can change and is not among a sketch's variables: its frame count, static and private fields. */
const UNLISTED = /frameCount|\bstatic\b(?<!final static)(?! final)|\.#/;

/** Each language's parser takes a while to load, so it waits until it is needed. */
async function prepare(source: SketchSource): Promise<Program> {
  if (source.language === 'p5') return (await import('./p5/program')).p5Program(source);
  const { keysRepeat = true, ...script } = (await import('./processing/compiler/compile')).compile(
    source,
  );
  return { scripts: [script], runsOn: 'Processing 4', keysRepeat };
}

async function programOf(source: SketchSource): Promise<Program> {
  const program = await prepare(source).catch((error: unknown) => {
    throw error instanceof SketchError ? explainEncoding(error, source) : error;
  });
  return {
    ...program,
    mayHideTime: program.mayHideTime || source.files.some(({ text }) => UNLISTED.test(text)),
    explain: (fault) => explainEncoding(program.explain?.(fault) ?? fault, source),
  };
}

/** Gets a sketch ready to play. Rejects with a `SketchError` if it does not compile. */
export async function loadSketch(source: SketchSource, options: Listeners = {}): Promise<Playable> {
  const { language } = source;
  const program = await programOf(source);
  const media = await readMedia(source);
  const engine = await Engine.get();

  const noticed = new Set<string>();
  const notice = (message: string): void => {
    if (noticed.has(message) || noticed.size >= MOST_NOTICES) return;
    noticed.add(message);
    options.notice?.(message);
  };
  program.notices?.forEach(notice);
  const watch = new WorkWatch(program.scripts, engine);
  const listeners = { ...options, notice };
  const host = new RunHost(new Surfaces(language), new FileStore(source), media, watch, listeners);
  const unstarted = new SandboxRun(engine, language, program, host);
  unstarted.prepare();
  return {
    language,
    runsOn: program.runsOn,
    keysRepeat: program.keysRepeat,
    start(seed) {
      const run = unstarted.fork();
      run.start(seed);
      return run;
    },
  };
}
