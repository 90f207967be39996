import { cannotTell, skip, type Seen, type Snapshot } from '../../../checks';
import type { Pong } from '../pong';
import { SIDES } from '../seeing/court';
import {
  gaugesIn,
  isRight,
  picturesOf,
  standingOnlyIn,
  tollsInPlay,
  type Lives,
  type Toll,
} from '../playing/lives';
import { keyText, PLAYER } from '../words';
import { isEnding } from './gameOver';

const TAKES_ONE = 'Each miss takes exactly one life from the player who missed.';

export function judgeLives(pong: Pong): void {
  const lives = pong.lives();
  if (!lives) return judgeUnread(pong);
  const marked = (at: Snapshot): { at: Snapshot; mark: Seen[] } => ({
    at,
    mark: SIDES.flatMap((side) => lives[side].shapesIn(at)),
  });
  const [first] = pong.rounds();
  const { start } = lives.left;

  if (pong.rules.lives) {
    const wrong = start !== pong.rules.lives && `They began with ${start}.`;
    pong.check(`Each player begins with ${pong.rules.lives} lives.`, wrong, () =>
      marked(picturesOf(first)[0]),
    );
  }
  for (const toll of lives.tolls) {
    const { side, round, before, after } = toll;
    pong.check(TAKES_ONE, !isRight(lives, toll) && describe(lives, toll), () =>
      marked(after[after.length - 1]),
    );
    if (round.earlier || round.keys.length === 0 || !lives.isSound) continue;
    const { picture } = round.pause
      .fork()
      .play(
        lives[side].read([round.pause.picture]) === lives[side].read(before)
          ? round.pause.seconds(1)
          : 0,
      );
    pong.note(
      lives[side].read([picture]) === lives[side].read(before),
      `The lives change only when ${keyText(round.keys[0])} is pressed.`,
    );
  }
  pong.note(lives.areHiddenInPlay, 'The lives are hidden during a rally.');

  const sudden = pong
    .rounds()
    .find((round) => round.missedBy && round.misses[round.missedBy] === 0 && isEnding(pong, round));
  if (sudden?.missedBy && lives.isSound) {
    const seen = `One miss ended the game, though ${PLAYER[sudden.missedBy]} had ${start} lives.`;
    pong.check(TAKES_ONE, start > 1 && seen, () => marked(picturesOf(sudden)[0]));
  } else if (lives.tolls.length === 0) {
    skip('The grader could not see the lives after a miss.', first.after.evidence());
  }
}

function describe(lives: Lives, { side, before, after }: Toll): string {
  const changes = SIDES.map((whose) => {
    const [from, to] = [lives[whose].read(before), lives[whose].read(after)];
    return `${PLAYER[whose]}'s ${from === to ? `stayed at ${from}` : `went from ${from} to ${to}`}`;
  });
  return `${PLAYER[side]} missed. Of the lives, ${changes.join(' and ')}.`;
}

/** No two counts were found. That costs the row only if a miss changes nothing that could be one. */
function judgeUnread(pong: Pong): void {
  const tolls = tollsInPlay(pong.rounds());
  const wordsOf = ({ text }: Snapshot): string => text.replace(/[\d.-]/g, '');
  const isUnexplained = (toll: Toll): boolean => {
    const { before, after } = toll;
    const changes = [
      ...standingOnlyIn(before, after, toll),
      ...standingOnlyIn(after, before, toll),
    ];
    return (
      changes.length > 0 || wordsOf(before[before.length - 1]) !== wordsOf(after[after.length - 1])
    );
  };
  const blind = SIDES.map((side) => tolls.filter((toll) => toll.side === side)).find(
    (all) => all.length > 0 && !all.every(isUnexplained),
  );
  const toll = blind?.find((one) => !isUnexplained(one));
  if (!toll)
    cannotTell("The grader could not read the players' lives.", {
      at: picturesOf(pong.rounds()[0])[0],
    });

  const gauges = gaugesIn(picturesOf(pong.rounds()[0]), tolls);
  const lone = gauges.find(
    (gauge) =>
      tolls.some(({ before, after }) => gauge.read(before) - gauge.read(after) === 1) &&
      (gauge.isLabelled || gauge.named),
  );
  const at = toll.after[0];
  pong.check(
    "Both players' lives can be read.",
    lone
      ? `Only one count of lives could be read: "${lone.label}".`
      : `${PLAYER[toll.side]} missed, and no number or row of marks went down.`,
    () => ({ at, mark: lone?.shapesIn(at) }),
  );
}
