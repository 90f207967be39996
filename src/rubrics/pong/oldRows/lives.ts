import { courtOf, isPlainMiss, viewsOf, type Game, type Miss } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import type { LifeCounts, Lives } from '../oldSeeing/lives';
import { marksOf } from '../oldSeeing/shapeCounters';
import { opposite, PLAYER, SIDES, type View } from '../oldSeeing/sight';
import type { Failure, Verdict } from './verdict';

/** The lives, as shown, before a miss and after it. */
export interface Toll {
  miss: Miss;
  before: LifeCounts;
  /** Absent where Game Over hid them. */
  after?: { counts: LifeCounts; view: View };
  /** Whether it was this player's first miss, and ended the game. */
  endedAtOnce: boolean;
}

/** Row 6: the lives can be read, and each miss takes one. */
export function judgeLives(verdict: Verdict, { games, lives }: Play): void {
  const misses = games.flatMap((game) => game.misses);
  if (!lives) return judgeUnread(verdict, games);

  const tolls = games
    .flatMap((game) => tollsIn(game, lives))
    .filter(({ miss }) => isPlainMiss(miss));
  for (const toll of tolls) {
    verdict.check('Each miss takes exactly one life from the player who missed.', wrongToll(toll));
    const { miss, before, after } = toll;
    const waiting = miss.pause.at(-1);
    if (
      after &&
      miss.tries.length > 0 &&
      waiting &&
      lives.read(waiting)?.[miss.side] === before[miss.side]
    ) {
      if (!wrongToll(toll))
        verdict.note('The count of lives changes only when c is pressed.', true);
    }
  }
  const sudden = tolls.find(isSuddenEnd);
  if (sudden) verdict.cannotTell(describeSuddenEnd(sudden), sudden.miss.pause.at(-1));
  const unreadable = games.flatMap(({ rallies }) =>
    rallies.flatMap(({ views }) => views.slice(0, 1)),
  );
  if (unreadable.length > 0 && !unreadable.some((view) => lives.read(view))) {
    verdict.note('The lives are hidden during a rally.', true);
  }

  // With one life each, the only sign of a life being taken is that the game ends.
  const isTelling = ({ miss, before, after }: Toll): boolean => !!after || before[miss.side] === 1;
  const sides = SIDES.filter((side) =>
    tolls.some((toll) => toll.miss.side === side && isTelling(toll)),
  );
  if (sides.length === 0) {
    verdict.cannotTell(
      misses.length === 0
        ? 'The ball never went out.'
        : 'The lives could not be read after a miss.',
    );
  } else if (sides.length === 1) verdict.couldNotTry(`a miss by ${PLAYER[opposite(sides[0])]}`);
}

export function tollsIn(game: Game, lives: Lives): Toll[] {
  const firstRead = (views: View[]): Toll['after'] => {
    const view = views.find((one) => lives.read(one));
    const counts = view && lives.read(view);
    return view && counts && { counts, view };
  };
  let known: LifeCounts | undefined = lives.read(game.opening);
  return game.misses.flatMap((miss) => {
    const before = firstRead(viewsOf(miss.rally))?.counts ?? known;
    const lastSeen = [...miss.rally.lastViews, ...miss.pause].reverse();
    let after = firstRead([...(miss.next ? viewsOf(miss.next) : []), ...lastSeen]);
    // A count may be taken only at the next serve, or be covered by Game Over before it changes.
    if (!miss.next && SIDES.every((side) => after?.counts[side] === before?.[side]))
      after = undefined;
    known = after?.counts;
    const endedAtOnce =
      game.outcome === 'over' &&
      miss === game.misses.at(-1) &&
      miss === game.misses.find(({ side }) => side === miss.side);
    return before ? { miss, before, after, endedAtOnce } : [];
  });
}

/** Game Over hid the count, so either the miss took every life or the end came early. */
export function isSuddenEnd({ miss, before, after, endedAtOnce }: Toll): boolean {
  const counts = after?.counts ?? before;
  return endedAtOnce && counts[miss.side] > 1;
}

export function describeSuddenEnd({ miss: { side }, before }: Toll): string {
  return `One miss ended the game, though ${PLAYER[side]} had ${before[side]} lives. Did it take them all?`;
}

export function wrongToll({
  miss: { side },
  before,
  after,
  endedAtOnce,
}: Toll): Failure | undefined {
  if (!after || (before[side] <= 0 && after.counts[side] <= 0)) return undefined;
  // A life is taken in every frame that the ball is out, until Game Over hides the count.
  if (
    endedAtOnce &&
    after.counts[side] < before[side] &&
    after.counts[side] <= 1 &&
    before[side] > 1
  ) {
    const seen = `One miss took all ${before[side]} of ${PLAYER[side]}'s lives.`;
    return { seen, at: after.view };
  }
  const other = opposite(side);
  if (after.counts[side] === before[side] - 1 && after.counts[other] === before[other])
    return undefined;
  const changes = SIDES.map((whose) =>
    before[whose] === after.counts[whose]
      ? `${PLAYER[whose]}'s stayed at ${before[whose]}`
      : `${PLAYER[whose]}'s went from ${before[whose]} to ${after.counts[whose]}`,
  );
  return {
    seen: `${PLAYER[side]} missed. Of the lives, ${changes.join(' and ')}.`,
    at: after.view,
  };
}

/** No counts were found. Either there are none, or they are drawn in a way that only a person can read. */
function judgeUnread(verdict: Verdict, games: Game[]): void {
  const pairs = games.flatMap(({ misses }) =>
    misses.flatMap(({ rally, next, side }) =>
      next ? { side, views: [viewsOf(rally)[0], viewsOf(next)[0]] } : [],
    ),
  );
  const shapesIn = (view: View): string =>
    marksOf(view)
      .map(({ form, colour }) => form + colour)
      .sort()
      .join();
  const changing = pairs.filter(({ views }) => shapesIn(views[0]) !== shapesIn(views[1]));
  const at = games[0] && courtOf(games[0]);
  if (pairs.length === 0 || SIDES.every((side) => changing.some((pair) => pair.side === side))) {
    return verdict.cannotTell("The judge could not read the players' lives.", at);
  }
  const seen = 'The screen did not show two counts, in digits or marks, that go down at a miss.';
  verdict.check("Both players' lives can be read.", { seen, at });
}
