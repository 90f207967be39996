import { holdOnly, tap, type Input } from '../core/input';
import { PaddleAim, type Skill } from '../core/paddleAim';
import { Random } from '../core/random';
import type { InputSource } from '../core/session';
import { BALL_RADIUS, COURT_HEIGHT } from './court';
import type { WrappedPong } from './wrapped';

export type Side = 'playerOne' | 'playerTwo';

const FRAMES_BEFORE_SERVING = 75;

/** Plays one side by pressing its keys, and presses `c` after its own miss. */
export class PongComputer implements InputSource<WrappedPong> {
  private readonly aim: PaddleAim;
  private framesWaited = 0;

  constructor(
    private readonly side: Side,
    skill: Skill,
    seed: number,
  ) {
    this.aim = new PaddleAim(skill, new Random(seed));
  }

  inputs(game: WrappedPong, held: ReadonlySet<string>): Input[] {
    const player = game[this.side];
    const { paddle, keys } = player;
    const direction = this.aim.direction({
      ball: game.phase === 'rally' ? game.ball : undefined,
      meetX: paddle.faceX + paddle.facing * BALL_RADIUS,
      topY: BALL_RADIUS,
      bottomY: COURT_HEIGHT - BALL_RADIUS,
      paddleCentreY: paddle.centreY,
      paddleSpeed: game.settings.paddleSpeed,
    });
    const wanted = direction === 0 ? [] : [direction < 0 ? keys.up : keys.down];
    const steering = holdOnly(wanted, [keys.up, keys.down], held);

    const mustServe = game.phase === 'missed' && game.missedBy === player;
    this.framesWaited = mustServe ? this.framesWaited + 1 : 0;
    return this.framesWaited > FRAMES_BEFORE_SERVING ? [...steering, ...tap('c')] : steering;
  }

  claims(input: Input, game: WrappedPong): boolean {
    const { up, down } = game[this.side].keys;
    return 'key' in input && [up, down].includes(input.key.toLowerCase());
  }
}
