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
const VARIABLE_PAGES = VARIABLES_END / PAGE_BYTES;

/**
 * Saves and restores the part of QuickJS's memory that is in use. A run starts from a clean image
 * and is never tidied up, so starting is quick, nothing leaks, and no run can harm another.
 */
export class ImagedMemory {
  private heapStart = 0;
  private heapEndWord = 0;
  /** What was last saved or restored. The memory may have changed since. */
  private latest: MemoryImage = [];

  constructor(private readonly memory: WebAssembly.Memory) {}

  /** Finds the variable that holds the heap's end: the highest address that first use changes. */
  findHeap<T>(firstUse: () => T): T {
    const before = this.words().slice();
    const result = firstUse();
    const size = this.memory.buffer.byteLength;
    let highest = 0;
    this.words().forEach((word, index) => {
      if (word === before[index] || word <= highest || word > size) return;
      highest = word;
      this.heapEndWord = index;
    });
    // The stack is filled from its far end, next to the heap, so all before that is still blank.
    this.heapStart =
      VARIABLES_END + WORD * new Uint32Array(this.memory.buffer, VARIABLES_END).findIndex(Boolean);
    return result;
  }

  get heapBytes(): number {
    return this.words()[this.heapEndWord] - this.heapStart;
  }

  save(): MemoryImage {
    const length = VARIABLE_PAGES + Math.ceil(this.heapBytes / PAGE_BYTES);
    const bytes = new Uint8Array(this.memory.buffer);
    return (this.latest = Array.from({ length }, (_, index) => {
      const start = this.startOf(index);
      const [old, page] = [this.latest[index], bytes.subarray(start, start + PAGE_BYTES)];
      return old && isSame(old, page) ? old : page.slice();
    }));
  }

  /** Give `held` if the memory is known to hold that image, and only what differs is copied. */
  restore(image: MemoryImage, held: MemoryImage = []): void {
    const bytes = new Uint8Array(this.memory.buffer);
    image.forEach((page, index) => page === held[index] || bytes.set(page, this.startOf(index)));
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

  private startOf(page: number): number {
    const skipped = page < VARIABLE_PAGES ? 0 : this.heapStart - VARIABLES_END;
    return page * PAGE_BYTES + skipped;
  }

  private words(): Uint32Array {
    return new Uint32Array(this.memory.buffer, 0, VARIABLES_END / WORD);
  }
}

function isSame(first: Uint8Array, second: Uint8Array): boolean {
  // Node compares several times as fast as a loop can. A browser has nothing like it.
  if (typeof Buffer !== 'undefined') return Buffer.compare(first, second) === 0;
  // The memory's last page is a short one.
  if (first.length !== second.length) return false;
  const a = new Int32Array(first.buffer, first.byteOffset, first.length / WORD);
  const b = new Int32Array(second.buffer, second.byteOffset, a.length);
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}
