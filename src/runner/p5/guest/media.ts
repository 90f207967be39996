// Pictures, fonts, sound and controls, which are skipped.
import { nothing, skip, unsupported } from '../../guest/host';
import { pageElement, standIn } from './page';

export class Picture {
  width = 1;
  height = 1;
  readonly mask = nothing;
  readonly filter = nothing;

  resize(width: number, height: number): void {
    this.width = width || height;
    this.height = height || width;
  }
}

export function silence(): object {
  skip('Sound');
  return standIn({ isPlaying: () => false, isLooping: () => false, isLoaded: () => true });
}

function loader(what: string, make: () => object): (file: string, loaded?: unknown) => object {
  return (file, loaded) => {
    skip(`The ${what} "${file}"`);
    const thing = make();
    if (typeof loaded === 'function') setTimeout(loaded, 0, thing);
    return thing;
  };
}

/** A control that the sketch only shows can be left out. One that it reads cannot. */
function control(name: string): () => object {
  const read = (): never => unsupported(`Reading a control made by ${name}()`);
  return () => Object.assign(pageElement(), { value: read, checked: read, color: read });
}

const ELEMENTS =
  'createButton createDiv createP createSpan createA createImg createElement createSlider createCheckbox createSelect createRadio createInput createColorPicker select';

export const mediaFunctions = {
  ...Object.fromEntries(ELEMENTS.split(' ').map((name) => [name, control(name)])),
  loadImage: loader('picture', () => new Picture()),
  loadFont: loader('font', () => ({})),
  loadSound: loader('sound', () => standIn({ isPlaying: () => false, isLoaded: () => true })),
  createAudio: silence,
  getAudioContext: silence,
  userStartAudio: silence,
  soundFormats: nothing,
  outputVolume: nothing,
  masterVolume: nothing,
  saveCanvas: () => skip('Saving a file'),
  removeElements: nothing,
  describe: nothing,
  describeElement: nothing,
  noCanvas: nothing,
  fullscreen: () => false,
  pixelDensity: () => 1,
  displayDensity: () => 1,
  drawingContext: standIn(),
};

export const SOUND_CLASSES =
  'Oscillator SinOsc TriOsc SawOsc SqrOsc Envelope Env Noise MonoSynth PolySynth SoundFile Reverb Delay'.split(
    ' ',
  );
