import type { DisposableResult, QuickJSHandle } from 'quickjs-emscripten-core';
import type { Input } from '../../games/core/input';
import type { Reach, Reached, Run } from '../drawing/playable';
import type { Drawing, Picture } from '../drawing/shapes';
import { gap, SketchError } from '../source/sketchError';
import type { SketchSource } from '../source/sketchSource';
import type { Engine, EngineRun } from './engine';
import { recursesAlways } from './endings';
import { shortened, tooBig, tooDeep, tooManyShapes } from './faults';
import type { Inspection } from './inspection';
import { MEMORY_MEGABYTES } from './limits';
import type { MemoryImage } from './memoryImage';
import type { Request } from './protocol';
import type { RunHost } from './runHost';
import { placeOfSpot, type Program, repeatedSpotsIn, scriptName, spotsIn } from './script';

const OUT_OF_MEMORY = /^(out of memory|string too long|invalid (string|array buffer) length)/;
/** Settling this many promises is about as much work as QuickJS does between two checks. */
const JOBS_A_CHECK = 500;
/** A chain of promises is in doubt after this many checks, as a long loop is. */
const LONG_CHAIN = 150;

/** One run of a sketch, inside QuickJS. */
export class SandboxRun implements Run, EngineRun {
  image?: MemoryImage;
  private ending?: Error;
  /** A crash that ended only one file. It is the likely cause of any crash after it. */
  private firstCrash?: SketchError;
  private isCompiling = false;
  private isDefined = false;

  constructor(
    private readonly engine: Engine,
    readonly language: SketchSource['language'],
    private readonly program: Program,
    readonly host: RunHost,
  ) {}

  get frameRate(): number {
    return this.host.frameRate;
  }

  /**
   * Throws if a script does not compile, and otherwise gets as far as it can without a seed.
   * Every run then starts as a fork of this one.
   */
  prepare(): void {
    // A translated Processing sketch only defines things. A p5 file may do anything at once.
    this.isDefined = this.language === 'processing';
    this.isCompiling = true;
    this.enter(() => this.evaluate(!this.isDefined));
  }

  start(seed: number): void {
    this.enter((guest) => {
      this.ask(guest, { type: 'begin', seed });
      if (!this.isDefined) this.evaluate(false);
      this.ask(guest, { type: 'setup' });
    });
  }

  send(input: Input): void {
    if (input.type !== 'command') this.enter((guest) => this.ask(guest, input));
  }

  frame(): Drawing {
    this.enter((guest) => this.ask(guest));
    return this.host.surfaces.canvas.take();
  }

  canvas(): Picture {
    return this.host.surfaces.canvas.picture;
  }

  fork(): SandboxRun {
    if (this.ending) throw this.ending;
    const copy = new SandboxRun(this.engine, this.language, this.program, this.host.copy());
    copy.firstCrash = this.firstCrash;
    copy.isDefined = this.isDefined;
    this.engine.share(this, copy);
    return copy;
  }

  reach(request: Reach): Reached {
    this.enter((guest) => this.ask(guest, request));
    const answer = this.host.answer ?? { value: null };
    if ('problem' in answer) return answer;
    return { value: answer.value ?? null, drawing: this.host.surfaces.canvas.take() };
  }

  variables(): string | undefined {
    if (this.ending) throw this.ending;
    return this.engine.use(this, (guest) => this.readVariables(guest));
  }

  state(): string | undefined {
    if (this.ending || this.program.mayHideTime) return undefined;
    return this.engine.use(this, (guest) => this.readVariables(guest, 'state'));
  }

  reseed(seed: number): void {
    this.enter((guest) => this.ask(guest, { type: 'begin', seed }));
  }

  stop(): void {
    this.ending ??= new Error('This run has been stopped.');
    this.engine.forget(this);
  }

  private enter(work: (guest: QuickJSHandle) => void): void {
    if (this.ending) throw this.ending;
    try {
      this.engine.use(this, (guest) => {
        const { inspection } = this.host.listeners;
        try {
          if (inspection) this.inspect(inspection, guest, work);
          else work(guest);
        } catch (error) {
          throw error instanceof SketchError ? error : this.explainTrap(error);
        }
        if (this.host.watch.hasTooManyShapes) throw tooManyShapes();
        this.host.resetCounts();
      });
    } catch (error) {
      const fault = this.inBetterWords(error as Error);
      this.ending = (isCrash(fault) && this.firstCrash) || fault;
      this.stop();
      throw this.ending;
    }
  }

  private inspect(
    inspection: Inspection,
    guest: QuickJSHandle,
    work: (guest: QuickJSHandle) => void,
  ): void {
    const { host, program } = this;
    const { isTracing } = inspection;
    host.placesIn = isTracing
      ? (stack) => spotsIn(stack, program.scripts).flatMap((spot) => placeOfSpot(spot) ?? [])
      : undefined;
    try {
      if (isTracing) this.ask(guest, { type: 'trace', isOn: true });
      work(guest);
      if (isTracing) this.ask(guest, { type: 'trace', isOn: false });
    } catch (error) {
      const canBeRead = error instanceof SketchError && !this.isMemoryFull();
      inspection.variablesAtFault = canBeRead ? this.readVariables(guest) : undefined;
      throw error;
    }
  }

