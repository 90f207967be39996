import type { Media } from '../pictures/media';
import type { Surfaces } from '../pictures/surfaces';
import { type Place, SketchError } from '../source/sketchError';
import { DrawingReader } from './drawingReader';
import { shortened } from './faults';
import type { FileStore } from './fileStore';
import type { Inspection } from './inspection';
import {
  ITEMS_A_STEP,
  LONG_LOOP_STEPS,
  MOST_PRINTED_CHARACTERS,
  MOST_PRINTS,
  STEPS_PER_CHECK,
} from './limits';
import { pictureServices } from './pictureServices';
import type { RunServices, Services } from './protocol';
import type { WorkWatch } from './workWatch';

export interface Listeners {
  /** Gets exactly what the sketch prints. */
  print?: (text: string) => void;
  /** Gets word of whatever was skipped, such as a sound. */
  notice?: (message: string) => void;
  inspection?: Inspection;
}

/** A crossing takes about as long as this many steps. */
const STEPS_A_CALL = 50;
/** A loop that has got this far is said to be printing, or drawing. */
const MUCH = { prints: 2000, shapes: 20_000 };

/** All that one run has outside the sandbox. It answers the guest's calls, within the limits. */
export class RunHost {
  /** Why the run has to end, once it has to. */
  fault?: SketchError;
  /** What the guest said to the last `reach()`. */
  answer?: Parameters<RunServices['answer']>[0];
  /** What the guest last said of its variables. */
  variables?: string;
  /** While tracing: told the stack of each drawing call, and gives its lines. */
  placesIn?: (stack: string) => Place[];
  private drawingFrom: Place[] = [];
  frameRate = 60;
  private services?: Services<Uint8Array>;
  private prints = 0;
  private characters = 0;

  constructor(
    readonly surfaces: Surfaces,
    readonly files: FileStore,
    readonly media: Media,
    readonly watch: WorkWatch,
    readonly listeners: Listeners,
    private readonly reader = new DrawingReader(surfaces, media.fonts),
  ) {}

  copy(): RunHost {
    const surfaces = this.surfaces.copy();
    const copy = new RunHost(
      surfaces,
      this.files.copy(),
      this.media,
      this.watch.copy(),
      this.listeners,
      this.reader.copyFor(surfaces),
    );
    copy.frameRate = this.frameRate;
    return copy;
  }

  /** Each call into the sandbox has the limits to itself. */
  resetCounts(): void {
    this.prints = this.characters = 0;
    this.reader.resetCount();
    this.watch.reset();
  }

  mustStop(): boolean {
    this.fault ??= this.watch.add(STEPS_PER_CHECK);
    return this.fault !== undefined;
  }

  work(steps: number): void {
    this.fault ??= this.watch.add(steps);
    if (this.fault) throw this.fault;
  }

  print(text: string): void {
    this.work(STEPS_A_CALL + text.length / ITEMS_A_STEP);
    this.characters += text.length;
    if (++this.prints <= MOST_PRINTS && this.characters <= MOST_PRINTED_CHARACTERS) {
      this.listeners.print?.(text);
    } else {
      this.notice('The sketch printed so much in one frame that the rest was skipped.');
    }
    if (this.prints > MUCH.prints) this.watch.excess = 'printed too much in one frame';
  }

  notice(message: string): void {
    this.listeners.notice?.(shortened(message));
  }

  unsupported(reason: string): never {
    throw (this.fault ??= new SketchError('unsupported', shortened(reason)));
  }

  draw(calls: Float64Array): void {
    const { watch, reader } = this;
    if (watch.hasTooManyShapes) return;
    const before = this.placesIn ? this.surfaces.canvas.recorder.untaken.length : 0;
    const steps = this.serve(() => reader.read(calls));
    if (this.placesIn) this.notePlaces(before);
    watch.hasTooManyShapes = steps === undefined;
    if (watch.hasTooManyShapes || reader.load > MUCH.shapes)
      watch.excess = 'drew too much in one frame';
    // With too many, the loop that is drawing them is made to report itself.
    this.work(steps ?? 2 * LONG_LOOP_STEPS);
  }

  ask(json: string, bytes?: Uint8Array): string | undefined {
    const [name, ...args] = JSON.parse(json) as [keyof Services, ...unknown[]];
    const services = (this.services ??= {
      ...this.runServices(),
      ...this.files.services(),
      ...pictureServices(this),
    });
    const answer = JSON.stringify(
      this.serve(() => Reflect.apply(services[name], undefined, [...args, bytes])),
    );
    this.work(STEPS_A_CALL + (json.length + (answer?.length ?? 0)) / ITEMS_A_STEP);
    return answer;
  }

  private notePlaces(firstShape: number): void {
    for (const shape of this.surfaces.canvas.recorder.untaken.slice(firstShape))
      this.listeners.inspection?.places.set(shape, this.drawingFrom);
  }

  /** A fault ends the run, even if the sketch catches what is thrown. */
  private serve<T>(job: () => T): T {
    if (this.fault) throw this.fault;
    try {
      return job();
    } catch (error) {
      if (error instanceof SketchError) this.fault = error;
      throw error;
    }
  }

  private runServices(): RunServices {
    return {
      answer: (answer) => void (this.answer = answer),
      setFrameRate: (framesPerSecond) => void (this.frameRate = Number(framesPerSecond)),
      worked: (items) => this.work(items / ITEMS_A_STEP),
      drawingFrom: (stack) => void (this.drawingFrom = this.placesIn?.(String(stack)) ?? []),
      overdue: (since, stack) => {
        const outcome = this.watch.judgeLoop(since, String(stack));
        if (outcome instanceof SketchError) throw outcome;
        return outcome;
      },
    };
  }
}
