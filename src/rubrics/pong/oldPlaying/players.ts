import { findBorders } from '../oldSeeing/borders';
import { SIDES, stepAt, type Side } from '../oldSeeing/sight';
import type { Controls } from './controls';
import type { Game, Miss } from './game';
import { Pilot, type Aim } from './pilot';
import { meetingsOf, newRally, playRally, type Rally } from './rally';
import { testReset, type ResetTest } from './resets';
import { awaitServe, OPENING_FRAMES, SETTLE } from './serving';
import type { Starter } from './starts';
import type { Trial } from './trial';
import { pressIdleKey, Umpire } from './umpire';

/** The middle of the face, and near each end of it. */
const SHARES_OF_PADDLE = [0.5, 0.25, 0.75];
const WAYS_TO_MISS = ['above', 'below'] as const;
/** Enough misses by one player to use up ten lives, and one more. */
const MOST_MISSES = 12;
/** A rally is given up when the ball will not be missed. */
const MOST_RETURNS = 8;
const TRIES_FOR_AN_ENDING = 3;
const MOST_EXTRA_RALLIES = 14;
/** Before a reset, each paddle is moved for this long if it is near where it began. */
const FRAMES_TO_MOVE = 10;
const NEAR_HOME = 40;

/** Plays both sides of a sketch's Pong, to bring about what each row needs to see. */
export class Players {
  readonly resets: ResetTest[] = [];
  private readonly umpire = new Umpire();
  private readonly turns = { left: { meet: 0, miss: 0 }, right: { meet: 0, miss: 0 } };

  constructor(
    private readonly starter: Starter,
    private readonly controls: Controls,
  ) {}

  get games(): Game[] {
    return this.umpire.games;
  }

  /** Plays a game that `loser` loses, and then presses `resetKey`. */
  playToTheEnd(loser: Side, resetKey: string): void {
    for (const seed of this.starter.seeds(loser).slice(0, TRIES_FOR_AN_ENDING)) {
      const game = this.inGame(seed, (trial, game) => {
        const isDone = (): boolean =>
          SIDES.some(
            (side) => game.misses.filter((miss) => miss.side === side).length >= MOST_MISSES,
          );
        this.playRallies(trial, game, (side) => side === loser, isDone);
        if (game.misses.length > 0)
          this.resets.push(testReset(trial, this.starter, game, resetKey));
      });
      if (game?.misses.at(-1)?.side === loser) return;
    }
  }

  /** Has `loser` lose a life if there is one to spare, moves both paddles, and resets mid-rally. */
  resetInRally(loser: Side, key: string): void {
    const canGoOn = this.games.some(({ misses }) => misses[0]?.side === loser && misses[0].next);
    this.inGame(this.starter.seeds(loser)[0], (trial, game) => {
      if (canGoOn)
        this.playRallies(
          trial,
          game,
          () => true,
          () => game.misses.length > 0,
        );
      for (const side of SIDES) this.leaveHome(trial, game, side);
      this.resets.push(testReset(trial, this.starter, game, key));
    });
  }

  /** Keeps one rally going, and then plays short ones until each paddle has been tried every way. */
  tryThePaddles(): void {
    const returns = 2 * SHARES_OF_PADDLE.length;
    this.playOneRally(this.starter.seeds()[0], (side) => this.aimFor(side, false), returns);
    for (let extra = 0; extra < MOST_EXTRA_RALLIES; extra++) {
      const wanted = this.untried();
      if (wanted.length === 0) return;
      const { side, aim } = wanted[extra % wanted.length];
      const seeds = this.starter.seeds(side);
      this.playOneRally(
        seeds[(extra + 1) % seeds.length],
        (at) => (at === side ? aim : 0.5),
        2,
        side,
      );
    }
  }

