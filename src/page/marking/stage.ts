import type { Moment } from '../../checks/grade';
import { captionOf, markedPicture } from '../../course/reports/moment';
import type { SketchSource } from '../../runner/source/sketchSource';
import { SketchScreen } from '../compare/sketchScreen';
import { el, setText } from '../ui/dom';

export class Stage {
  private readonly screen = new SketchScreen(new AbortController().signal);
  private readonly caption = el('p', { class: 'hint' });
  readonly element = el('section', { class: 'stage', 'aria-label': 'The sketch' }, this.screen.screen.area, el('div', { class: 'tools' }, this.caption));
  load(sketch?: SketchSource): void { void sketch; }
  playLive(): void {}
  rest(): void { this.screen.clear(); }
  playMoment(moment: Moment): void {
    this.screen.show(markedPicture(moment));
    setText(this.caption, captionOf(moment));
  }
}
