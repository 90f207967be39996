import { type FaultKind, gap, SketchError } from '../source/sketchError';
import type { DrawingReader } from './drawingReader';
import type { FileStore } from './fileStore';
import {
  MOST_PRINTED_CHARACTERS,
  MOST_PRINTS,
  MOST_SECONDS,
  MOST_STEPS,
  STEPS_PER_CHECK,
} from './limits';
import type { Host, Services } from './protocol';

export interface Listeners {
  /** Gets exactly what the sketch prints. */
  print?: (text: string) => void;
  /** Gets word of each sound, font or picture that was skipped. */
  notice?: (message: string) => void;
}

const LONGEST_MESSAGE = 400;
const ENDLESS =
  'The sketch was stopped because it ran too long without finishing a frame. Is there an endless loop?';

export function shortened(message: string): string {
  return message.length > LONGEST_MESSAGE ? `${message.slice(0, LONGEST_MESSAGE)}…` : message;
}

/** Answers the guest's calls for one run, and counts them against the limits. */
export class RunHost implements Host {
  /** Why the run has to end, once it has to. */
  verdict?: SketchError;
  /** What the guest said to the last `reach()`. */
  answer?: Parameters<Services['answer']>[0];
  private steps = 0;
  private prints = 0;
  private characters = 0;
  private deadline = Infinity;

  constructor(
    readonly reader: DrawingReader,
    private readonly files: FileStore,
    private readonly listeners: Listeners,
    public frameRate = 60,
  ) {}

  copy(): RunHost {
    return new RunHost(this.reader.copy(), this.files.copy(), this.listeners, this.frameRate);
  }

  private readonly services: Services = {
    answer: (answer) => void (this.answer = answer),
    setFrameRate: (framesPerSecond) => void (this.frameRate = Number(framesPerSecond)),
    hasFile: (path) => this.files.has(path),
    listFiles: () => this.files.list(),
    readText: (path) => {
      const bytes = this.files.read(path)?.bytes;
      return bytes ? new TextDecoder().decode(bytes) : null;
    },
    readBytes: (path) => {
      const bytes = this.files.read(path)?.bytes;
      return bytes ? new Uint8Array(bytes).buffer : null;
    },
    saveText: (path, text) => this.files.save(path, new TextEncoder().encode(text)),
    saveBytes: (path, bytes) => this.files.save(path, new Uint8Array(bytes)),
  };

  ask(json: string, bytes?: ArrayBuffer): string | ArrayBuffer | undefined {
    if (this.verdict) throw this.verdict;
    const [name, ...args] = JSON.parse(json) as [keyof Services, ...unknown[]];
    try {
      const answer: unknown = Reflect.apply(this.services[name], undefined, [...args, bytes]);
      return answer instanceof ArrayBuffer ? answer : JSON.stringify(answer);
    } catch (error) {
      if (error instanceof SketchError) this.verdict = error;
      throw error;
    }
  }

  startCounting(): void {
    this.steps = this.prints = this.characters = 0;
    this.deadline = performance.now() + MOST_SECONDS * 1000;
    this.reader.startCounting();
  }

  mustStop(): boolean {
    this.steps += STEPS_PER_CHECK;
    if (this.steps > MOST_STEPS) this.verdict ??= new SketchError('runaway', ENDLESS);
    // The machine may be to blame for this, so the sketch is not.
    if (performance.now() > this.deadline)
      this.verdict ??= gap(`A frame that takes over ${MOST_SECONDS} seconds`);
    return this.verdict !== undefined;
  }

  print(json: string): void {
    const text = this.heard(json);
    this.listeners.print?.(text);
  }

  notice(json: string): void {
    const message = shortened(this.heard(json));
    this.listeners.notice?.(message);
  }

  draw(calls: ArrayBufferLike): void {
    if (this.verdict || !this.reader.read(calls)) {
      this.end(
        'runaway',
        'The sketch was stopped because it drew too much in one frame. Is there an endless loop?',
      );
    }
  }

  unsupported(json: string): never {
    this.end('unsupported', shortened(this.heard(json)));
  }

  overworked(): never {
    this.end('runaway', ENDLESS);
  }

  private heard(json: string): string {
    this.characters += json.length;
    if (this.verdict || ++this.prints > MOST_PRINTS || this.characters > MOST_PRINTED_CHARACTERS) {
      this.end(
        'runaway',
        'The sketch was stopped because it printed too much in one frame. Is there an endless loop?',
      );
    }
    return String(JSON.parse(json));
  }

  private end(kind: FaultKind, reason: string): never {
    this.verdict ??= new SketchError(kind, reason);
    throw this.verdict;
  }
}
