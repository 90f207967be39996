// p5.sound and Tone.js, in silence: nothing plays, and the microphone hears nothing.
import { nothing, skip } from '../../guest/host';
import { standIn } from './browser';
import { loader } from './files';

const SOUND_CLASSES = `
  Oscillator SinOsc TriOsc SawOsc SqrOsc Pulse Envelope Env Noise MonoSynth PolySynth SoundFile Reverb
  Delay Distortion Filter LowPass HighPass BandPass Gain Compressor EQ Convolver Panner3D Amplitude FFT
  AudioIn PeakDetect SoundRecorder SoundLoop Part Phrase Score`;
const BINS = 1024;
const A_NOTE = { number: 69, hertz: 440 };

function silence(): object {
  skip('Sound');
  const no = (): boolean => false;
  const zero = (): number => 0;
  const zeros = (bins?: number): number[] => new Array(bins || BINS).fill(0);
  return standIn({
    ...{ isPlaying: no, isLooping: no, isPaused: no, isLoaded: () => true, isDetected: false },
    ...{ duration: zero, currentTime: zero, getLevel: zero, getEnergy: zero, getCentroid: zero },
    ...{ analyze: zeros, waveform: zeros, getPeaks: zeros },
  });
}

/** `new` needs a plain function. */
export function Silent(): object {
  return silence();
}

export function tone(): object {
  skip('Sound');
  const ready = (): Promise<void> => Promise.resolve();
  return standIn({ start: ready, loaded: ready, now: () => 0 });
}

export const soundClasses = Object.fromEntries(
  SOUND_CLASSES.trim()
    .split(/\s+/)
    .map((name) => [name, Silent]),
);

export const soundFunctions = {
  loadSound: loader(silence),
  createAudio: silence,
  getAudioContext: silence,
  userStartAudio: silence,
  soundFormats: nothing,
  outputVolume: nothing,
  masterVolume: nothing,
  setBPM: nothing,
  saveSound: nothing,
  midiToFreq: (note: number) => A_NOTE.hertz * 2 ** ((note - A_NOTE.number) / 12),
  freqToMidi: (hertz: number) => Math.round(12 * Math.log2(hertz / A_NOTE.hertz)) + A_NOTE.number,
};
