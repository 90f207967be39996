import type { EventKind } from '../games/core/game';
import { setPressed, toggle } from './ui/controls';
import * as v from 'valibot';
import { readStored, setAside, writeStored } from './ui/storage';

const NAME = 'preferences';
const VERSION = 1;
const SCHEMA = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ version: v.literal(VERSION), sound: v.boolean() }),
);

interface Preferences {
  sound: boolean;
}

function loadPreferences(): Preferences {
  const stored = v.safeParse(SCHEMA, readStored(NAME));
  return { sound: stored.success && stored.output.sound };
}

function savePreferences(preferences: Preferences): void {
  const before = readStored(NAME);
  if (before === null || v.safeParse(SCHEMA, before).success || setAside(NAME)) {
    writeStored(NAME, JSON.stringify({ version: VERSION, ...preferences }));
  }
}

interface Tune {
  wave: OscillatorType;
  hertz: number[];
  secondsEach: number;
}

const TUNES: Record<EventKind, Tune> = {
  start: { wave: 'square', hertz: [392, 587], secondsEach: 0.06 },
  turn: { wave: 'triangle', hertz: [523], secondsEach: 0.08 },
  shot: { wave: 'sawtooth', hertz: [1047, 784], secondsEach: 0.02 },
  bounce: { wave: 'square', hertz: [233], secondsEach: 0.04 },
  hit: { wave: 'square', hertz: [466], secondsEach: 0.07 },
  miss: { wave: 'sawtooth', hertz: [196, 147, 110], secondsEach: 0.09 },
  ending: { wave: 'triangle', hertz: [523, 659, 784, 1047], secondsEach: 0.14 },
};
const VOLUME = 0.08;
const SILENCE = 0.001;

/** Short synthesised effects, off until they are switched on. */
export class Sound {
  readonly button = toggle('Sound', (on) => {
    this.on = on;
    savePreferences({ sound: on });
    this.play('turn');
  });
  private on = loadPreferences().sound;
  private audio?: AudioContext;

  constructor() {
    setPressed(this.button, this.on);
  }

  play(kind: EventKind): void {
    // A browser allows no sound, and logs a warning, until the page has been used.
    if (!this.on || navigator.userActivation?.hasBeenActive === false) return;
    const audio = (this.audio ??= new AudioContext());
    if (audio.state !== 'running') void audio.resume();

    const { wave, hertz, secondsEach } = TUNES[kind];
    const start = audio.currentTime;
    const end = start + hertz.length * secondsEach;
    const tone = new OscillatorNode(audio, { type: wave });
    const fade = new GainNode(audio, { gain: VOLUME });
    hertz.forEach((pitch, note) =>
      tone.frequency.setValueAtTime(pitch, start + note * secondsEach),
    );
    fade.gain.setValueAtTime(VOLUME, end - secondsEach / 2);
    fade.gain.exponentialRampToValueAtTime(SILENCE, end);
    tone.connect(fade).connect(audio.destination);
    tone.start(start);
    tone.stop(end);
  }
}
