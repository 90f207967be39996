import { isEqual } from 'es-toolkit';
import { HANDOUT } from '../handout';
import type { Observations, Play } from '../oldPlaying/observe';
import type { StartTest } from '../oldPlaying/starts';
import { distance, type View } from '../oldSeeing/sight';
import { spotsIn } from '../oldSeeing/spots';
import { keyName, type Failure, type Verdict } from './verdict';

const RESTS = 'The ball rests until t or T is pressed.';
const STARTS = 'Both t and T start the ball.';
/** A ball that first shows this far from where it usually does was moving out of sight. */
const HEAD_START = 60;

/** Row 7: starting the game. */
export function judgeStart(verdict: Verdict, { play, standstill, mishap }: Observations): void {
  if (!play) return judgeStandstill(verdict, mishap ? undefined : standstill);
  const { starts, opener, strayStarter, disturbedBy } = play;
  if (starts.length < 2) return verdict.cannotTell('The judge could not try both t and T.');

  const [patient, hasty] = starts;
  verdict.check(RESTS, wrongRest(patient, hasty));
  if (opener.length > 1 && opener.at(-1) === 't' && opener[0] !== 'n') {
    return verdict.cannotTell(
      'The ball starts at t only after another key or a click.',
      patient.after,
    );
  }
  if (patient.movedAlone !== undefined) return;

  for (const { key, startedAt, after } of starts) {
    const seen = `The ball did not start after ${keyName(key)} was pressed.`;
    verdict.check(STARTS, startedAt === undefined ? { seen, at: after } : undefined);
  }
  judgeKeepingGoing(verdict, play);
  if (strayStarter)
    verdict.note(
      `The ${strayStarter === ' ' ? 'space bar' : `${strayStarter} key`} starts the game too.`,
      true,
    );
  if (disturbedBy.t) verdict.note('Pressing t during a rally disturbs the ball.', false);
}

function wrongRest(patient: StartTest, hasty: StartTest): Failure | undefined {
  if (patient.movedAlone !== undefined) {
    return { seen: 'It set off with no key pressed.', at: patient.resting };
  }
  const [late, early] = [patient, hasty].map(({ startedAt, after }) =>
    startedAt === undefined ? undefined : after.film.sights[startedAt].ball,
  );
  if (!late || !early || distance(late, early) <= HEAD_START) return undefined;
  return { seen: 'It was already moving, out of sight, before t was pressed.', at: patient.after };
}

/** A sketch that tests `key == 't'` in `draw()` runs only until some other key is pressed. */
function judgeKeepingGoing(verdict: Verdict, { games }: Play): void {
  const firsts = games.map(({ rallies }) => rallies[0]);
  const halted = firsts.filter(({ film, to, hasStalled }) => {
    const { ball } = film.sights[to];
    const isInOpenCourt =
      !!ball &&
      distance(ball, { x: film.canvas.width / 2, y: film.canvas.height / 2 }) <
        film.canvas.height / 3;
    return hasStalled && isInOpenCourt && isEqual(ball, film.sights[to - 1].ball);
  });
  if (halted.length <= firsts.length / 2) return;
  const [{ film, to }] = halted;
  verdict.check(STARTS, {
    seen: 'The ball stopped again when a paddle key was pressed.',
    at: { film, frame: to },
  });
}

/** Nothing moved. That is the student's fault only if there is plainly a ball that could have. */
function judgeStandstill(verdict: Verdict, standstill?: [View, View]): void {
  const hasBall = ({ picture }: View): boolean =>
    spotsIn(picture.shapes, picture).some(
      (spot) =>
        spot.size >= HANDOUT.ballSize / 2 &&
        distance(spot, { x: picture.width / 2, y: picture.height / 2 }) <= HEAD_START,
    );
  const after = standstill?.[1];
  if (!after || !hasBall(after))
    return verdict.cannotTell('The judge found no ball that moves.', after);
  verdict.check(STARTS, {
    seen: 'The ball did not get going after t or T was pressed.',
    at: after,
  });
}
