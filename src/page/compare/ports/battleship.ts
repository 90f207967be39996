// Runs in the sandbox, as a student's sketch does: the port, on the match that the page is playing.
import p5 from 'p5';
import { battleshipSketch } from '../../../../sketch/battleship';
import { WrappedAssignment } from '../../../games/battleship/assignment/wrapped';
import type { Input } from '../../../games/core/input';
import { Random } from '../../../games/core/random';

const game = new WrappedAssignment(new Random(0));
new p5((p) => battleshipSketch(p, game));

export function beginMatch({ seed }: { seed: number }): void {
  Object.assign(game, new WrappedAssignment(new Random(seed)));
}

export function obey(command: Input): void {
  game.handle(command);
}
