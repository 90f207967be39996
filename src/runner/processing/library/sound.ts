// The Sound and Minim libraries. A sketch may play sound with them, which is skipped with a notice.
import type { Entry } from './entry';

/** Every way of making a sound has the same members here, and none of them does anything. */
const SILENT: Entry = {
  has: `
    new(Object); new(PApplet, String); new(PApplet, String, boolean)
    void play|loop|stop|pause|cue|jump|amp|rate|pan|freq|add|set|width|volume(float...) = nothing
    void rewind|trigger|close|mute|unmute|setGain|setVolume|setPan|setBalance|skip(float...) = nothing
    void setLoopPoints|shiftGain|shiftVolume|removeFromCache|playFor|attack|room|damp|wet|time|feedback|res(float...) = nothing
    void process(Object, float...) = nothing; void play(Object, float*4) = nothing; boolean isPlaying|isLooping|isMuted() = no
    float duration|percent|getGain|getVolume() = zero; int length|position|frames|channels|sampleRate|loopCount() = zero
    AudioPlayer loadFile(String) = another; AudioPlayer loadFile(String, int) = another
    AudioSample loadSample(String) = another; AudioSample loadSample(String, int) = another
    AudioSnippet loadSnippet(String) = another`,
};

export const SOUND_CLASSES =
  'Sound SoundFile SinOsc SawOsc SqrOsc TriOsc Pulse WhiteNoise PinkNoise BrownNoise Env Reverb Delay LowPass HighPass BandPass Minim AudioPlayer AudioSample AudioSnippet'.split(
    ' ',
  );

export const SOUND = Object.fromEntries(SOUND_CLASSES.map((name) => [name, SILENT]));
