import type { Game, GameEvent } from '../core/game';
import { HeldKeys } from '../core/heldKeys';
import type { Input } from '../core/input';
import type { Random } from '../core/random';
import { Ball, randomYVelocity } from './ball';
import { BALL_RADIUS, COURT_HEIGHT, COURT_WIDTH, LEFTWARD, RIGHTWARD, type Heading } from './court';
import { Paddle } from './paddle';
import { PLAYER_ONE_KEYS, PLAYER_TWO_KEYS, type PaddleKeys, type Player } from './player';
import { withSetting, type PongSettings } from './settings';
import { Trail } from './trail';

/** `ready` waits for `t`, `missed` waits for `c`, and `over` waits for `n`. */
export type Phase = 'ready' | 'rally' | 'missed' | 'over';

export class PongGame implements Game {
  readonly events: GameEvent[] = [];
  readonly held = new HeldKeys();
  /** Processing's `key`: the one that was last pressed or released. */
  key = '';

  // reset() gives each of these its first value.
  phase!: Phase;
  playerOne!: Player;
  playerTwo!: Player;
  ball!: Ball;
  trail!: Trail;
  framesSinceGameOver!: number;

  constructor(
    public settings: PongSettings,
    private readonly random: Random,
  ) {
    this.reset();
  }

  /** After a miss, the player whose side the ball left by. */
  get missedBy(): Player {
    return this.ball.x < COURT_WIDTH / 2 ? this.playerOne : this.playerTwo;
  }

  /** At Game Over, the player who has lives left. */
  get winner(): Player {
    return this.playerOne.lives > 0 ? this.playerOne : this.playerTwo;
  }

  handle(input: Input): void {
    if (input.type === 'keyDown') this.keyPressed(input.key.toLowerCase());
    if (input.type === 'keyUp') this.keyReleased(input.key.toLowerCase());
    if (input.type === 'command') this.tryValue(input.name, input.value);
  }

  step(): void {
    if (this.phase === 'over') {
      this.framesSinceGameOver++;
    } else {
      this.movePaddle(this.playerOne);
      this.movePaddle(this.playerTwo);
      if (this.phase === 'rally') this.moveBall();
      this.trail.record(this.ball);
    }
    this.held.endFrame();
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

  private keyPressed(key: string): void {
    this.key = key;
    this.held.press(key);
    if (key === 't' && this.phase === 'ready') this.startRally();
    if (key === 'c' && this.phase === 'missed') this.serve();
    if (key === 'n') {
      this.reset();
      this.events.push({ kind: 'turn', message: 'New game. Press T to start.' });
    }
  }

  private keyReleased(key: string): void {
    this.key = key;
    this.held.release(key);
  }

  private reset(): void {
    this.playerOne = this.newPlayer('Player One', PLAYER_ONE_KEYS, RIGHTWARD);
    this.playerTwo = this.newPlayer('Player Two', PLAYER_TWO_KEYS, LEFTWARD);
    const heading = this.random.coinFlip() ? LEFTWARD : RIGHTWARD;
    this.placeBall(COURT_WIDTH / 2, COURT_HEIGHT / 2, heading);
    this.framesSinceGameOver = 0;
    this.phase = 'ready';
  }

  private newPlayer(name: string, keys: PaddleKeys, facing: Heading): Player {
    const { lives, paddleHeight } = this.settings;
    return { name, keys, lives, paddle: new Paddle(facing, paddleHeight) };
  }

  private placeBall(x: number, y: number, heading: Heading): void {
    this.ball = new Ball(x, y, heading * this.settings.ballSpeed, randomYVelocity(this.random));
    this.trail = new Trail(this.settings.trailLength, this.ball);
  }

  private startRally(): void {
    this.phase = 'rally';
    this.events.push({ kind: 'start', message: 'The ball is in play.' });
  }

  private serve(): void {
    const { paddle } = this.missedBy;
    this.placeBall(paddle.faceX + paddle.facing * BALL_RADIUS, paddle.centreY, paddle.facing);
    this.startRally();
  }

  private movePaddle({ paddle, keys }: Player): void {
    // Held keys are the right way. `singleKey` is the demo's switch that shows the wrong one.
    const direction = this.settings.singleKey
      ? this.directionBySingleKey(keys)
      : this.held.direction(keys.up, keys.down);
    paddle.move(direction * this.settings.paddleSpeed);
  }

  /** What `if (keyPressed && key == 'w')` does in Processing: only the latest key is seen. */
  private directionBySingleKey(keys: PaddleKeys): number {
    if (!this.held.anyDown) return 0;
    return Number(this.key === keys.down) - Number(this.key === keys.up);
  }

  private moveBall(): void {
    const { ball } = this;
    ball.move();
    if (ball.bounceOffWalls()) this.events.push({ kind: 'bounce' });
    if (ball.bounceOff(this.playerOne.paddle) || ball.bounceOff(this.playerTwo.paddle)) {
      this.events.push({ kind: 'hit' });
    }
    if (ball.isOut) this.loseLife(this.missedBy);
  }

  private loseLife(player: Player): void {
    player.lives--;
    if (player.lives > 0) {
      this.phase = 'missed';
      const message = `${player.name} missed. Lives left: ${player.lives}. Press C to continue.`;
      this.events.push({ kind: 'miss', message });
    } else {
      this.phase = 'over';
      this.events.push({ kind: 'ending', message: `Game Over. ${this.winner.name} wins!` });
    }
  }

  /** For the demo's sliders: changes one setting in the middle of a match. */
  private tryValue(name: string, value: unknown): void {
    const changed = withSetting(this.settings, name, value);
    if (!changed) return;
    const before = this.settings;
    this.settings = changed;

    const { lives, paddleHeight, ballSpeed, trailLength } = this.settings;
    for (const player of [this.playerOne, this.playerTwo]) {
      player.paddle.resize(paddleHeight);
      if (lives !== before.lives && this.phase !== 'over') player.lives = lives;
    }
    this.ball.xVelocity = Math.sign(this.ball.xVelocity) * ballSpeed;
    if (trailLength !== before.trailLength) this.trail = new Trail(trailLength, this.ball);
  }
}
