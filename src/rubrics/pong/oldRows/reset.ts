import { courtOf, messageIn } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import type { ResetTest } from '../oldPlaying/resets';
import { distance, pathOf, PLAYER, SIDES } from '../oldSeeing/sight';
import { keepOldSpeed } from './chance';
import { about, keyName, type Failure, type Verdict } from './verdict';

const EXPECTED =
  'In a rally and at Game Over, n and N bring back the opening picture, and the ball rests until t.';
const SAME_PLACE = 2;
/** The ball has to be back, and at rest, for the last this many frames of the wait. */
const RESTING_FRAMES = 60;

/** Row 8: a new game. */
export function judgeReset(verdict: Verdict, play: Play): void {
  const { resets } = play;
  for (const test of resets) {
    const wrong = wrongMessage(test) ?? wrongBall(test) ?? wrongPaddle(test, play);
    const failure = wrong
      ? { seen: wrong, at: test.settled }
      : (wrongLives(test, play) ?? wrongRestart(test));
    const prefix = `After ${keyName(test.key)} ${test.when}, `;
    verdict.check(EXPECTED, failure && { ...failure, seen: prefix + failure.seen });
  }

  const tried = (when: ResetTest['when']): ResetTest[] =>
    resets.filter((test) => test.when === when);
  if (!['n', 'N'].every((key) => resets.some((test) => test.key === key))) {
    verdict.cannotTell('The judge could not try both n and N.');
  }
  if (tried('at Game Over').length === 0) verdict.couldNotTry('n at Game Over');
  if (tried('in a rally').length === 0) verdict.couldNotTry('n in a rally');
  const restarts = resets.map(({ restart, game }) => ({ serve: restart, earlier: game.rallies }));
  if (!verdict.hasFailed && keepOldSpeed(restarts)) {
    verdict.note("After n, the next serve repeats the last one's velocity.", true);
  }
}

function wrongMessage({ game, settled }: ResetTest): string | undefined {
  const isNew = messageIn([settled], game).saysOver && !messageIn([game.opening], game).saysOver;
  return isNew ? 'the Game Over message was still showing.' : undefined;
}

function wrongBall({ game, settled: { film, frame } }: ResetTest): string | undefined {
  const atFirst = film.sights[game.opening.frame].ball;
  const path = pathOf({ film, from: frame - RESTING_FRAMES, to: frame });
  const last = path.at(-1);
  if (!last) return atFirst ? 'the ball was not drawn.' : undefined;
  if (path.some(({ x }) => Math.abs(x - last.x) > SAME_PLACE))
    return 'the ball moved without waiting for t.';

  // A title screen may hide the ball at first. Then the centre is its place.
  const homes = [
    { x: film.canvas.width / 2, y: film.canvas.height / 2 },
    ...pathOf({ film, from: 1, to: game.opening.frame }),
  ];
  if (homes.some((home) => path.some((ball) => distance(home, ball) <= SAME_PLACE)))
    return undefined;
  return `the ball was at (${about(last.x)}, ${about(last.y)}), not where it began.`;
}

function wrongPaddle(
  { game, pressedAt, settled: { film, frame } }: ResetTest,
  { controls }: Play,
): string | undefined {
  for (const side of SIDES) {
    const atFirst = film.sights[game.opening.frame][side];
    const home = atFirst ?? film.sights[game.rallies[0].from][side];
    const now = film.sights[frame][side];
    if (!now && atFirst) return `the ${side} paddle was not drawn.`;
    if (!now || !home) continue;

    // A paddle that never stops is row 4's fault: it is enough that it was put back.
    const runaway = Object.values(controls[side]).find(({ runsOn }) => runsOn);
    const leeway = SAME_PLACE + 2 * (runaway?.stride ?? 0);
    const since = film.sights.slice(pressedAt + 1, frame + 1);
    if (!since.some((sight) => Math.abs((sight[side]?.y ?? Infinity) - home.y) <= leeway)) {
      return `the ${side} paddle was at y = ${about(now.y)}, not back at ${about(home.y)}.`;
    }
  }
  return undefined;
}

function wrongLives({ game, settled, restarted }: ResetTest, { lives }: Play): Failure | undefined {
  const atFirst = lives?.read(game.opening) ?? lives?.read(courtOf(game));
  const at = lives?.read(settled) ? settled : restarted;
  const now = lives?.read(at);
  const side = atFirst && now && SIDES.find((whose) => now[whose] !== atFirst[whose]);
  if (!side) return undefined;
  return { seen: `${PLAYER[side]}'s lives showed ${now[side]}, not ${atFirst[side]}.`, at };
}

function wrongRestart({ restart, restarted, game }: ResetTest): Failure | undefined {
  if (!restart) return { seen: 't did not start the ball again.', at: restarted };
  if (!messageIn([restarted], game).saysOver) return undefined;
  return { seen: 't led straight back to Game Over.', at: restarted };
}
