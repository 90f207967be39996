// The Sound and Minim libraries. A sketch may play sound with them, which is skipped with a notice.
import type { Entry } from './entry';

/** Every way of making a sound has the same members here, and none of them does anything. */
const SILENT = `
    new(Object); new(PApplet, int); new(PApplet, String); new(PApplet, String, boolean)
    void play|loop|stop|pause|cue|jump|amp|rate|pan|freq|add|set|width|volume(float...) = nothing
    void rewind|trigger|close|mute|unmute|setGain|setVolume|setPan|setBalance|skip(float...) = nothing
    void setLoopPoints|shiftGain|shiftVolume|removeFromCache|playFor|attack|room|damp|wet|time|feedback|res(float...) = nothing
    void process(Object, float...) = nothing; void play(Object, float*4) = nothing; boolean isPlaying|isLooping|isMuted() = no
    float duration|percent|getGain|getVolume() = zero; int length|position|frames|channels|sampleRate|loopCount() = zero
    AudioPlayer loadFile(String) = another; AudioPlayer loadFile(String, int) = another
    AudioSample loadSample(String) = another; AudioSample loadSample(String, int) = another
    AudioSnippet loadSnippet(String) = another
    AudioInput getLineIn(float...) = another; AudioOutput getLineOut(float...) = another
    void start|playNote|pauseNotes|resumeNotes|setTempo(float...) = nothing; void playNote(String) = nothing
    void input(Object) = nothing; AudioBuffer left|right|mix = buffer; int bufferSize() = size`;

/** These listen, and hear nothing. Both libraries have an FFT, so this one has the members of both. */
const LISTENERS = {
  Amplitude: 'float analyze() = zero',
  AudioBuffer: 'float level() = zero; float get(int) = zero; int size(); float[] toArray()',
  BeatDetect: `new(); new(int, float); void detect(AudioBuffer) = nothing; void setSensitivity(int) = nothing
    boolean isOnset|isKick|isSnare|isHat() = no`,
  BeatDetector: 'boolean isBeat() = no; void sensitivity(int) = nothing',
  FFT: `new(int, float); float[] spectrum = levels; float[] analyze() = zeros; float[] analyze(float[]) = zeros
    void forward(AudioBuffer) = nothing; int specSize(); float getBand|getFreq(float) = zero`,
  Waveform: 'float[] data = levels; float[] analyze() = zeros; float[] analyze(float[]) = zeros',
};

const PLAYERS = `Sound SoundFile SinOsc SawOsc SqrOsc TriOsc Pulse WhiteNoise PinkNoise BrownNoise Env Reverb Delay
  LowPass HighPass BandPass AudioIn Minim AudioPlayer AudioSample AudioSnippet AudioInput AudioOutput`;

export const SOUND: Record<string, Entry> = Object.fromEntries([
  ...PLAYERS.split(/\s+/).map((name) => [name, { has: SILENT }]),
  ...Object.entries(LISTENERS).map(([name, own]) => [name, { has: `${SILENT}\n${own}` }]),
]);

export const SOUND_CLASSES = Object.keys(SOUND);
