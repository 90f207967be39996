import { Match } from '../../games/core/match';
import { Session } from '../../games/core/session';
import type { Playable } from '../../runner/drawing/playable';
import { Recorder } from '../../runner/drawing/recorder';
import { pong } from '../../games/pong/rules';
import type { PongSettings } from '../../games/pong/settings';
import { standInFor } from '../stage/standIn';
import { pongSketch } from '../../../sketch/pong';
import { recordingP5 } from './recordingP5';

function outsideSandbox(): never {
  throw new Error('Only a run in the sandbox can do this.');
}

/** The real `pong.ts`, driven through its callbacks, so that it is judged like any student's sketch. */
export function pongPlayable(settings?: PongSettings): Playable {
  return {
    language: 'p5',
    runsOn: 'p5 1',
    keysRepeat: false,
    start(seed) {
      const recorder = new Recorder('p5');
      const p = recordingP5(recorder);
      const session = new Session(new Match(pong, seed, settings));
      pongSketch(p, standInFor(p, session));
      p.setup();
      return {
        send(input) {
          if (input.type === 'keyDown') Object.assign(p, { key: input.key }).keyPressed();
          else if (input.type === 'keyUp') p.keyReleased(input);
          else session.send(input);
        },
        frame() {
          recorder.resetMatrix();
          p.draw();
          return recorder.take();
        },
        frameRate: 60,
        canvas: outsideSandbox,
        fork: outsideSandbox,
        reach: outsideSandbox,
        stop() {},
      };
    },
  };
}
