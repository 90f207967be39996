import { Session } from '../../../src/games/core/session';
import { wordPongSketch } from '../../../sketch/wordPong/sketch';

// The build makes a data URL of the picture, which jest cannot import.
jest.mock('../../../sketch/wordPong/arena.svg', () => 'data:image/svg+xml,');
jest.mock('../../../sketch/wordPong/backdrop', () => ({
  Backdrop: class {
    draw = (_, drawAnew) => drawAnew();
  },
}));

/** Runs the real sketch for one frame, on a p5 that only notes the calls made to it. */
export function drawn(match) {
  const calls = [];
  const answers = { loadImage: {}, textWidth: 1 };
  const note = (name, ...values) => (calls.push([name, ...values]), answers[name]);
  const p = new Proxy({}, { get: (known, name) => known[name] ?? note.bind(null, name) });
  const valuesOf = (wanted) => calls.filter(([name]) => name === wanted).map((call) => call[1]);

  const view = { ownPicture: { get: () => undefined }, prefersReducedMotion: () => false };
  wordPongSketch(p, Object.assign(new Session(match), { paused: true }), view);
  p.preload();
  const loaded = valuesOf('loadImage');
  p.setup();
  p.draw();
  return { calls, loaded, texts: valuesOf('text') };
}
