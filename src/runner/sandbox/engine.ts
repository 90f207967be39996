import variant from '@jitl/quickjs-singlefile-cjs-release-sync';
import {
  newQuickJSWASMModuleFromVariant,
  newVariant,
  type QuickJSContext,
  type QuickJSHandle,
  type QuickJSWASMModule,
} from 'quickjs-emscripten-core';
import guestSources from 'virtual:sandbox-guest';
import type { SketchSource } from '../source/sketchSource';
import { MEMORY_MEGABYTES, STACK_BYTES } from './limits';
import { ImagedMemory, type MemoryImage } from './memoryImage';
import { HOST, type Host } from './protocol';

const PAGES_PER_MEGABYTE = 16;
const FIRST_MEGABYTES = 16;
/** For QuickJS's own variables and stack, and for the guest. */
const RESERVED_MEGABYTES = 7;

type Language = SketchSource['language'];

/** One run, as the engine sees it. */
export interface EngineRun {
  readonly language: Language;
  readonly host: Host;
  /** Its memory, while another run has the engine. */
  image?: MemoryImage;
  mustStop(): boolean;
}

/** A QuickJS instance, which runs take turns to use. */
export class Engine {
  private static shared?: Promise<Engine>;

  readonly context: QuickJSContext;
  readonly memory: ImagedMemory;
  private readonly trampoline: QuickJSHandle;
  private readonly hostObject: QuickJSHandle;
  private readonly blank: MemoryImage;
  private readonly guests = new Map<Language, { image: MemoryImage; guest: QuickJSHandle }>();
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
    return new Engine(
      await newQuickJSWASMModuleFromVariant(newVariant(variant, { wasmMemory })),
      wasmMemory,
    );
  }

  private constructor(
    quickJs: QuickJSWASMModule,
    private readonly wasmMemory: WebAssembly.Memory,
  ) {
    this.memory = new ImagedMemory(wasmMemory);
    const runtime = this.memory.findHeap(() => quickJs.newRuntime());
    runtime.setMaxStackSize(STACK_BYTES);
    runtime.setInterruptHandler(() => this.current?.mustStop() ?? false);
    this.context = runtime.newContext();
    this.trampoline = this.context.newFunction('run', () => this.job());
    this.hostObject = this.offerHost();
    this.blank = this.memory.save();
  }

  /**
   * Does `work` in the run's memory. It is called from inside QuickJS, so that if the host's
   * stack overflows further in, the way out still puts back WebAssembly's stack pointer.
   */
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
    this.context.callFunction(this.trampoline, this.context.undefined).dispose();
    if (outcome && 'value' in outcome) return outcome.value;
    throw outcome?.error;
  }

  /** A run's memory as it is now. Images are never changed, so runs can share one. */
  imageOf(run: EngineRun): MemoryImage | undefined {
    return this.current === run ? (run.image ??= this.memory.save()) : run.image;
  }

  forget(run: EngineRun): void {
    run.image = undefined;
    if (this.current === run) this.current = undefined;
  }

  private switchTo(run: EngineRun): QuickJSHandle {
    const known = this.guests.get(run.language);
    if (known && this.current === run) return known.guest;

    if (this.current) this.imageOf(this.current);
    this.current = undefined;
    const { image, guest } = known ?? this.loadGuest(run.language);
    this.memory.restore(run.image ?? image);
    this.current = run;
    return guest;
  }

  private loadGuest(language: Language): { image: MemoryImage; guest: QuickJSHandle } {
    const { context } = this;
    this.memory.restore(this.blank);
    context.unwrapResult(
      context.evalCode(guestSources[language], '', { type: 'global', strict: true }),
    );
    const guest = context.getProp(this.hostObject, 'guest');
    const loaded = { image: this.memory.save(), guest };
    this.guests.set(language, loaded);
    return loaded;
  }

  private offerHost(): QuickJSHandle {
    const { context } = this;
    const hostObject = context.newObject();
    const offer = (name: keyof Host, answer: (host: Host, given: QuickJSHandle) => void): void => {
      const call = context.newFunction(name, (given) => {
        if (this.current) answer(this.current.host, given);
      });
      context.setProp(hostObject, name, call);
    };
    for (const name of ['print', 'notice', 'unsupported'] as const) {
      offer(name, (host, json) => host[name](context.getString(json)));
    }
    offer('overworked', (host) => host.overworked());
    offer('draw', (host, calls) => host.draw(this.readBuffer(calls)));
    const ask = context.newFunction('ask', (json, bytes) => {
      const given = context.typeof(bytes) === 'object' ? this.readBuffer(bytes) : undefined;
      const answer = this.current?.host.ask(context.getString(json), given);
      if (answer === undefined) return context.undefined;
      return typeof answer === 'string'
        ? context.newString(answer)
        : context.newArrayBuffer(answer);
    });
    context.setProp(hostObject, 'ask', ask);
    context.setProp(context.global, HOST, hostObject);
    return hostObject;
  }

  readBuffer(handle: QuickJSHandle): ArrayBuffer {
    return this.context.getArrayBuffer(handle).consume(({ value }) => value.slice().buffer);
  }
}
