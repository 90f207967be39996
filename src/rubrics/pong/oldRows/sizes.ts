import type { Note } from '../../../checks/grade';
import { HANDOUT } from '../handout';
import { courtOf } from '../oldPlaying/game';
import type { Play } from '../oldPlaying/observe';
import { faceOf } from '../oldSeeing/paddles';
import { distance, SIDES } from '../oldSeeing/sight';
import { about } from './verdict';

const LEEWAY = 0.5;
/** A ball placed by its corner is still near enough to the centre. */
const NEAR_CENTRE = 15;

/** Where the sketch's sizes differ from the handout's. None of these costs a point. */
export function sizeNotes({ games: [game], look: { sample } }: Play): Note[] {
  if (!game) return [];
  const { film, frame, picture } = courtOf(game);
  const differs = (a: number, b: number): boolean => Math.abs(a - b) > LEEWAY;
  const notes = new Set<string>();

  if (picture.width !== HANDOUT.canvas.width || picture.height !== HANDOUT.canvas.height) {
    notes.add(`The canvas is ${picture.width}×${picture.height}, not 800×600.`);
  }
  for (const side of SIDES) {
    const paddle = film.sights[frame][side];
    if (!paddle) continue;
    if (
      differs(paddle.width, HANDOUT.paddle.width) ||
      differs(paddle.height, HANDOUT.paddle.height)
    ) {
      notes.add(`A paddle is ${about(paddle.width)}×${about(paddle.height)}, not 20×100.`);
    }
    if (differs(faceOf(paddle, side, picture), paddle.width)) {
      notes.add('A paddle is not flush with the edge of the canvas.');
    }
  }

  if (differs(sample.size, HANDOUT.ballSize))
    notes.add(`The ball is ${about(sample.size)} px across, not 20.`);
  if (sample.shape.kind === 'rect' && sample.shape.cornerRadius < sample.size / 2)
    notes.add('The ball is not round.');
  const outline = 'stroke' in sample.shape ? sample.shape.stroke : null;
  if (outline && outline.weight > 0 && outline.colour.a > 0) notes.add('The ball has an outline.');
  const atRest = film.sights[1].ball;
  if (atRest && distance(atRest, { x: picture.width / 2, y: picture.height / 2 }) > NEAR_CENTRE) {
    notes.add('The ball does not begin at the centre.');
  }
  return [...notes].map((text) => ({ text, breaksHandout: true }));
}
