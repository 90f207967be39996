import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  type EitherFFI,
  type EmscriptenModuleLoaderOptions,
  type JSValueConstPointerPointer,
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import guestSources from 'virtual:sandbox-guest';
import type { SketchSource } from '../source/sketchSource';
import { MEMORY_MEGABYTES, STACK_BYTES } from './limits';
import { ImagedMemory, type MemoryImage, splitIntoPages } from './memoryImage';
import { HOST, type Host } from './protocol';
import type { RunHost } from './runHost';

const PAGES_PER_MEGABYTE = 16;
const FIRST_MEGABYTES = 16;
/** For QuickJS's own variables and stack, and for the guest. */
const RESERVED_MEGABYTES = 7;

const HOLE_BYTES = [1024, 8];
const WARM_UP =
  'for (let i = 0, a = [0]; i < 2000; i++) a[0] = ((x) => Math.fround(x / 3) | a.length)(i);';
const NO_ARGUMENTS = 0 as JSValueConstPointerPointer;

type Language = SketchSource['language'];

/** One run, as the engine sees it. */
export interface EngineRun {
  readonly language: Language;
  readonly host: RunHost;
  /** Its memory, unless it has changed that since it last had to make way for another run. */
  image?: MemoryImage;
}

/** A language's runtime, before any sketch. Each run's memory starts as a copy of `image`. */
interface LoadedGuest {
  image: MemoryImage;
  guest: QuickJSHandle;
  /** Where it lists its drawing calls. */
  calls: { byteOffset: number; byteLength: number };
}

/** A QuickJS instance, which runs take turns to use. */
export class Engine {
  /** Finds what `saveGuest` gave, which is far quicker to restore than the guest is to load. */
  static savedGuest?: (name: string) => Uint8Array | undefined;
  private static shared?: Promise<Engine>;

  readonly context: QuickJSContext;
  readonly memory: ImagedMemory;
  private readonly ffi: EitherFFI;
  /** Does `job`, and then puts WebAssembly's stack pointer back. */
  private readonly doJob: () => void;
  private readonly allocate: (bytes: number) => void;
  private readonly hostObject: QuickJSHandle;
  private readonly blank: MemoryImage;
  private readonly guests = new Map<Language, LoadedGuest>();
  private current?: EngineRun;
  private job = (): void => {};

  /** WebAssembly memory never shrinks, so an engine that has grown is left to its own sketches. */
  static async get(): Promise<Engine> {
    const asked = (Engine.shared ??= Engine.create());
    const engine = await asked;
    if (engine.wasmMemory.buffer.byteLength <= FIRST_MEGABYTES * 2 ** 20) return engine;
    if (Engine.shared === asked) Engine.shared = undefined;
    return Engine.get();
  }

  private static async create(): Promise<Engine> {
    // QuickJS's own memory limit does not hold in this build, and this one does.
    const wasmMemory = new WebAssembly.Memory({
      initial: FIRST_MEGABYTES * PAGES_PER_MEGABYTE,
      maximum: (MEMORY_MEGABYTES + RESERVED_MEGABYTES) * PAGES_PER_MEGABYTE,
    });
    // The program's name is kept in the memory, where its length would move all that follows.
    const emscriptenModule = { thisProgram: 'sandbox' } as EmscriptenModuleLoaderOptions;
    const ours = newVariant(variant, { wasmMemory, emscriptenModule });
    return new Engine(await newQuickJSWASMModuleFromVariant(ours), wasmMemory);
  }

  private constructor(
    quickJs: QuickJSWASMModule,
    private readonly wasmMemory: WebAssembly.Memory,
  ) {
    this.ffi = quickJs.getFFI();
    this.memory = new ImagedMemory(wasmMemory);
    const runtime = this.memory.findHeap(() => quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.current?.host.mustStop() ?? false);
    this.context = runtime.newContext();
    // Emscripten keeps the stack pointer around any call that is given a string.
    const emscripten = Object.assign(quickJs['module'], { _job: () => this.job() });
    this.doJob = emscripten.cwrap('job', null, ['string']).bind(undefined, '');
    this.allocate = emscripten._malloc;
    this.hostObject = this.offerHost();
    this.blank = this.memory.save();
  }

  /** Does `work` in the run's memory. Other runs are unharmed even if the host's stack overflows. */
  use<T>(run: EngineRun, work: (guest: QuickJSHandle) => T): T {
    const guest = this.switchTo(run);
    run.image = undefined;
    let outcome: { value: T } | { error: unknown } | undefined;
    this.job = () => {
      try {
        outcome = { value: work(guest) };
      } catch (error) {
        outcome = { error };
      }
    };
    this.doJob();
    if (outcome && 'value' in outcome) return outcome.value;
    throw outcome?.error;
  }

