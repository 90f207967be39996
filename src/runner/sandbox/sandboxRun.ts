import type { DisposableResult, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Input } from '../../games/core/input';
import type { Reach, Reached, Run } from '../drawing/playable';
import type { Drawing } from '../drawing/shapes';
import { gap, type Place, SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import type { Engine, EngineRun } from './engine';
import { MEMORY_MEGABYTES } from './limits';
import type { MemoryImage } from './memoryImage';
import type { Request } from './protocol';
import { type RunHost, shortened } from './runHost';
import { placeInStack, type Program, scriptName } from './script';

const TOO_DEEP =
  'The sketch was stopped because its calls went too deep (StackOverflowError). There is room for about 1,500. Does a function call itself without end?';
const TOO_BIG = `The sketch was stopped because it needed more than ${MEMORY_MEGABYTES} MB of memory.`;
const OUT_OF_MEMORY = /^(out of memory|string too long|invalid (string|array buffer) length)/;
/** Settling this many promises is about as much work as QuickJS does between two checks. */
const JOBS_A_CHECK = 500;

/** One run of a sketch, inside QuickJS. */
export class SandboxRun implements Run, EngineRun {
  image?: MemoryImage;
  private ending?: Error;
  private isCompiling = false;

  constructor(
    private readonly engine: Engine,
    readonly language: SketchSource['language'],
    private readonly program: Program,
    readonly host: RunHost,
  ) {}

  get frameRate(): number {
    return this.host.frameRate;
  }

  /** Throws if a script does not compile. Runs nothing. */
  check(): void {
    this.isCompiling = true;
    this.enter(() => this.evaluate());
  }

  start(seed: number): void {
    this.enter((guest) => {
      this.ask(guest, { type: 'begin', seed });
      this.evaluate();
      this.ask(guest, { type: 'setup' });
    });
  }

  send(input: Input): void {
    if (input.type !== 'command') this.enter((guest) => this.ask(guest, input));
  }

  frame(): Drawing {
    this.enter((guest) => this.ask(guest));
    return this.host.reader.recorder.take();
  }

  fork(): Run {
    if (this.ending) throw this.ending;
    const copy = new SandboxRun(this.engine, this.language, this.program, this.host.copy());
    copy.image = this.engine.imageOf(this);
    return copy;
  }

  reach(request: Reach): Reached {
    this.enter((guest) => this.ask(guest, request));
    const answer = this.host.answer ?? { value: null };
    if ('problem' in answer) return answer;
    return { value: answer.value ?? null, drawing: this.host.reader.recorder.take() };
  }

  stop(): void {
    this.ending ??= new Error('This run has been stopped.');
    this.engine.forget(this);
  }

  mustStop(): boolean {
    return this.host.mustStop();
  }

  private enter(work: (guest: QuickJSHandle) => void): void {
    if (this.ending) throw this.ending;
    this.host.startCounting();
    try {
      this.engine.use(this, work);
    } catch (error) {
      const fault = error instanceof SketchError ? error : this.explainTrap(error);
      this.ending = (fault instanceof SketchError && this.program.explain?.(fault)) || fault;
      this.stop();
      throw this.ending;
    }
  }

  private evaluate(): void {
    const options = { type: 'global', compileOnly: this.isCompiling } as const;
    this.program.scripts.forEach(({ code }, index) => {
      this.unwrap(this.engine.context.evalCode(code, scriptName(index), options)).dispose();
    });
  }

  private ask(guest: QuickJSHandle, request?: Request): void {
    const { context } = this.engine;
    const json = request ? context.newString(JSON.stringify(request)) : context.undefined;
    const calls = this.unwrap(context.callFunction(guest, context.undefined, json));
    this.host.draw(this.engine.readBuffer(calls));
    calls.dispose();
    json.dispose();
    // Promises settle between calls, as they do in a browser.
    while (this.language === 'p5' && context.runtime.hasPendingJob()) {
      this.host.mustStop();
      this.unwrap(context.runtime.executePendingJobs(JOBS_A_CHECK));
    }
  }

  private unwrap<T>(result: DisposableResult<T, QuickJSHandle>): T {
    if (result.error) throw this.explain(result.error);
    if (this.host.verdict) throw this.host.verdict;
    return result.value;
  }

  private explain(handle: QuickJSHandle): SketchError {
    const { verdict } = this.host;
    // Reading what was thrown runs code, which has limits of its own.
    this.host.verdict = undefined;
    this.host.startCounting();
    const thrown: unknown = this.engine.context.dump(handle);
    const { name, message, stack } = Object(thrown) as Record<string, unknown>;
    const place = placeInStack(String(stack), this.program.scripts);

    if (verdict) return new SketchError(verdict.kind, verdict.reason, place);
    if (message === 'stack overflow') return this.tooDeep(place);
    if (OUT_OF_MEMORY.test(String(message)) || this.isMemoryFull()) {
      return new SketchError('runaway', TOO_BIG, place);
    }
    if (typeof message !== 'string') {
      return new SketchError(
        'crash',
        shortened(`The sketch threw ${JSON.stringify(String(thrown))}.`),
      );
    }
    if (this.isCompiling)
      return new SketchError('syntax', shortened(`Syntax error: ${message}.`), place);
    return new SketchError('crash', shortened(message ? `${name}: ${message}` : `${name}`), place);
  }

  /** QuickJS itself failed, for want of the host's stack or of memory. */
  private explainTrap(error: unknown): Error {
    if (this.isMemoryFull()) return new SketchError('runaway', TOO_BIG);
    const { message } = error as Error;
    return /call stack|too much recursion/.test(message) ? this.tooDeep() : (error as Error);
  }

  private tooDeep(place?: Place): SketchError {
    if (this.isCompiling) return gap('Code that is nested this deeply', place);
    return new SketchError('runaway', TOO_DEEP, place);
  }

  private isMemoryFull(): boolean {
    return this.engine.memory.heapBytes > MEMORY_MEGABYTES * 2 ** 20;
  }
}
