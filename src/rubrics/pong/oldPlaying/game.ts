import { findLives, type Lives, type RallyViews } from '../oldSeeing/lives';
import { readMessage } from '../oldSeeing/message';
import type { Instant, Side, View } from '../oldSeeing/sight';
import { meetingsOf, type Rally } from './rally';

/** A key was pressed to go on after a miss. Without `served`, the ball did not come back. */
export interface ServeTry {
  key: string;
  after: View;
  served?: Rally;
}

export interface Miss {
  side: Side;
  rally: Rally;
  /** Pictures from the wait that followed. */
  pause: View[];
  /** Where the next rally began with no key pressed. */
  didNotWait?: Instant;
  tries: ServeTry[];
  next?: Rally;
}

/** One game, from `t` for as far as it was played. */
export interface Game {
  /** The picture before `t`. */
  opening: View;
  rallies: Rally[];
  misses: Miss[];
  /**
   * - `over`: play stopped, with the lives gone or with a message that says so.
   * - `endless`: play went on after the lives had run out.
   * - `stuck`: play stopped with lives to spare.
   */
  outcome?: 'over' | 'endless' | 'stuck';
  /** Pictures of the screen that play stopped on, once it had settled. */
  ending: View[];
}

/** A picture of the court in play. */
export function courtOf({ rallies: [first], opening }: Game): View {
  return first ? viewsOf(first)[0] : opening;
}

export function viewsOf(rally: Rally): View[] {
  return rally.views.length > 0 ? rally.views : [rally.opening];
}

export function messageIn(views: View[], game: Game): ReturnType<typeof readMessage> {
  return readMessage(
    views.map(({ picture }) => picture),
    courtOf(game).picture,
  );
}

/** Whether the ball simply went past the paddle, with no odd bounce that another row answers for. */
export function isPlainMiss({ rally }: Miss): boolean {
  const meetings = meetingsOf(rally);
  const last = meetings.at(-1);
  const wasStopped = last?.where === 'face' && !last.wentBehind;
  const wasOdd = meetings.some(
    ({ turns, returned, where }) =>
      turns > 0 && (!returned || (where !== 'face' && where !== 'tip')),
  );
  return !wasStopped && !wasOdd;
}

export function livesIn(games: Game[]): Lives | undefined {
  const played = games.filter(({ rallies }) => rallies.length > 0);
  const viewsIn = (game: Game): RallyViews[] =>
    game.rallies.map((rally) => {
      const miss = game.misses.find((one) => one.rally === rally);
      return {
        inPlay: viewsOf(rally).slice(0, 3),
        pause: miss?.next ? miss.pause.at(-1) : miss?.pause[0],
      };
    });
  const hasOneLife = played.some(
    ({ outcome, misses }) => outcome === 'over' && misses.length === 1,
  );
  return findLives(played.map(viewsIn), hasOneLife);
}
