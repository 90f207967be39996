// Pong's rules. Nothing here draws: `sketch/pong.ts` does that.
import { coinFlip, type Chance } from '../core/chance';
import { HeldKeys } from '../core/heldKeys';
import { BALL_RADIUS, COURT_HEIGHT, COURT_WIDTH, LEFTWARD, RIGHTWARD } from './court';
import { Ball, Paddle, Trail, type Heading } from './court';

export const HANDOUT_SETTINGS = {
  lives: 3,
  paddleHeight: 100,
  paddleSpeed: 8,
  ballSpeed: 4,
  trailLength: 20,
};
const MIN_Y_SPEED = 3;
const MAX_Y_SPEED = 10;

export interface Player {
  readonly name: string;
  readonly keys: { up: string; down: string };
  readonly paddle: Paddle;
  lives: number;
}

export class PongGame {
  readonly held = new HeldKeys();

  // The ! promises TypeScript that these get a value, which they do in reset().
  phase!: 'ready' | 'rally' | 'missed' | 'over';
  playerOne!: Player;
  playerTwo!: Player;
  ball!: Ball;
  trail!: Trail;
  framesSinceGameOver!: number;

  constructor(
    private readonly chance: Chance,
    public settings = HANDOUT_SETTINGS,
  ) {
    this.reset();
  }

  keyPressed(key: string): void {
    const letter = key.toLowerCase();
    this.held.press(letter);
    if (letter === 't' && this.phase === 'ready') this.phase = 'rally';
    if (letter === 'c' && this.phase === 'missed') this.serve();
    if (letter === 'n') this.reset();
  }

  keyReleased(key: string): void {
    this.held.release(key);
  }

  /** Plays one frame. */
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

  /** Up and down together cancel. */
  protected movePaddle(player: Player): void {
    let distance = 0;
    if (this.held.isDown(player.keys.up)) distance -= this.settings.paddleSpeed;
    if (this.held.isDown(player.keys.down)) distance += this.settings.paddleSpeed;
    player.paddle.move(distance);
  }

  protected moveBall(): void {
    this.ball.move();
    this.ball.bounceOffWalls();
    this.ball.bounceOff(this.playerOne.paddle);
    this.ball.bounceOff(this.playerTwo.paddle);
    if (this.ball.isOut) this.loseLife(this.missedBy);
  }

  private loseLife(player: Player): void {
    player.lives--;
    this.phase = player.lives > 0 ? 'missed' : 'over';
  }

  /** Serves from beside the paddle that missed, toward the other player. */
  private serve(): void {
    const paddle = this.missedBy.paddle;
    this.placeBall(paddle.faceX + paddle.facing * BALL_RADIUS, paddle.centreY, paddle.facing);
    this.phase = 'rally';
  }

  /** Puts everything as it is on a fresh run. */
  private reset(): void {
    this.playerOne = this.newPlayer('Player One', 'w', 's', RIGHTWARD);
    this.playerTwo = this.newPlayer('Player Two', 'i', 'k', LEFTWARD);
    this.placeBall(COURT_WIDTH / 2, COURT_HEIGHT / 2, coinFlip(this.chance) ? LEFTWARD : RIGHTWARD);
    this.framesSinceGameOver = 0;
    this.phase = 'ready';
  }

  private newPlayer(name: string, up: string, down: string, facing: Heading): Player {
    const paddle = new Paddle(facing, this.settings.paddleHeight);
    return { name, keys: { up, down }, paddle, lives: this.settings.lives };
  }

  /** Gives the ball a new velocity, and gathers its trail on it. */
  private placeBall(x: number, y: number, heading: Heading): void {
    const yVelocity = coinFlip(this.chance)
      ? this.chance.random(-MAX_Y_SPEED, -MIN_Y_SPEED)
      : this.chance.random(MIN_Y_SPEED, MAX_Y_SPEED);
    this.ball = new Ball(x, y, heading * this.settings.ballSpeed, yVelocity);
    this.trail = new Trail(this.settings.trailLength, this.ball);
  }

  /** After a miss, the player whose side the ball left by. */
  get missedBy(): Player {
    return this.ball.x < COURT_WIDTH / 2 ? this.playerOne : this.playerTwo;
  }

  /** At Game Over, the player who has lives left. */
  get winner(): Player {
    return this.playerOne.lives > 0 ? this.playerOne : this.playerTwo;
  }
}
