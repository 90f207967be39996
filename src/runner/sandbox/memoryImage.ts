/** QuickJS keeps its variables below here. Then come its stack, which is empty between calls, and its heap. */
const VARIABLES_END = 0x20000;
const WORD = Uint32Array.BYTES_PER_ELEMENT;

/** In words: where an object keeps its class and its buffer, and a buffer its length and its bytes. */
const LAYOUT = { classOfObject: 1, bufferOfObject: 8, lengthOfBuffer: 0, bytesOfBuffer: 3 };
const ARRAY_BUFFER_CLASS = 19;

/**
 * All that a QuickJS instance knows at one moment: its variables, then its heap, in pages. Images
 * share the pages that are the same, which is nearly all of them, so a fork takes little room.
 */
export type MemoryImage = readonly Uint8Array[];

const PAGE_BYTES = 8192;
const PAGES_A_BUFFER = 16;
const VARIABLE_PAGES = VARIABLES_END / PAGE_BYTES;

export function splitIntoPages(bytes: Uint8Array): MemoryImage {
  return Array.from({ length: bytes.length / PAGE_BYTES }, (_, index) =>
    bytes.subarray(index * PAGE_BYTES, (index + 1) * PAGE_BYTES),
  );
}

/**
 * Saves and restores the part of QuickJS's memory that is in use. A run starts from a clean image
 * and is never tidied up, so starting is quick, nothing leaks, and no run can harm another.
 */
export class ImagedMemory {
  private heapStart = 0;
  private heapEndWord = 0;
  /** What was last saved or restored. The memory may have changed since. */
  private latest: MemoryImage = [];
  /** The memory's own pages, as far as they have been needed. */
  private live: Uint8Array[] = [];
  private spare = new Uint8Array();

  constructor(private readonly memory: WebAssembly.Memory) {}

  /** Finds the variable that holds the heap's end: the highest address that first use changes. */
  findHeap<T>(firstUse: () => T): T {
    const before = this.words().slice();
    const result = firstUse();
    const size = this.memory.buffer.byteLength;
    let highest = 0;
    const after = this.words();
    for (let index = 0; index < after.length; index++) {
      const word = after[index];
      if (word === before[index] || word <= highest || word > size) continue;
      highest = word;
      this.heapEndWord = index;
    }
    // The stack is filled from its far end, next to the heap, so all before that is still blank.
    const blank = new Uint8Array(PAGE_BYTES);
    const blankPages = splitIntoPages(new Uint8Array(this.memory.buffer)).findIndex(
      (page, index) => index >= VARIABLE_PAGES && !isSame(page, blank),
    );
    this.heapStart = blankPages * PAGE_BYTES;
    return result;
  }

  get heapBytes(): number {
    return this.words()[this.heapEndWord] - this.heapStart;
  }

  save(): MemoryImage {
    const length = VARIABLE_PAGES + Math.ceil(this.heapBytes / PAGE_BYTES);
    const live = this.livePages(length);
    const image = this.latest.slice(0, length);
    for (let index = 0; index < length; index++) {
      if (!image[index] || !isSame(image[index], live[index]))
        image[index] = this.copyOf(live[index]);
    }
    return (this.latest = image);
  }

  /** Give `held` if the memory is known to hold that image, and only what differs is copied. */
  restore(image: MemoryImage, held: MemoryImage = []): void {
    const live = this.livePages(image.length);
    for (let index = 0; index < image.length; index++) {
      if (image[index] !== held[index]) live[index].set(image[index]);
    }
    this.latest = image;
  }

  /** An `ArrayBuffer`'s bytes where they lie, good until QuickJS next runs. Its own way copies them. */
  bytesOf(valueAddress: number): Uint8Array {
    const words = new Uint32Array(this.memory.buffer);
    const object = words[valueAddress / WORD] / WORD;
    if (words[object + LAYOUT.classOfObject] >>> 16 !== ARRAY_BUFFER_CLASS)
      throw new TypeError('That is no buffer.');
    const buffer = words[object + LAYOUT.bufferOfObject] / WORD;
    return new Uint8Array(
      this.memory.buffer,
      words[buffer + LAYOUT.bytesOfBuffer],
      words[buffer + LAYOUT.lengthOfBuffer],
    );
  }

  private livePages(count: number): Uint8Array[] {
    const { buffer } = this.memory;
    // Memory that grows gets a new buffer.
    if (this.live[0]?.buffer !== buffer) this.live = [];
    for (let index = this.live.length; index < count; index++) {
      const start =
        index * PAGE_BYTES + (index < VARIABLE_PAGES ? 0 : this.heapStart - VARIABLES_END);
      this.live.push(new Uint8Array(buffer, start, PAGE_BYTES));
    }
    return this.live;
  }

  /** A buffer is slow to make and to collect, so several pages share one. */
  private copyOf(page: Uint8Array): Uint8Array {
    if (this.spare.length === 0) this.spare = new Uint8Array(PAGES_A_BUFFER * PAGE_BYTES);
    const copy = this.spare.subarray(0, PAGE_BYTES);
    this.spare = this.spare.subarray(PAGE_BYTES);
    copy.set(page);
    return copy;
  }

  private words(): Uint32Array {
    return new Uint32Array(this.memory.buffer, 0, VARIABLES_END / WORD);
  }
}

function isSame(first: Uint8Array, second: Uint8Array): boolean {
  // Node compares several times as fast as a loop can. A browser has nothing like it.
  if (typeof Buffer !== 'undefined') return Buffer.compare(first, second) === 0;
  const a = new Int32Array(first.buffer, first.byteOffset, first.length / WORD);
  const b = new Int32Array(second.buffer, second.byteOffset, a.length);
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
