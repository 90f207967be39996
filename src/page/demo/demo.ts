import type p5 from 'p5';
import { button, fileButton, setPressed, toggle } from '../ui/controls';
import { el, setText, setShown } from '../ui/dom';
import type { Stage } from '../stage/stage';
import type { Lesson } from '../stage/gameTab';
import { DemoState } from './demoState';
import { LookInside } from './lookInside';
import { saveReplay } from './replayFiles';
import { Transport } from './transport';

const WORDS = {
  match: { following: '', takenOver: 'You took a new path.', back: 'Back to the old path' },
  replay: { following: 'A replay.', takenOver: 'You took over.', back: 'Back to the replay' },
  scene: { following: 'A scene.', takenOver: 'You took over.', back: 'Back to the scene' },
};

/** The teacher's tools around one stage. They exist only while the demo is open. */
export class Demo {
  private readonly closing = new AbortController();
  private readonly state: DemoState;
  private readonly transport: Transport;
  private readonly inside: LookInside;
  private readonly lessonButtons = new Map<Lesson, HTMLElement>();
  private readonly insideButton = toggle('Look inside', (on) => this.lookInside(on));
  private lookingInside = false;
  private lesson?: Lesson;

  private readonly status = el('p', { role: 'status' });
  private readonly backToOldPath = button('', () => this.change(() => this.state.backToOldPath()));
  private readonly backToMatch = button('Back to the match', () =>
    this.change(() => this.state.backToMatch()),
  );
  private readonly panel = el('div', {
    class: 'panel demo-panel',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Demo',
  });
  private readonly underScreen = el('div', { class: 'demo-shelf' });
  private readonly controls: HTMLElement;

  constructor(
    private readonly stage: Stage,
    openReplay: (file: File) => void,
  ) {
    const { session, gameTab } = stage;
    this.state = new DemoState(session, gameTab.undoLessons);
    this.transport = new Transport(session, this.closing.signal);
    this.inside = new LookInside(stage);
    for (const lesson of gameTab.lessons?.(session, this.state) ?? []) {
      this.lessonButtons.set(
        lesson,
        toggle(lesson.title, (on) => this.showLesson(on ? lesson : undefined)),
      );
    }
    const tools = el(
      'div',
      { class: 'row demo-tools' },
      this.insideButton,
      ...this.lessonButtons.values(),
      el('div', { class: 'row ways-back' }, this.status, this.backToOldPath, this.backToMatch),
      button('Save replay', () => saveReplay(this.state.matchToSave)),
      fileButton('Open replay', { accept: '.json' }, ([file]) => openReplay(file)),
    );
    this.controls = el('div', { class: 'demo-controls' }, this.transport.element, tools);

    stage.element.classList.add('with-demo');
    stage.side.prepend(this.panel);
    stage.footer.append(this.underScreen, this.controls);
    stage.afterDraw.add(this.afterDraw);
    this.arrange();
  }

  close(): void {
    const { stage } = this;
    this.state.close();
    this.closing.abort();
    stage.afterDraw.delete(this.afterDraw);
    stage.element.classList.remove('with-demo', 'with-lesson', 'with-inside');
    for (const part of [this.panel, this.underScreen, this.controls]) part.remove();
  }

  private readonly afterDraw = (p: p5): void => {
    this.updateControls();
    p.push();
    this.lesson?.overlay(p);
    if (this.lookingInside) this.inside.overlay(p);
    p.pop();
    if (this.lookingInside) this.inside.update();
  };

  /** A scene plays on, so that it can be looked into. */
  private lookInside(on: boolean): void {
    this.change(() => {
      this.lookingInside = on;
      this.lesson = undefined;
    });
  }

  private showLesson(lesson?: Lesson): void {
    this.change(() => {
      if (this.state.scene) this.state.backToMatch();
      this.lesson = lesson;
      this.lookingInside = false;
    });
  }

  private change(makeChange: () => void): void {
    makeChange();
    this.arrange();
  }

  /** There is room to read one part at a time, so a lesson and Look inside take turns. */
  private arrange(): void {
    const part = this.lesson ?? (this.lookingInside ? this.inside : undefined);
    this.panel.replaceChildren(part?.panel ?? '');
    this.panel.hidden = !part;
    this.underScreen.replaceChildren(part?.underScreen ?? '');
    this.stage.element.classList.toggle('with-lesson', this.lesson !== undefined);
    this.stage.element.classList.toggle('with-inside', part === this.inside);
    setPressed(this.insideButton, this.lookingInside);
    this.lessonButtons.forEach((element, lesson) => setPressed(element, lesson === this.lesson));
    this.updateControls();
  }

  private updateControls(): void {
    const { showing, hasTakenOver } = this.state;
    const { following, takenOver, back } = WORDS[showing];
    setText(this.status, hasTakenOver ? takenOver : following);
    setText(this.backToOldPath, back);
    setShown(this.backToOldPath, hasTakenOver);
    setShown(this.backToMatch, showing !== 'match');
    this.transport.update();
    this.lesson?.update();
  }
}