  /** Whether a `c` pressed during a rally serves the ball after the next miss. */
  remembersEarlyServe(): boolean {
    const isRemembered = this.starter.tester.attempt(this.starter.seeds()[0], (trial) => {
      const from = this.starter.begin(trial);
      if (from === undefined) return false;
      trial.hold('c');
      const rally = newRally(trial, from, true);
      playRally(
        trial,
        rally,
        this.pilot(trial, (side) => this.aimFor(side, true)),
        MOST_RETURNS,
      );
      return !!rally.missedBy && awaitServe(trial, trial.frame, SETTLE / 2) !== undefined;
    });
    return isRemembered ?? false;
  }

  private untried(): { side: Side; aim: Aim }[] {
    const meetings = this.games.flatMap(({ rallies }) => rallies.flatMap(meetingsOf));
    return SIDES.flatMap((side) =>
      [...SHARES_OF_PADDLE, ...WAYS_TO_MISS].flatMap((aim) => {
        const wasTried = meetings.some(
          ({ side: at, where, share }) =>
            at === side &&
            (typeof aim === 'number'
              ? where === 'face' && Math.abs(share - aim) <= 0.2
              : where === aim),
        );
        return wasTried ? [] : { side, aim };
      }),
    );
  }

  private playOneRally(
    seed: number,
    aimFor: (side: Side) => Aim,
    returns: number,
    target?: Side,
  ): void {
    this.inGame(seed, (trial, game) => {
      const isHeadingThere =
        target && (stepAt(trial, trial.frame)?.x ?? 0) < 0 === (target === 'left');
      playRally(trial, game.rallies[0], this.pilot(trial, aimFor), isHeadingThere ? 1 : returns);
    });
  }

  /** Starts a game, and runs a script in it. The game is on record even if the sketch crashes. */
  private inGame(seed: number, script: (trial: Trial, game: Game) => void): Game | undefined {
    let game: Game | undefined;
    this.starter.tester.attempt(seed, (trial) => {
      trial.play(OPENING_FRAMES);
      const opening = trial.view();
      const from = this.starter.begin(trial);
      if (from === undefined) return;
      game = { opening, rallies: [newRally(trial, from, true)], misses: [], ending: [] };
      this.games.push(game);
      script(trial, game);
    });
    return game;
  }

  private playRallies(
    trial: Trial,
    game: Game,
    shouldMiss: (side: Side) => boolean,
    isDone: () => boolean,
  ): void {
    const pilot = this.pilot(trial, (side) => this.aimFor(side, shouldMiss(side)));
    let rally: Rally | undefined = game.rallies[0];
    while (rally && !game.outcome && !isDone()) {
      if (!rally.isFirst) pressIdleKey(trial);
      playRally(trial, rally, pilot, MOST_RETURNS);
      if (!rally.missedBy) return;
      const miss: Miss = { side: rally.missedBy, rally, pause: [], tries: [] };
      game.misses.push(miss);
      this.umpire.afterMiss(trial, game, miss);
      rally = miss.next;
      if (rally) game.rallies.push(rally);
    }
  }

  private pilot(trial: Trial, aimFor: (side: Side) => Aim): Pilot {
    return new Pilot(trial, this.controls, findBorders(trial.picture), aimFor);
  }

  /** Takes each part of the paddle, and each way of missing, in turn. */
  private aimFor(side: Side, shouldMiss: boolean): Aim {
    const turns = this.turns[side];
    return shouldMiss
      ? WAYS_TO_MISS[turns.miss++ % WAYS_TO_MISS.length]
      : SHARES_OF_PADDLE[turns.meet++ % SHARES_OF_PADDLE.length];
  }

  private leaveHome(trial: Trial, game: Game, side: Side): void {
    const home = trial.sights[game.rallies[0].from][side]?.y ?? 0;
    const { up, down } = this.controls[side];
    const control = up ?? down;
    for (let i = 0; control && i < FRAMES_TO_MOVE; i++) {
      if (Math.abs((trial.now[side]?.y ?? home) - home) > NEAR_HOME + 2 * control.stride) return;
      trial.hold(control.key, 2);
    }
  }
}
