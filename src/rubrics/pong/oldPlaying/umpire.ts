import { minBy } from 'es-toolkit';
import type { LifeCounts } from '../oldSeeing/lives';
import type { Side, View } from '../oldSeeing/sight';
import { livesIn, messageIn, viewsOf, type Game, type Miss } from './game';
import { newRally } from './rally';
import { awaitServe, PATIENCE, SETTLE } from './serving';
import type { Trial } from './trial';

/** After the first miss of all, the wait is long enough to catch a serve that comes by a timer. */
const USUAL_WAIT = 40;
const QUICK_SERVE = 20;
const FRAMES_BETWEEN_LOOKS = 10;
/** A blinking message is watched for this long, and one that is still being typed for longer. */
const WATCH = 70;
const LONGEST_WATCH = 300;
/** If `c` does not serve, one of these may, and the other rows can still be judged. */
const OTHER_SERVE_KEYS = ['t', 'T', ' ', 'Enter'];
/** Starts nothing and moves nothing. It stops a sketch from acting on the last key for ever. */
const IDLE_KEY = '0';

/** Sees to all that happens between rallies: waits, serves, and tells when a game has ended. */
export class Umpire {
  readonly games: Game[] = [];
  private hasWaitedLong = false;
  private patience = PATIENCE;

  /** Waits after a miss, and then sets `miss.next` or the game's outcome. */
  afterMiss(trial: Trial, game: Game, miss: Miss): void {
    const before = livesIn(this.games)?.read(viewsOf(miss.rally)[0]);
    this.wait(trial, miss);
    const mayBeLast = !before || Math.min(before.left, before.right) <= 1;
    const saysOver = (): boolean => messageIn([trial.view()], game).saysOver;
    const isOver = (): boolean => mayBeLast && saysOver();

    if (!miss.next && mayBeLast && this.seemsOver(trial, game)) this.watchEnding(trial, game);
    if (mayBeLast && messageIn(game.ending, game).saysOver) game.outcome = 'over';
    for (const key of this.serveKeys(miss.side)) {
      if (!miss.next && !game.outcome && !saysOver()) this.tryServe(trial, miss, key);
      else if (!miss.next && !mayBeLast && miss.tries.length === 0) this.tryServe(trial, miss, key);
    }
    if (game.outcome) return;

    if (miss.next && !isOver()) {
      game.ending = [];
      if (before && (before[miss.side] <= 0 || Math.min(before.left, before.right) < 0))
        game.outcome = 'endless';
      return;
    }
    miss.next = undefined;
    this.watchEnding(trial, game);
    if (this.hasEnded(game, miss, before)) game.outcome = 'over';
    else if (!OTHER_SERVE_KEYS.some((key) => this.tryServe(trial, miss, key)))
      game.outcome = 'stuck';
    else game.ending = [];
  }

  private wait(trial: Trial, miss: Miss): void {
    const since = trial.frame;
    const until = since + (this.hasWaitedLong ? USUAL_WAIT : PATIENCE);
    while (trial.frame < until) {
      const from = awaitServe(trial, since, trial.frame - since + 1);
      if (from !== undefined) {
        miss.didNotWait = { film: trial, frame: trial.frame };
        miss.next = newRally(trial, from, false);
        return;
      }
      if (trial.frame <= since + USUAL_WAIT || trial.frame >= until) miss.pause.push(trial.view());
    }
    this.hasWaitedLong = true;
  }

  /** `c` and `C`, starting with the one that has had fewer turns. */
  private serveKeys(side: Side): string[] {
    const misses = this.games.flatMap((game) => game.misses);
    const turns = (key: string): number =>
      misses.reduce(
        (sum, miss) =>
          sum + (miss.next && miss.tries[0]?.key === key ? (miss.side === side ? 2 : 1) : 0),
        0,
      );
    return minBy(['c', 'C'], turns) === 'c' ? ['c', 'C'] : ['C', 'c'];
  }

  private tryServe(trial: Trial, miss: Miss, key: string): boolean {
    const since = trial.frame;
    trial.hold(key);
    const from = awaitServe(trial, since, this.patience);
    if (from !== undefined) {
      this.patience = Math.min(this.patience, from - since + QUICK_SERVE);
      miss.next = newRally(trial, from, false);
    }
    miss.tries.push({ key, after: trial.view(), served: miss.next });
    return from !== undefined;
  }

  private seemsOver(trial: Trial, game: Game): boolean {
    const view = trial.view();
    const { saysOver, hasOutcome } = messageIn([view], game);
    const lives = livesIn(this.games);
    return saysOver || hasOutcome || (!!lives && (lowest(lives.read(view)) ?? 0) <= 0);
  }

  private watchEnding(trial: Trial, game: Game): void {
    trial.play(SETTLE);
    const views: View[] = [trial.view()];
    const isUnfinished = (): boolean => {
      const { saysOver, winners, lines } = messageIn(views, game);
      return lines.length > 0 && saysOver !== winners.length > 0;
    };
    for (
      let frames = 0;
      frames < (isUnfinished() ? LONGEST_WATCH : WATCH);
      frames += FRAMES_BETWEEN_LOOKS
    ) {
      trial.play(FRAMES_BETWEEN_LOOKS);
      views.push(trial.view());
    }
    game.ending = views;
  }

  /** Play has stopped. Is that the end of the game, or a `c` that does not work? */
  private hasEnded(game: Game, miss: Miss, before: LifeCounts | undefined): boolean {
    const { saysOver, hasOutcome } = messageIn(game.ending, game);
    const lives = livesIn(this.games);
    const left = lowest(lives?.read(game.ending[0]));
    if (saysOver || (left !== undefined && left <= 0)) return true;
    if (left !== undefined) return false;
    const hasServed = game.misses.some(({ side, next }) => side === miss.side && next);
    return hasOutcome || (lowest(before) ?? Infinity) <= 1 || hasServed;
  }
}

/** Makes a sketch that reads `key` in every frame forget the serve key. */
export function pressIdleKey(trial: Trial): void {
  trial.hold(IDLE_KEY);
}

function lowest(counts: LifeCounts | undefined): number | undefined {
  return counts && Math.min(counts.left, counts.right);
}
