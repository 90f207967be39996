import { holdOnly, keyDown, keysToward, keyUp, tap, type Input } from '../../../games/core/input';
import { Match } from '../../../games/core/match';
import { foldBetween } from '../../../games/core/paddleAim';
import { Session } from '../../../games/core/session';
import { BALL_RADIUS, COURT_HEIGHT } from '../../../games/pong/court';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { pong } from '../../../games/pong/rules';

const SEED = 42;
const PAUSE_FRAMES = 75;
/** A script that waits longer than this for something is wrong, or the rules are. */
const LONGEST_WAIT = 1000;

export interface Caption {
  frame: number;
  text: string;
  /** Which of the scene's pieces of code to turn to. */
  quote?: number;
}

/** Records a scene by playing the real game, so that a scene cannot disagree with the rules. */
export class Director {
  readonly match = new Match(pong, SEED);
  readonly captions: Caption[] = [];
  private readonly session = new Session(this.match);
  private plan: 'meet' | 'dodge' | undefined;

  constructor() {
    this.session.sources.add({ inputs: (game, held) => this.steer(game, held) });
  }

  say(text: string, quote?: number): this {
    this.captions.push({ frame: this.match.frame, text, quote });
    return this;
  }

  wait(frames = PAUSE_FRAMES): this {
    for (let frame = 0; frame < frames; frame++) this.session.step();
    return this;
  }

  send(...inputs: Input[]): this {
    for (const input of inputs) this.session.send(input);
    return this.wait(1);
  }

  press(key: string): this {
    return this.send(...tap(key));
  }

  hold(key: string, frames: number): this {
    this.session.send(keyDown(key));
    this.wait(frames);
    this.session.send(keyUp(key));
    return this.wait(1);
  }

  /** Plays on, with the paddles meeting the ball, until it bounces off a wall or a paddle. */
  until(kind: 'bounce' | 'hit'): this {
    return this.playUntil('meet', (game) => game.events.some((event) => event.kind === kind));
  }

  miss(): this {
    return this.playUntil('dodge', (game) => game.phase !== 'rally');
  }

  private playUntil(plan: 'meet' | 'dodge', isDone: (game: WrappedPong) => boolean): this {
    this.plan = plan;
    for (let frame = 0; frame < LONGEST_WAIT; frame++) {
      this.session.step();
      if (isDone(this.match.game)) break;
    }
    this.plan = undefined;
    this.session.releaseKeys();
    return this;
  }

  private steer(game: WrappedPong, held: ReadonlySet<string>): Input[] {
    if (!this.plan) return [];
    const { ball } = game;
    const { paddle, keys } = ball.xVelocity < 0 ? game.playerOne : game.playerTwo;
    const framesAway = Math.abs((paddle.faceX - ball.x) / ball.xVelocity);
    const straightY = ball.y + ball.yVelocity * framesAway;
    const arrivalY = foldBetween(straightY, BALL_RADIUS, COURT_HEIGHT - BALL_RADIUS);
    const awayY = arrivalY + (arrivalY < COURT_HEIGHT / 2 ? 1 : -1) * 1.5 * paddle.height;
    const gap = (this.plan === 'meet' ? arrivalY : awayY) - paddle.centreY;
    const wanted = keysToward(gap, game.settings.paddleSpeed, keys.up, keys.down);
    return holdOnly(wanted, [...new Set([...held, ...wanted])], held);
  }
}
