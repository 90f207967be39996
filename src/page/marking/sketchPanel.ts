import { strFromU8, strToU8 } from 'fflate';
import type { Moment } from '../../checks/grade';
import { markedPicture } from '../../course/reports/moment';
import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { toSvg } from '../../runner/drawing/svg';
import type { SketchSource } from '../../runner/source/sketchSource';
import { SketchView } from '../player/sketchView';
import { el, setText } from '../ui/dom';
import { keyButton } from './fields';

const OPENING = { seed: 1, inputs: [], frame: FRAMES_PER_SECOND };

/** The student's sketch, in the sandbox: played by the marker, or up to a moment. */
export class SketchPanel {
  private readonly place = el('div', { class: 'sketch' });
  private readonly caption = el('p', { class: 'hint' });
  private readonly again = keyButton(
    'Again',
    'R',
    () => this.moment && this.playMoment(this.moment),
  );
  private readonly play = keyButton('Play', 'P', () => this.playLive());
  readonly element = el(
    'section',
    { class: 'sketch-panel', 'aria-label': 'The sketch' },
    this.place,
    el('div', { class: 'tools' }, this.caption, this.again, this.play),
  );
  private view?: SketchView;
  private moment?: Moment;
  private still?: HTMLElement;
  private isAtRest = false;
  private games = 0;

  load(sketch?: SketchSource): void {
    this.view?.close();
    this.view = sketch && new SketchView(sketch);
    const nothing = el('p', { class: 'hint' }, 'There is no sketch to play.');
    this.place.replaceChildren(
      ...(this.view ? [this.view.element, this.view.keysDown] : [nothing]),
    );
    this.play.disabled = !sketch;
    this.isAtRest = false;
    this.games = 0;
  }

  playLive(): void {
    if (!this.view) return;
    this.view.playLive(++this.games);
    this.tell('Your keys and mouse go to the sketch, until you press Esc.');
  }

  playMoment(moment: Moment): void {
    this.view?.playMoment(moment);
    const marks = moment.marked ? ' Yellow marks what is meant.' : '';
    this.tell(`Plays to frame ${moment.frame}.${marks}`, moment);
  }

  /** For a row that has no moment. */
  rest(): void {
    if (this.isAtRest) return;
    this.view?.playMoment(OPENING);
    this.tell(this.view ? 'The sketch as it starts.' : '');
    this.isAtRest = true;
  }

  private tell(caption: string, moment?: Moment): void {
    setText(this.caption, caption);
    this.moment = moment;
    this.still?.remove();
    if (moment) this.view?.element.append((this.still = stillOf(moment)));
    this.again.hidden = !moment;
    this.isAtRest = false;
  }
}

/** The grader's own picture. It stands in while the sketch catches up, which can take seconds. */
function stillOf(moment: Moment): HTMLElement {
  const alt = `The canvas at frame ${moment.frame}`;
  // A sketch may draw half of a character, which encodeURIComponent would refuse.
  const bytes = strToU8(toSvg(markedPicture(moment), alt));
  const src = `data:image/svg+xml;base64,${btoa(strFromU8(bytes, true))}`;
  return el('img', { class: 'still', src, alt });
}
