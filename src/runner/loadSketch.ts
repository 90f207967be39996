import type { Playable } from './drawing/playable';
import { compile } from './processing/compiler/compile';
import { p5Script } from './p5/script';
import { Engine } from './sandbox/engine';
import { MOST_NOTICES } from './sandbox/limits';
import type { Listeners } from './sandbox/runHost';
import { SandboxRun } from './sandbox/sandboxRun';
import type { SketchSource } from './source/sketchSource';

/** Gets a sketch ready to play. Rejects with a `SketchError` if it does not compile. */
export async function loadSketch(source: SketchSource, options: Listeners = {}): Promise<Playable> {
  const { language, files } = source;
  const scripts = language === 'processing' ? [compile(source)] : files.map(p5Script);
  const engine = await Engine.get();

  const noticed = new Set<string>();
  const notice = (message: string): void => {
    if (noticed.has(message) || noticed.size >= MOST_NOTICES) return;
    noticed.add(message);
    options.notice?.(message);
  };
  const newRun = (): SandboxRun =>
    new SandboxRun(engine, language, scripts, { print: options.print, notice });

  const trial = newRun();
  trial.check();
  trial.stop();
  return {
    language,
    start(seed) {
      const run = newRun();
      run.start(seed);
      return run;
    },
  };
}
