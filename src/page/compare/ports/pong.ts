// Runs in the sandbox, as a student's sketch does: the port, on the match that the page is playing.
import p5 from 'p5';
import { pongSketch } from '../../../../sketch/pong';
import type { Input } from '../../../games/core/input';
import { Random } from '../../../games/core/random';
import { DEFAULT_SETTINGS, type PongSettings } from '../../../games/pong/settings';
import { WrappedPong } from '../../../games/pong/wrapped';

const game = new WrappedPong(new Random(0), DEFAULT_SETTINGS);
new p5((p) => pongSketch(p, game));

export function beginMatch({ seed, settings }: { seed: number; settings: PongSettings }): void {
  Object.assign(game, new WrappedPong(new Random(seed), settings));
}

export function obey(command: Input): void {
  game.handle(command);
}
