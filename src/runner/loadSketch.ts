import type { Playable } from './drawing/playable';
import { Recorder } from './drawing/recorder';
import { compile } from './processing/compiler/compile';
import { p5Script } from './p5/script';
import { DrawingReader } from './sandbox/drawingReader';
import { FileStore } from './sandbox/fileStore';
import { Engine } from './sandbox/engine';
import { MOST_NOTICES } from './sandbox/limits';
import { type Listeners, RunHost } from './sandbox/runHost';
import { SandboxRun } from './sandbox/sandboxRun';
import type { Program } from './sandbox/script';
import type { SketchSource } from './source/sketchSource';

function processingProgram(source: SketchSource): Program {
  const { keysRepeat, ...script } = { keysRepeat: true, ...compile(source) };
  return { scripts: [script], runsOn: 'Processing 4', keysRepeat };
}

function p5Program(source: SketchSource): Program {
  return { scripts: source.files.map(p5Script), runsOn: 'p5 1', keysRepeat: false };
}

/** Gets a sketch ready to play. Rejects with a `SketchError` if it does not compile. */
export async function loadSketch(source: SketchSource, options: Listeners = {}): Promise<Playable> {
  const { language } = source;
  const program = language === 'processing' ? processingProgram(source) : p5Program(source);
  const engine = await Engine.get();

  const noticed = new Set<string>();
  const notice = (message: string): void => {
    if (noticed.has(message) || noticed.size >= MOST_NOTICES) return;
    noticed.add(message);
    options.notice?.(message);
  };
  program.notices?.forEach(notice);
  const newRun = (): SandboxRun => {
    const reader = new DrawingReader(new Recorder(language));
    const host = new RunHost(reader, new FileStore(source), { print: options.print, notice });
    return new SandboxRun(engine, language, program, host);
  };

  const trial = newRun();
  trial.check();
  trial.stop();
  return {
    language,
    runsOn: program.runsOn,
    keysRepeat: program.keysRepeat,
    start(seed) {
      const run = newRun();
      run.start(seed);
      return run;
    },
  };
}
