// Sound, which is skipped.
import { nothing, skip } from '../../guest/host';
import { JavaObject } from '../java/objects';
import { SOUND_CLASSES } from '../library/sound';

const USUAL_BANDS = 512;
const MINIM_SAMPLES = 1024;

class Silence extends JavaObject {
  private bands = USUAL_BANDS;
  private samples = MINIM_SAMPLES;
  private quiet?: Float32Array;
  readonly nothing = nothing;
  readonly no = (): boolean => false;
  readonly zero = (): number => 0;

  /** Sound's FFT is made from the sketch and its bands, and Minim's from its samples and a rate. */
  init(first?: unknown, second?: unknown): this {
    skip('Sound');
    if (typeof first === 'number') this.samples = first;
    else if (typeof second === 'number') this.bands = second;
    return this;
  }

  get buffer(): this {
    return this;
  }

  get levels(): Float32Array {
    return (this.quiet ??= new Float32Array(this.bands));
  }

  zeros(into = this.levels): Float32Array {
    return into.fill(0);
  }

  toArray(): Float32Array {
    return new Float32Array(this.samples);
  }

  size(): number {
    return this.samples;
  }

  specSize(): number {
    return this.samples / 2 + 1;
  }

  another(): Silence {
    return new Silence();
  }
}

export const soundClasses = Object.fromEntries(
  SOUND_CLASSES.map((name) => [name, class extends Silence {}]),
);
