import type p5 from 'p5';
import { button, fileButton, setPressed, toggle } from '../ui/controls';
import { el } from '../ui/dom';
import type { Stage } from '../stage/stage';
import type { Lesson } from '../stage/gameTab';
import { LookInside } from './lookInside';
import { saveReplay } from './replayFiles';
import { Transport } from './transport';

/** The teacher's tools around one stage. They exist only while the demo is open. */
export class Demo {
  private readonly closing = new AbortController();
  private readonly transport: Transport;
  private readonly inside: LookInside;
  private readonly lessonButtons = new Map<Lesson, HTMLElement>();
  private lookingInside = false;
  private lesson?: Lesson;

  private readonly tools: HTMLElement;
  private readonly panel = el('div', {
    class: 'panel demo-panel',
    tabindex: 0,
    role: 'group',
    'aria-label': 'Demo',
  });
  private readonly underScreen = el('div', { class: 'stack' });

  constructor(
    private readonly stage: Stage,
    openReplay: (file: File) => void,
  ) {
    this.transport = new Transport(stage.session);
    this.inside = new LookInside(stage);
    for (const lesson of stage.gameTab.lessons?.(stage.session) ?? []) {
      this.lessonButtons.set(
        lesson,
        toggle(lesson.title, (on) => this.showLesson(on ? lesson : undefined)),
      );
    }
    this.tools = el(
      'div',
      { class: 'row demo-tools' },
      toggle('Look inside', (on) => this.lookInside(on)),
      ...this.lessonButtons.values(),
      button('Save replay', () => saveReplay(stage.session.match), 'save'),
      fileButton('Open replay', { accept: '.json' }, ([file]) => openReplay(file)),
    );

    stage.element.classList.add('with-demo');
    stage.side.prepend(this.panel);
    stage.underScreens.append(this.underScreen);
    stage.footer.append(this.transport.element, this.tools);
    stage.afterDraw.add(this.update);
    const { signal } = this.closing;
    window.addEventListener('keydown', (event) => this.transport.useShortcut(event), { signal });
    this.arrange();
    this.transport.update();
  }

  /** Leaves the game running, since there is no longer a button to start it. */
  close(): void {
    const { stage } = this;
    this.lesson?.close?.();
    this.closing.abort();
    stage.afterDraw.delete(this.update);
    stage.session.paused = false;
    stage.session.speed = 1;
    stage.element.classList.remove('with-demo', 'with-lesson');
    for (const part of [this.panel, this.underScreen, this.transport.element, this.tools])
      part.remove();
  }

  private readonly update = (p: p5): void => {
    this.transport.update();
    this.lesson?.update();
    if (this.lookingInside) this.inside.update(p);
  };

  private lookInside(on: boolean): void {
    this.lookingInside = on;
    this.arrange();
  }

  private showLesson(lesson?: Lesson): void {
    this.lesson?.close?.();
    this.lesson = lesson;
    lesson?.update();
    this.arrange();
  }

  private arrange(): void {
    const parts = [this.lesson, this.lookingInside && this.inside].filter((part) => !!part);
    this.panel.replaceChildren(...parts.map((part) => part.panel));
    this.panel.hidden = parts.length === 0;
    this.underScreen.replaceChildren(...parts.flatMap((part) => part.underScreen ?? []).reverse());
    this.stage.element.classList.toggle('with-lesson', this.lesson !== undefined);
    this.lessonButtons.forEach((element, lesson) => setPressed(element, lesson === this.lesson));
  }
}
