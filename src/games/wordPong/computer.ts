import { command, holdOnly, tap, type Input } from '../core/input';
import { PaddleAim, type Skill } from '../core/paddleAim';
import { Random } from '../core/random';
import type { InputSource } from '../core/session';
import type { Side } from './arena';
import { BOTTOM_LIMIT, STARTING_SPEED, TOP_LIMIT } from './ball';
import type { WordPongGame } from './game';
import { chooseGuess } from './guesser';
import { letterOfKey } from './letters';
import { PADDLE_SPEED } from './paddle';
import { PADDLE_KEYS } from './player';

export const LEAST_THINKING_FRAMES = 70;
export const MOST_THINKING_FRAMES = 130;
export const FRAMES_BEFORE_STARTING = 150;

/** How many pixels off a player may be for each unit of speed that the ball has gained. */
const FLUSTER: Record<Skill, number> = { easy: 24, medium: 19, hard: 15 };

/** Plays one side as a person would: it reads the screen, thinks, and presses keys. */
export class WordPongComputer implements InputSource<WordPongGame> {
  private readonly random: Random;
  private readonly aim: PaddleAim;
  /** How much longer it will think, once it has begun to. */
  private thinkingFrames?: number;
  /** From −1 to 1: which way, and how badly, speed will put it off the next ball. */
  private lean = 0;

  constructor(
    private readonly side: Side,
    private readonly skill: Skill,
    seed: number,
    /** It leaves Space to a person, unless no person is playing. */
    private readonly nobodyIsPlaying: () => boolean,
  ) {
    this.random = new Random(seed);
    this.aim = new PaddleAim(skill, this.random);
  }

  inputs(game: WordPongGame, held: ReadonlySet<string>): Input[] {
    const mustStart = game.phase === 'ready' && game.framesInPhase >= FRAMES_BEFORE_STARTING;
    if (mustStart && this.nobodyIsPlaying()) return tap(' ');
    return [...this.steer(game, held), ...this.think(game)];
  }

  /** Releases are never claimed: a person's wrong letter comes up after the turn has passed. */
  claims(input: Input, game: WordPongGame): boolean {
    if (input.type === 'command') return input.name === 'guess' && this.hasTurn(game);
    if (input.type !== 'keyDown') return false;
    const letter = letterOfKey(input.key);
    if (letter && game.phase === 'guessing') return this.hasTurn(game);
    return Object.values(PADDLE_KEYS[this.side]).includes(letter ?? input.key);
  }

  private hasTurn(game: WordPongGame): boolean {
    return game.phase === 'guessing' && game.turn === this.side;
  }

  private think(game: WordPongGame): Input[] {
    if (!this.hasTurn(game)) {
      this.thinkingFrames = undefined;
      return [];
    }
    this.thinkingFrames ??= this.random.between(LEAST_THINKING_FRAMES, MOST_THINKING_FRAMES);
    if (--this.thinkingFrames > 0) return [];
    this.thinkingFrames = undefined;

    const { shown, guesses } = game.puzzle;
    const tried = guesses.map(({ text }) => text);
    const guess = chooseGuess({ shown, tried }, this.skill, this.random);
    return guess.length === 1 ? tap(guess) : [command('guess', guess)];
  }

  private steer(game: WordPongGame, held: ReadonlySet<string>): Input[] {
    const { paddle } = game[this.side];
    const { up, down } = PADDLE_KEYS[this.side];
    const isComing = game.phase === 'rally' && game.ball.headingFor === this.side;
    if (!isComing) this.lean = this.random.between(-1, 1);
    // Without this, a good player with a long paddle would never miss.
    const fluster = this.lean * FLUSTER[this.skill] * (game.ball.speed - STARTING_SPEED);
    const direction = this.aim.direction({
      ball: isComing ? game.ball : undefined,
      meetX: paddle.meetX,
      topY: TOP_LIMIT,
      bottomY: BOTTOM_LIMIT,
      paddleCentreY: paddle.centreY + fluster,
      paddleSpeed: PADDLE_SPEED,
    });
    const wanted = direction === 0 ? [] : [direction < 0 ? up : down];
    return holdOnly(wanted, [up, down], held);
  }
}
