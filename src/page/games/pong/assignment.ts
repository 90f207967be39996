import type p5 from 'p5';
import portSources from 'virtual:port-sources';
import type { Session } from '../../../games/core/session';
import type { WrappedPong } from '../../../games/pong/wrapped';
import { handoutRows } from '../../../rubrics/pong/handout';
import type { Lesson, Scene, ScenePlayer } from '../../stage/gameTab';
import { highlighted, scrollBox } from '../../ui/codeView';
import { button, section, setPressed } from '../../ui/controls';
import { el, setShown, setText } from '../../ui/dom';
import { Director } from './director';
import { drawHeldKeys } from './overlays';
import { quoted, type Quoted } from './quotes';
import { INTERFERENCE, SCENES, type Script } from './scenes';

const INVITATION = 'Choose a row to see it played, with the code that does it.';
const TAKEN_OVER = 'You are playing now, so the scene has stopped.';

interface Topic {
  title: string;
  points: string;
  asks: string;
  script: Script;
}

const TOPICS: Topic[] = [
  ...handoutRows().map(({ number, name, maxPoints, asks }) => ({
    title: `${number}. ${name}`,
    points: String(maxPoints),
    asks,
    script: SCENES[number],
  })),
  {
    title: 'Key interference',
    points: '',
    asks: 'Processing remembers only one key, so one player can block the other.',
    script: INTERFERENCE,
  },
];

/** The rubric's rows. Each plays a scene that shows it, over the lines of our source that do it. */
export class Assignment implements Lesson {
  readonly title = 'Assignment';
  readonly panel: HTMLElement;
  private readonly caption = el('p', { class: 'caption', role: 'status' });
  private readonly code = scrollBox('excerpts', 'The source that does it');
  readonly underScreen = el('div', { class: 'scene' }, this.caption, this.code);

  private readonly rows = TOPICS.map((topic) => this.rowButton(topic));
  private readonly asks = el('p', { class: 'hint' });
  private readonly source = el('p', { class: 'hint source' });
  private readonly quoteButtons = el('div', { class: 'row quotes' });
  private played?: { topic: Topic; scene: Scene; director: Director; quotes: Quoted[] };

  constructor(
    private readonly session: Session<WrappedPong>,
    private readonly player: ScenePlayer,
  ) {
    const list = el('div', { class: 'rubric' }, ...this.rows);
    this.panel = section('The rubric, 100 points', list, this.asks, this.quoteButtons, this.source);
  }

  update(): void {
    const { showing } = this;
    this.rows.forEach((row, index) => setPressed(row, TOPICS[index] === showing?.topic));
    setText(this.asks, showing?.topic.asks ?? INVITATION);
    setShown(this.underScreen, showing !== undefined);
    setShown(this.source, showing !== undefined);
    setShown(this.quoteButtons, showing !== undefined && showing.topic.script.code.length > 1);
    if (!showing) return;
    if (this.player.hasTakenOver) return setText(this.caption, TAKEN_OVER);

    const { captions } = showing.director;
    const { text, quote } =
      captions.findLast(({ frame }) => frame <= this.session.frame) ?? captions[0];
    if (quote !== undefined && text !== this.caption.textContent) this.showQuote(quote);
    setText(this.caption, text);
  }

  overlay(p: p5): void {
    if (this.showing?.topic.script.showsKeys) drawHeldKeys(p, this.session.game);
  }

  private get showing(): typeof this.played {
    return this.player.scene === this.played?.scene ? this.played : undefined;
  }

  private rowButton(topic: Topic): HTMLButtonElement {
    const element = button(`${topic.title} `, () => this.play(topic));
    if (topic.points) {
      element.append(el('span', {}, topic.points, el('i', { class: 'unseen' }, ' points')));
    }
    return element;
  }

  private play(topic: Topic): void {
    const { direct, code, speed = 1 } = topic.script;
    const director = new Director();
    direct(director);
    const scene = { match: director.match, captions: director.captions, speed };
    const quotes = code.map((quote) => quoted(quote, portSources));
    this.played = { topic, scene, director, quotes };
    this.player.playScene(scene);

    this.code.replaceChildren(
      ...quotes.map(({ text }) =>
        el('div', { class: 'code' }, el('pre', {}, ...highlighted(text))),
      ),
    );
    this.quoteButtons.replaceChildren(
      ...quotes.map(({ title }, index) => button(title, () => this.showQuote(index))),
    );
    this.showQuote(0);
    this.update();
    // On a phone the rows are a long way below the court and the caption.
    this.caption.closest('.stage')?.scrollTo(0, 0);
  }

  /** One at a time, so that it can be large. */
  private showQuote(shown: number): void {
    setText(this.source, this.played?.quotes[shown].source ?? '');
    [...this.quoteButtons.children].forEach((choice, index) => {
      setPressed(choice as HTMLElement, index === shown);
      this.code.children[index].classList.toggle('waiting', index !== shown);
    });
  }
}
