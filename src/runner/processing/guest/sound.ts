// Sound, which is skipped.
import { nothing, skip } from '../../guest/host';
import { JavaObject } from '../java/objects';
import { SOUND_CLASSES } from '../library/sound';

class Silence extends JavaObject {
  readonly nothing = nothing;
  readonly no = (): boolean => false;
  readonly zero = (): number => 0;

  init(): this {
    skip('Sound');
    return this;
  }

  another(): Silence {
    return new Silence();
  }
}

export const soundClasses = Object.fromEntries(
  SOUND_CLASSES.map((name) => [name, class extends Silence {}]),
);
