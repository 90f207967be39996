import type { Chance } from '../core/chance';
import type { Game, GameEvent } from '../core/game';
import type { Input } from '../core/input';
import { BALL_RADIUS, COURT_HEIGHT, Trail } from './court';
import { PongGame, type Player } from './game';
import { mayBeTried, settingChangedBy, type PongSettings } from './settings';

/** Pong with what a match and the demo add: events, a checksum, tried values and key interference. */
export class WrappedPong extends PongGame implements Game {
  readonly events: GameEvent[] = [];
  /** Processing's `key`: the one that was last pressed or released. */
  key = '';
  /** Each player's misses in this game, which still count when the starting lives are changed. */
  private misses = [0, 0];

  constructor(
    chance: Chance,
    public override settings: PongSettings,
  ) {
    super(chance, settings);
  }

  handle(input: Input): void {
    if (input.type === 'keyDown') this.keyPressed(input.key);
    if (input.type === 'keyUp') this.keyReleased(input.key);
    if (input.type === 'command') this.tryValue(input.name, input.value);
  }

  /** The values that a replay's checksum is made from. */
  summary(): (number | string)[] {
    const { ball, playerOne, playerTwo } = this;
    return [
      this.phase,
      ...[ball.x, ball.y, ball.xVelocity, ball.yVelocity],
      ...[playerOne, playerTwo].flatMap(({ lives, paddle }) => [lives, paddle.y, paddle.height]),
    ];
  }

  override keyPressed(key: string): void {
    const before = this.phase;
    super.keyPressed(key);
    this.key = key.toLowerCase();
    if (this.key === 'n') {
      this.misses = [0, 0];
      this.events.push({ kind: 'turn', message: 'New game. Press T to start.' });
    } else if (this.phase !== before) {
      this.events.push({ kind: 'start', message: 'The ball is in play.' });
    }
  }

  override keyReleased(key: string): void {
    super.keyReleased(key);
    this.key = key.toLowerCase();
  }

  /** With `singleKey`, this does what `if (keyPressed && key == 'w')` does in Processing. */
  protected override movePaddle(player: Player): void {
    if (!this.settings.singleKey) return super.movePaddle(player);
    if (!this.held.anyDown) return;
    const direction = Number(this.key === player.keys.down) - Number(this.key === player.keys.up);
    player.paddle.move(direction * this.settings.paddleSpeed);
  }

  protected override moveBall(): void {
    const { ball, events } = this;
    const { xVelocity } = ball;
    super.moveBall();
    if (ball.y === BALL_RADIUS || ball.y === COURT_HEIGHT - BALL_RADIUS) {
      events.push({ kind: 'bounce' });
    }
    if (ball.xVelocity !== xVelocity) events.push({ kind: 'hit' });
    if (this.phase === 'missed') {
      this.misses[this.missedBy === this.playerOne ? 0 : 1]++;
      const { name, lives } = this.missedBy;
      const message = `${name} missed. Lives left: ${lives}. Press C to continue.`;
      events.push({ kind: 'miss', message });
    }
    if (this.phase === 'over') {
      events.push({ kind: 'ending', message: `Game Over. ${this.winner.name} wins!` });
    }
  }

  /** For the demo's sliders: changes one setting in the middle of a match. */
  private tryValue(commandName: string, value: unknown): void {
    const name = settingChangedBy(commandName);
    if (!mayBeTried(name, value)) return;
    const before = this.settings;
    this.settings = { ...before, [name]: value };

    const { lives, paddleHeight, ballSpeed, trailLength } = this.settings;
    const changesLives = lives !== before.lives && this.phase !== 'over';
    if (changesLives && commandName === 'lives') this.misses = [0, 0];
    [this.playerOne, this.playerTwo].forEach((player, side) => {
      player.paddle.resize(paddleHeight);
      if (changesLives) player.lives = Math.max(1, lives - this.misses[side]);
    });
    this.ball.xVelocity = Math.sign(this.ball.xVelocity) * ballSpeed;
    if (trailLength !== before.trailLength) this.trail = new Trail(trailLength, this.ball);
  }
}
