import * as v from 'valibot';
import { readStored, setAside, writeStored } from '../../ui/storage';

const VERSION = 1;

/**
 * One thing that the browser remembers, as `{ "version": 1, "value": … }`. If storage fails, the
 * thing still lasts until the page is closed.
 */
export class Remembered<T> {
  private value?: T;
  private isLoaded = false;
  /** Stored text that had the right shape, and then turned out to be of no use. */
  private useless: string | null = null;

  constructor(
    private readonly name: string,
    /** What a message calls it. */
    private readonly title: string,
    private readonly schema: v.GenericSchema<unknown, T>,
    private readonly tell: (message: string) => void,
  ) {}

  get(): T | undefined {
    if (!this.isLoaded) {
      this.isLoaded = true;
      const text = readStored(this.name);
      this.value = this.parse(text);
      if (text !== null && this.value === undefined) this.markUnreadable();
    }
    return this.value;
  }

  /** Uses a new value, or none. False if the browser would not remember that. */
  set(value: T | undefined): boolean {
    this.isLoaded = true;
    this.value = value;
    const before = readStored(this.name);
    const wasUnreadable = before !== null && this.parse(before) === undefined;
    if (wasUnreadable && !setAside(this.name)) return false;
    const text = value === undefined ? null : JSON.stringify({ version: VERSION, value });
    return text === before || writeStored(this.name, text);
  }

  markUnreadable(): void {
    this.value = undefined;
    this.useless = readStored(this.name);
    this.tell(
      `The remembered ${this.title} is damaged, or from a newer version, so a built-in one is ` +
        'in use. What was stored has been kept.',
    );
  }

  tellNotStored(): void {
    this.tell(
      `This browser's storage is full or blocked, so the change of ${this.title} lasts only ` +
        'until the page is closed.',
    );
  }

  private parse(text: string | null): T | undefined {
    if (text === this.useless) return undefined;
    const record = v.object({ version: v.literal(VERSION), value: this.schema });
    const stored = v.safeParse(v.pipe(v.string(), v.parseJson(), record), text);
    return stored.success ? (stored.output.value as T) : undefined;
  }
}