  /** Gives nothing if they cannot be read. That is never the sketch's fault, so it goes on. */
  private readVariables(
    guest: QuickJSHandle,
    type: 'variables' | 'state' = 'variables',
  ): string | undefined {
    const { context } = this.engine;
    const request = context.newString(JSON.stringify({ type } satisfies Request));
    this.host.variables = this.host.fault = undefined;
    context.callFunction(guest, context.undefined, request).dispose();
    request.dispose();
    this.host.fault = undefined;
    this.host.resetCounts();
    return this.host.variables;
  }

  private inBetterWords(fault: Error): Error {
    return (fault instanceof SketchError && this.program.explain?.(fault)) || fault;
  }

  private evaluate(compileOnly: boolean): void {
    const options = { type: 'global', compileOnly } as const;
    this.program.scripts.forEach(({ code, mayFail }, index) => {
      try {
        this.unwrap(this.engine.context.evalCode(code, scriptName(index), options)).dispose();
      } catch (error) {
        const fault = this.inBetterWords(error as Error);
        if (!mayFail || !isCrash(fault)) throw error;
        this.firstCrash ??= fault;
        this.host.notice(
          `${fault.message.replace(/\.?$/, '.')} The rest of that file was skipped, as in a browser.`,
        );
      }
      if (!this.isCompiling) this.settlePromises();
    });
  }

  private ask(guest: QuickJSHandle, request?: Request): void {
    this.engine.draw(this, request ? this.carryOut(guest, request) : this.playFrame(guest));
    // What a promise then draws belongs to the same frame.
    if (this.settlePromises() && request?.type !== 'flush') this.ask(guest, { type: 'flush' });
  }

  /** These two give how many numbers the guest has listed for the host to draw. */
  private carryOut(guest: QuickJSHandle, request: Request): number {
    const { context } = this.engine;
    return context
      .newString(JSON.stringify(request))
      .consume((json) => this.unwrap(context.callFunction(guest, context.undefined, json)))
      .consume((count) => context.getNumber(count));
  }

  private playFrame(guest: QuickJSHandle): number {
    const outcome = this.engine.callBare(guest);
    if (typeof outcome !== 'number') throw this.explain(outcome);
    if (this.host.fault) throw this.host.fault;
    return outcome;
  }

  /** Promises settle between calls, as they do in a browser. Gives whether there were any. */
  private settlePromises(): boolean {
    const { runtime } = this.engine.context;
    let checks = 0;
    for (; this.language === 'p5' && runtime.hasPendingJob(); checks++) {
      if (!this.host.mustStop() && checks > LONG_CHAIN) this.host.fault = this.host.watch.doubt(0);
      this.unwrap(runtime.executePendingJobs(JOBS_A_CHECK));
    }
    return checks > 0;
  }

  private unwrap<T>(result: DisposableResult<T, QuickJSHandle>): T {
    if (result.error) throw this.explain(result.error);
    if (this.host.fault) throw this.host.fault;
    return result.value;
  }

  private explain(handle: QuickJSHandle): SketchError {
    const { fault } = this.host;
    const { scripts } = this.program;
    const isMemoryFull = this.isMemoryFull();
    // Reading what was thrown runs code, which has limits of its own.
    this.host.fault = undefined;
    this.host.resetCounts();
    const thrown: unknown = this.engine.context.dump(handle);
    const { name, message, stack } = Object(thrown) as Record<string, unknown>;
    const place = placeOfSpot(spotsIn(String(stack), scripts)[0]);

    if (fault) return new SketchError(fault.kind, fault.reason, fault.place ?? place);
    if (message === 'stack overflow') return this.tooDeep(String(stack));
    if (OUT_OF_MEMORY.test(String(message)) || isMemoryFull) return tooBig(place);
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
    if (this.isMemoryFull()) return tooBig();
    const { message } = error as Error;
    if (!/call stack|too much recursion/.test(message)) return error as Error;
    // QuickJS's calls were never left, so a new error lists them.
    const { context } = this.engine;
    const listed = context.evalCode('new Error().stack', '', { type: 'global' });
    return this.tooDeep(listed.error ? '' : context.getString(listed.value));
  }

  private tooDeep(stack: string): SketchError {
    const { scripts } = this.program;
    const cycle = repeatedSpotsIn(stack, scripts);
    const place = placeOfSpot(cycle[0] ?? spotsIn(stack, scripts)[0]);
    if (this.isCompiling) return gap('Code that is nested this deeply', place);
    return tooDeep(cycle.length > 0 && recursesAlways(cycle), place);
  }

  private isMemoryFull(): boolean {
    return this.engine.memory.heapBytes > MEMORY_MEGABYTES * 2 ** 20;
  }
}

function isCrash(fault: Error): fault is SketchError {
  return fault instanceof SketchError && fault.kind === 'crash';
}
