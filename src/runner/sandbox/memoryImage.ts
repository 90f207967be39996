/** QuickJS keeps its variables below here. Then come its stack, which is empty between calls, and its heap. */
const VARIABLES_END = 0x20000;
const WORD = Uint32Array.BYTES_PER_ELEMENT;

/** In words: where an object keeps its class and its buffer, and a buffer its length and its bytes. */
const LAYOUT = { classOfObject: 1, bufferOfObject: 8, lengthOfBuffer: 0, bytesOfBuffer: 3 };
const ARRAY_BUFFER_CLASS = 19;

/** All that a QuickJS instance knows, at one moment. */
export interface MemoryImage {
  /** The variables, then the heap, then some room to spare. */
  readonly bytes: Uint8Array;
  heapBytes: number;
  /** How many runs share it. With none, it is written over. */
  holders: number;
}

/** Fresh memory takes several times as long to fill as memory that has been used before. */
const MOST_SPARE_IMAGES = 16;
const LARGEST_SPARE_BYTES = 8 * 2 ** 20;
const ROOM_TO_GROW = 1.1;

/**
 * Saves and restores the part of QuickJS's memory that is in use. A run starts from a clean image
 * and is never tidied up, so starting is quick, nothing leaks, and no run can harm another.
 */
export class ImagedMemory {
  private heapStart = 0;
  private heapEndWord = 0;
  private readonly spares: MemoryImage[] = [];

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

  /** The caller is its first holder. */
  save(): MemoryImage {
    const { heapBytes } = this;
    const size = VARIABLES_END + heapBytes;
    let image = this.spares.pop();
    if (!image || image.bytes.length < size) {
      image = { bytes: new Uint8Array(Math.ceil(size * ROOM_TO_GROW)), heapBytes, holders: 0 };
    }
    image.bytes.set(new Uint8Array(this.memory.buffer, 0, VARIABLES_END));
    image.bytes.set(new Uint8Array(this.memory.buffer, this.heapStart, heapBytes), VARIABLES_END);
    return Object.assign(image, { heapBytes, holders: 1 });
  }

  restore({ bytes, heapBytes }: MemoryImage): void {
    const memory = new Uint8Array(this.memory.buffer);
    memory.set(bytes.subarray(0, VARIABLES_END));
    memory.set(bytes.subarray(VARIABLES_END, VARIABLES_END + heapBytes), this.heapStart);
  }

  release(image: MemoryImage): void {
    const isWanted =
      this.spares.length < MOST_SPARE_IMAGES && image.bytes.length <= LARGEST_SPARE_BYTES;
    if (--image.holders === 0 && isWanted) this.spares.push(image);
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

  private words(): Uint32Array {
    return new Uint32Array(this.memory.buffer, 0, VARIABLES_END / WORD);
  }
}
