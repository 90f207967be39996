import { sketchByQuestion } from '../../../src/page/games/battleship/questions';
import { filterClicks } from '../../../src/page/ui/pointer';
import { recordingP5 } from './recordingP5';
import { CELLSIZE } from '../../../src/games/battleship/assignment/game';
import { battleship } from '../../../src/games/battleship/rules';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { Recorder } from '../../../src/runner/drawing/recorder';
import { clickOn, withKnownShip } from './play';

/** The real Assignment sketch, with the known ship, on a canvas that records what is drawn. */
export function openCanvas(question = 5, shownAt = { left: 0, top: 0, width: 600, height: 500 }) {
  const recorder = new Recorder('p5');
  const canvas = { getBoundingClientRect: () => shownAt };
  const p = Object.assign(recordingP5(recorder), { textStyle() {}, drawingContext: { canvas } });
  const session = new Session(new Match(battleship, 1));
  const game = withKnownShip(question, session.game);
  sketchByQuestion(p, session);
  filterClicks(p);
  p.setup();

  function draw(frames = 1) {
    let drawing;
    for (let frame = 0; frame < frames; frame++) {
      p.draw();
      drawing = recorder.take();
    }
    return drawing;
  }

  function clickAt(clientX, clientY, rest = {}) {
    p.mouseClicked({ target: canvas, button: 0, clientX, clientY, ...rest });
    return draw();
  }

  /** Clicks each cell, a frame apart, and gives the last frame's drawing. */
  const guess = (...cells) => cells.map((cell) => clickAt(clickOn(cell).x, clickOn(cell).y)).at(-1);

  return { game, session, draw, clickAt, guess };
}

/** The colour of each cell that is filled, under a name such as `3,4`. */
export function colouredCells({ shapes }) {
  const cells = shapes.filter(
    ({ kind, width, height }) => kind === 'rect' && width === CELLSIZE && height === CELLSIZE,
  );
  return Object.fromEntries(cells.map(({ x, y, fill }) => [[x / CELLSIZE, y / CELLSIZE], fill]));
}

/** Each text with the cell that it is on, such as `Hit! 3,4`. */
export const textsOf = ({ shapes }) =>
  shapes
    .filter(({ kind }) => kind === 'text')
    .map(({ text, x, y }) => `${text} ${Math.floor(x / CELLSIZE)},${Math.floor(y / CELLSIZE)}`);
