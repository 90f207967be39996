import { memoize, range } from 'es-toolkit';
import { cannotTell, fail, type Evidence, type Seen, type Sketch } from '../../checks';
import { Game } from './playing/game';
import { findLives } from './playing/lives';
import { playMatch } from './playing/match';
import { controlsOf, findPaddles, presserFor } from './playing/paddles';
import { findStart, PATIENCE, REST } from './playing/start';
import { ballLikesIn, likeliestFlyer, ROUNDING, STEADY_FRAMES } from './seeing/ball';
import { bySide, sizeGap, type Cast } from './seeing/court';
import type { Rules } from './settings';
import { eitherCase } from './words';

/** In seconds: how long a screen is given to settle before it is judged. */
export const SETTLING = 2;

/** Does the work when it is first asked for. Unlike es-toolkit's `once`, it throws every time. */
const once = <T>(work: () => T): (() => T) => memoize(work);

/** What the rows learn of one sketch. Each thing is found out when it is first asked for. */
export class Pong {
  constructor(
    readonly sketch: Sketch,
    readonly rules: Rules,
  ) {}

  readonly start = once(() => findStart(this.sketch.fork(), this.rules));

  readonly cast = once((): Cast => {
    const ball = this.start()?.ball;
    return { ball, ...findPaddles(this.launch(this.sketch.fork(), { ball }), this.rules) };
  });

  /** The game at its first frame. */
  readonly opening = once(() => new Game(this.sketch.fork(), this.cast()));

  /** The game with no key pressed, once its picture has settled. */
  readonly idle = once(() => {
    const game = this.opening().fork();
    game.setsOff(game.seconds(REST));
    return game;
  });

  /** The game as its first ball gets under way. */
  readonly rally = once(() => this.launch(this.sketch.fork(), this.cast()));
  readonly presser = once(() => presserFor(this.rally()));
  readonly players = once(() => bySide((side) => controlsOf(side, this.presser(), this.rules)));
  readonly rounds = once(() => playMatch(this.served(), this.players(), this.rules));
  readonly lives = once(() => findLives(this.rounds(), this.opening().picture));

  /** The game as its first ball gets under way after a reset, if the reset stopped the last one. */
  readonly restarted = once(() => {
    const game = this.served().fork().tap(this.rules.keys.reset);
    game.land();
    return !game.launches(game.seconds(1 / 4)) && this.starts(game) ? game.play(4) : undefined;
  });

  /** First serves with other random numbers. A sketch with a countdown gets fewer. */
  readonly firstServes = once(() => {
    const count = Math.min(Math.ceil(600 / this.served().now.frame), 12);
    return range(count)
      .map((index) => this.launch(this.sketch.restart(this.otherSeed(index)), this.cast()).play(4))
      .filter(({ isFlying }) => isFlying);
  });

  otherSeed(index: number): number {
    return (this.sketch.seed * (index + 2) ** 3 * 7919) % 1_000_003;
  }

  /** The first rally. With no ball in play, it leaves the row to a person. */
  served(): Game {
    const game = this.rally();
    if (game.crash) throw game.crash;
    if (game.isFlying) return game;
    cannotTell(
      `No ball was seen to fly after ${eitherCase(this.rules.keys.start)}.`,
      game.evidence(),
    );
  }

  /** One try at something. `wrong` is what was seen instead, if anything. */
  check(expected: string, wrong: string | undefined | false, evidence: () => Evidence): void {
    this.sketch.trial(expected, () => wrong && fail(wrong, evidence()));
  }

  /** A remark that costs nothing, unless it breaks the handout and grading is strict. */
  note(isTrue: unknown, text: string, breaksHandout = true): void {
    if (isTrue) this.sketch.note(text, { breaksHandout });
  }

  /** Starts the game in the way that works for this sketch, and says whether the ball flew. */
  starts(game: Game): boolean {
    (this.start()?.way ?? (() => game.tap(this.rules.keys.start)))(game);
    return game.launches(game.cast.ball ? game.seconds(PATIENCE + 1) : 0);
  }

  /** Before a key is blamed for a ball at rest: makes sure that none flew unfollowed. */
  insistOnRest(game: Game, key: string): void {
    const { ball } = game.cast;
    if (!ball || game.crash) return;
    const watched = game
      .fork()
      .tap(key)
      .play(2 * STEADY_FRAMES);
    const isAlike = (shape: Seen): boolean =>
      sizeGap(shape, ball) < 1 &&
      shape.x > 0 &&
      shape.x < this.sketch.width &&
      watched.picture.shows(shape);
    const frames = range(STEADY_FRAMES).map(() =>
      ballLikesIn(watched.play().picture, ball).filter(isAlike),
    );
    const flyer = likeliestFlyer(frames, ball, this.rules);
    if (flyer && Math.abs(Math.abs(flyer.step.x) - this.rules.speeds.x) < ROUNDING) {
      cannotTell(
        'Something like the ball was flying, but the grader could not follow it.',
        watched.evidence(flyer.shape),
      );
    }
  }

  private launch(sketch: Sketch, cast: Cast): Game {
    const game = new Game(sketch, cast);
    this.starts(game);
    return game;
  }
}

/** Words for a crash that the row's own test brought about. Our own gap goes to a person instead. */
export function crashIn({ crash }: Game): string | undefined {
  if (crash && !crash.isStudents) throw crash;
  return crash && `The sketch stopped running: ${crash.message}`;
}
