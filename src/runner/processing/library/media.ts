// Pictures, fonts and sound. A sketch may use them, and they are skipped with a notice.
import type { Entry } from './entry';

/** Every way of making a sound has the same members here, and none of them does anything. */
const SILENT: Entry = {
  has: `
    new(PApplet); new(PApplet, String); new(PApplet, String, boolean)
    void play|loop|stop|pause|cue|jump|amp|rate|pan|freq|add|set|width|volume(float...) = nothing
    void rewind|trigger|close|mute|unmute|setGain|setVolume|setPan|setBalance|skip(float...) = nothing
    void play(Object, float*4) = nothing; boolean isPlaying|isLooping|isMuted() = no
    float duration|percent|getGain|getVolume() = zero; int length|position|frames|channels() = zero
    AudioPlayer loadFile(String) = another; AudioPlayer loadFile(String, int) = another
    AudioSample loadSample(String) = another; AudioSample loadSample(String, int) = another
    AudioSnippet loadSnippet(String) = another`,
  lacks:
    'getLineIn getLineOut left right mix bufferSize sampleRate getMetaData shiftGain setLoopPoints read write playFor removeFromCache',
};

export const SOUND_CLASSES =
  'Sound SoundFile SinOsc SawOsc SqrOsc TriOsc Pulse WhiteNoise PinkNoise BrownNoise Env Minim AudioPlayer AudioSample AudioSnippet'.split(
    ' ',
  );

export const MEDIA: Record<string, Entry> = {
  PImage: {
    has: 'int width|height; void resize(int*2); PImage copy|get() = copy; void filter(int); void filter(int, float); void mask(PImage)',
    lacks: 'pixels loadPixels updatePixels get set copy blend save format',
  },
  PFont: {
    has: 'int getSize(); static String[] list()',
    lacks: 'getName getGlyph getShape width ascent descent',
  },
  ...Object.fromEntries(SOUND_CLASSES.map((name) => [name, SILENT])),
};
