import portSources from 'virtual:port-sources';
import type { Match } from '../../../games/core/match';
import type { Session } from '../../../games/core/session';
import { Director } from './director';
import { findFunction } from '../../ui/excerpt';
import { SCENES } from './scenes';
import { RUBRIC, type RubricRow } from '../../../rubrics/pong/rubric';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { codeView, scrollBox } from '../../ui/codeView';
import type { Lesson } from '../../stage/gameTab';
import { button, section, setPressed } from '../../ui/controls';
import { el, setText } from '../../ui/dom';

/** The rubric's rows. Each plays a scene that shows it, over the lines of our source that do it. */
export class Assignment implements Lesson {
  readonly title = 'Assignment';
  readonly panel: HTMLElement;
  private readonly caption = el('p', { class: 'caption', role: 'status' });
  private readonly code = scrollBox('excerpts', 'The source that does it');
  readonly underScreen = el('div', { class: 'scene', hidden: true }, this.caption, this.code);

  private readonly rows = RUBRIC.map((row) => this.rowButton(row));
  private readonly asks = el('p', { class: 'hint' });
  private readonly back = button('Back to the match', () => this.close());
  private scene?: Director;
  /** The match that was on screen, kept until the scenes are over. */
  private setAside?: { match: Match<WrappedPong>; speed: number; paused: boolean };

  constructor(private readonly session: Session<WrappedPong>) {
    const list = el('div', { class: 'rubric' }, ...this.rows);
    this.panel = section('The rubric, 100 points', list, this.asks, this.back);
    this.showChosen();
  }

  update(): void {
    const { match } = this.session;
    if (!this.scene) return;
    // A replay may have been opened over the scene.
    if (match !== this.scene.match) return this.endScene();
    const { captions } = this.scene;
    setText(
      this.caption,
      (captions.findLast(({ frame }) => frame <= match.frame) ?? captions[0]).text,
    );
  }

  close(): void {
    const { session, setAside } = this;
    if (setAside && session.match === this.scene?.match) {
      session.load(setAside.match);
      session.speed = setAside.speed;
      session.paused = setAside.paused;
    }
    this.endScene();
  }

  private rowButton(row: RubricRow): HTMLButtonElement {
    const element = button(`${row.number}. ${row.name} `, () => this.play(row));
    element.append(el('span', {}, `${row.maxPoints} points`));
    return element;
  }

  private play(row: RubricRow): void {
    const { session } = this;
    const { script, code, speed = 1 } = SCENES[row.number];
    this.setAside ??= { match: session.match, speed: session.speed, paused: session.paused };
    this.scene = new Director();
    script(this.scene);
    this.scene.match.seek(this.scene.captions[0].frame);
    session.load(this.scene.match);
    session.speed = speed;

    const excerpts = code.flatMap(
      ([file, name]) => findFunction(file, portSources[file], name) ?? [],
    );
    this.code.replaceChildren(...excerpts.map(codeView));
    this.showChosen(row);
  }

  private endScene(): void {
    this.scene = undefined;
    this.setAside = undefined;
    this.showChosen();
  }

  private showChosen(chosen?: RubricRow): void {
    this.rows.forEach((element, index) => setPressed(element, RUBRIC[index] === chosen));
    this.asks.textContent =
      chosen?.asks ?? 'Choose a row to see it played, with the code that does it.';
    this.back.hidden = !chosen;
    this.underScreen.hidden = !chosen;
  }
}
