import type { Pong } from '../pong';
import { distance, sizeGap } from '../seeing/court';
import { about } from '../words';

const LEEWAY = 0.5;

/** Where the sketch's sizes differ from the handout's. None of these costs a point. */
export function noteSizes(pong: Pong): void {
  const { sizes } = pong.rules;
  const { ball, left, right } = pong.cast();
  const canvas = pong.rally().picture.picture;
  const compare = (
    name: string,
    size: typeof sizes.canvas | undefined,
    asked: typeof sizes.canvas,
  ): void => {
    if (!size || sizeGap(size, asked) <= LEEWAY) return;
    pong.note(
      true,
      `${name} is ${about(size.width)}×${about(size.height)}, not ${asked.width}×${asked.height}.`,
    );
  };
  compare('The canvas', canvas, sizes.canvas);
  for (const paddle of [left, right]) compare('A paddle', paddle, sizes.paddle);
  const gaps = [left?.left ?? 0, canvas.width - (right?.right ?? canvas.width)];
  pong.note(
    gaps.some((gap) => Math.abs(gap) > LEEWAY),
    'A paddle is not flush with the edge of the canvas.',
  );
  if (!ball) return;

  const { drawn } = ball;
  pong.note(
    Math.abs(ball.width - sizes.ball) > LEEWAY,
    `The ball is ${about(ball.width)} px across, not ${sizes.ball}.`,
  );
  pong.note(drawn.kind === 'rect' && drawn.cornerRadius < ball.width / 2, 'The ball is not round.');
  pong.note(
    'stroke' in drawn && drawn.stroke?.weight && drawn.stroke.colour.a,
    'The ball has an outline.',
  );
  const first = pong.rally().flight[0]?.ball;
  const centre = { x: canvas.width / 2, y: canvas.height / 2 };
  pong.note(
    first && distance(first, centre) > 3 * sizes.ball,
    'The ball does not begin at the centre.',
  );
}