  /**
   * Calls a function with no arguments, and gives its number or what it threw. Every frame is such
   * a call, and `callFunction` is slow because of the handles that it makes.
   */
  callBare(callee: QuickJSHandle): number | QuickJSHandle {
    const { context, ffi } = this;
    const address = context['ctx'].value;
    const result = ffi.QTS_Call(address, callee.value, context.undefined.value, 0, NO_ARGUMENTS);
    const thrown = ffi.QTS_ResolveException(address, result);
    const outcome = thrown
      ? context['memory'].heapValueHandle(thrown)
      : ffi.QTS_GetFloat64(address, result);
    ffi.QTS_FreeValuePointer(address, result);
    return outcome;
  }

  /** Gives `copy` the memory that `run` has now. */
  share(run: EngineRun, copy: EngineRun): void {
    if (this.current === run) run.image ??= this.memory.save();
    copy.image = run.image;
  }

  forget(run: EngineRun): void {
    run.image = undefined;
    if (this.current === run) this.current = undefined;
  }

  /** Once the interpreter has had some use, it is optimised on another core. Only before any run. */
  warmUp(): this {
    this.context.evalCode(WARM_UP);
    return this;
  }

  /** The memory of a language's runtime before any sketch. Only for an engine that has had no run. */
  saveGuest(language: Language): { name: string; image: MemoryImage } {
    this.evaluateGuest(language);
    return { name: this.nameOfGuest(language), image: this.memory.save() };
  }

  private switchTo(run: EngineRun): QuickJSHandle {
    const known = this.guests.get(run.language);
    const last = this.current;
    if (known && last === run) return known.guest;

    if (last) last.image ??= this.memory.save();
    this.current = undefined;
    const { image, guest } = known ?? this.loadGuest(run.language);
    this.memory.restore(run.image ?? image, known && last?.image);
    this.current = run;
    return guest;
  }

  private loadGuest(language: Language): LoadedGuest {
    const { context } = this;
    const saved = Engine.savedGuest?.(this.nameOfGuest(language));
    if (saved) this.memory.restore(splitIntoPages(saved));
    else this.evaluateGuest(language);
    const guest = context.getProp(this.hostObject, 'guest');
    const { byteOffset, byteLength } = this.memory.bytesOf(
      context.getProp(this.hostObject, 'calls').value,
    );
    const loaded = { image: this.memory.save(), guest, calls: { byteOffset, byteLength } };
    this.guests.set(language, loaded);
    return loaded;
  }

  private evaluateGuest(language: Language): void {
    const { context } = this;
    this.memory.restore(this.blank);
    context.unwrapResult(
      context.evalCode(guestSources[language], '', { type: 'global', strict: true }),
    );
    // Loading leaves holes all over the heap. With them filled, a run changes far fewer pages.
    for (const size of HOLE_BYTES) {
      const { heapBytes } = this.memory;
      while (this.memory.heapBytes === heapBytes) this.allocate(size);
    }
  }

  /** Saved memory fits only an engine that keeps its things at the same addresses. */
  private nameOfGuest(language: Language): string {
    return `${language}-${this.context['ctx'].value}-${this.hostObject.value}`;
  }

  private offerHost(): QuickJSHandle {
    const { context } = this;
    const hostObject = context.newObject();
    const offer = (
      name: keyof Host,
      answer: (run: EngineRun, ...given: QuickJSHandle[]) => QuickJSHandle | void,
    ): void => {
      const call = context.newFunction(
        name,
        (...given) => this.current && answer(this.current, ...given),
      );
      context.setProp(hostObject, name, call);
    };
    for (const name of ['print', 'notice', 'unsupported'] as const) {
      offer(name, ({ host }, json) => host[name](String(JSON.parse(context.getString(json)))));
    }
    offer('variables', ({ host }, json) => void (host.variables = context.getString(json)));
    offer('draw', (run, count) => this.draw(run, context.getNumber(count)));
    offer('ask', ({ host }, json, buffer) => {
      const request = context.getString(json);
      const bytes =
        context.typeof(buffer) === 'object' ? this.memory.bytesOf(buffer.value) : undefined;
      const answer = host.ask(request, bytes);
      return answer === undefined ? undefined : context.newString(answer);
    });
    context.setProp(context.global, HOST, hostObject);
    return hostObject;
  }

  /** Hands the host this many of the numbers that the guest has listed, where they lie. */
  draw({ language, host }: EngineRun, count: number): void {
    const calls = this.guests.get(language)?.calls;
    if (!calls || !(count > 0)) return;
    const length = Math.min(count, calls.byteLength / Float64Array.BYTES_PER_ELEMENT);
    host.draw(new Float64Array(this.wasmMemory.buffer, calls.byteOffset, length));
  }

  getNumber(name: string): number {
    return this.context
      .getProp(this.context.global, name)
      .consume((value) => this.context.getNumber(value));
  }

  setNumber(name: string, value: number): void {
    this.context
      .newNumber(value)
      .consume((number) => this.context.setProp(this.context.global, name, number));
  }
}
