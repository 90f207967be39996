import { command, type Input } from '../../core/input';
import { Random } from '../../core/random';
import type { InputSource } from '../../core/session';
import type { WrappedAssignment } from '../assignment/wrapped';
import { nameOf } from './board';
import type { FleetGame } from './game';
import { STRATEGIES } from './strategies';

/** Long enough to see your own shot land before the answer comes. */
export const THINKING_FRAMES = 30;

/** Takes the computer's turns. Its strategy is handed the chart, and never the game. */
export class Opponent implements InputSource<FleetGame | WrappedAssignment> {
  private readonly random: Random;

  constructor(seed: number) {
    this.random = new Random(seed);
  }

  inputs(game: FleetGame | WrappedAssignment): Input[] {
    if (game.mode !== 'fleet' || game.phase !== 'computerTurn') return [];
    if (game.theirs.framesSinceShot < THINKING_FRAMES) return [];
    const square = STRATEGIES[game.opponent](game.yours.chart, this.random);
    return [command('computerFire', nameOf(square))];
  }

  claims(input: Input): boolean {
    return input.type === 'command' && input.name === 'computerFire';
  }
}
