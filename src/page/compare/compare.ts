import { FRAMES_PER_SECOND } from '../../games/core/clock';
import { click } from '../../games/core/input';
import { Match } from '../../games/core/match';
import type { Moment } from '../../checks/grade';
import { pong } from '../../games/pong/rules';
import type { SketchSource } from '../../runner/source/sketchSource';
import { SHORTCUTS } from '../demo/shortcuts';
import { describeFault } from '../../runner/source/sketchError';
import { button, fileButton } from '../ui/controls';
import { el, setText } from '../ui/dom';
import { chosenFiles, type DroppedFile } from '../ui/drop';
import { clearNotice, notify } from '../ui/notices';
import { loadPart } from '../ui/parts';
import type { Stage } from '../stage/stage';
import { Drawer } from './drawer';
import { isFault, SandboxThread } from './sandboxThread';
import { SketchPlayer } from './sketchPlayer';
import { SketchScreen } from './sketchScreen';
import type { Fault } from './worker';

/** A failing moment is played from this long before it. */
const LEAD_IN_FRAMES = 2.5 * FRAMES_PER_SECOND;
const SKETCH_KEY = /^(.|Arrow\w+|Enter|Backspace|Delete|Shift)$/;
const INVITATION = 'Drop your sketch here: a .pde, its folder, P3.zip or a p5 sketch.js.';

/** A Processing or p5 sketch beside the port, on the port's own match. */
export class Compare {
  private readonly closing = new AbortController();
  private readonly screen = new SketchScreen(this.closing.signal);
  private readonly drawer = new Drawer((moment) => this.playMoment(moment));
  private readonly name = el('h2', {}, 'Your sketch');
  private readonly agreement = el('p', { class: 'agreement' });
  private readonly startAgain = button('Start again', () => this.stage.newMatch(pong.defaults));
  private readonly parts: HTMLElement[];
  private player?: SketchPlayer;
  private isOriginal = false;
  private noticesShown = 0;
  /** A moment waits, paused, until the sketch has been played up to its start. */
  private waitingMatch?: Match;

  constructor(private readonly stage: Stage) {
    const open = (files: File[]): void => void this.openFiles(chosenFiles(files));
    const titles = el(
      'div',
      { class: 'titles' },
      this.name,
      el('h2', {}, 'The port: sketch/pong.ts'),
    );
    const tools = el(
      'div',
      { class: 'row compare-tools' },
      this.agreement,
      this.startAgain,
      ...this.drawer.buttons,
      fileButton('Open sketch', { accept: '.pde,.js,.zip', multiple: true }, open),
      fileButton('Open folder', { webkitdirectory: true }, open),
    );
    this.parts = [titles, this.screen.screen.area, tools, this.drawer.element];

    stage.element.classList.add('with-compare');
    stage.screens.before(titles);
    stage.screens.prepend(this.screen.screen.area);
    stage.underScreens.prepend(tools, this.drawer.element);
    stage.afterDraw.add(this.update);
    this.screen.canvas.addEventListener('click', (event) => {
      const { x, y } = this.screen.screen.pointOf(event);
      if (this.player && !this.isOriginal) stage.session.send(click(Math.floor(x), Math.floor(y)));
    });
    this.startAgain.hidden = true;
    // The drawer and the demo's panels share one space, so the last to be asked for gets it.
    stage.footer.addEventListener(
      'click',
      ({ target }) => {
        if (target instanceof Element && target.matches('[aria-pressed=true]')) this.drawer.hide();
      },
      { signal: this.closing.signal },
    );
    void this.openOriginal();
  }

  close(): void {
    const { stage } = this;
    this.closing.abort();
    this.player?.close();
    this.drawer.close();
    stage.afterDraw.delete(this.update);
    stage.keyboard.wants = pong.usesKey;
    stage.element.classList.remove('with-compare');
    for (const part of this.parts) part.remove();
  }

  /** If the files hold no sketch, the one on screen stays. */
  async openFiles(files: DroppedFile[]): Promise<void> {
    const reading = new AbortController();
    const source = await new SandboxThread(reading.signal).ask<SketchSource | Fault>((worker) =>
      worker.read(files),
    );
    reading.abort();
    if (this.closing.signal.aborted) return;
    if (isFault(source)) return notify(describeFault(source));

    clearNotice();
    this.use(source, false);
    this.stage.keyboard.wants = (key) =>
      SKETCH_KEY.test(key) && !Object.values(SHORTCUTS).includes(key);
    this.stage.newMatch(pong.defaults);
  }

  private async openOriginal(): Promise<void> {
    const text = await loadPart('original');
    if (this.player || this.closing.signal.aborted) return;
    if (text === undefined) this.screen.say(INVITATION);
    else
      this.use({ name: 'Pong', language: 'processing', files: [{ name: 'Pong.pde', text }] }, true);
  }

  private use(source: SketchSource, isOriginal: boolean): void {
    this.player?.close();
    this.player = new SketchPlayer(source, this.screen);
    this.isOriginal = isOriginal;
    this.noticesShown = 0;
    this.name.textContent = `${isOriginal ? 'The original' : 'Your sketch'}: ${source.files[0].name}`;
    this.drawer.use(source);
  }

  private playMoment({ seed, inputs, frame }: Moment): void {
    const log = inputs.filter((entry) => entry.frame < frame);
    const match = new Match(pong, seed, pong.defaults, log, frame);
    match.seek(Math.max(0, frame - LEAD_IN_FRAMES));
    this.stage.session.load(match);
    this.stage.session.paused = true;
    this.waitingMatch = match;
  }

  private readonly update = (): void => {
    const { player, stage } = this;
    if (!player) return;
    const { match } = stage.session;
    if (this.waitingMatch === match && player.isAt(match)) {
      this.waitingMatch = undefined;
      stage.session.paused = match.atEnd;
    }
    void player.follow(match);

    const { printed = '', notices = [] } = player.reply ?? {};
    if (notices.length > this.noticesShown) notify(notices.join(' '));
    this.noticesShown = notices.length;
    this.drawer.showPrinted(printed);
    this.showAgreement(player);
  };

  private showAgreement({ reply }: SketchPlayer): void {
    const differsFrom = reply?.differsFrom;
    let text = '';
    if (reply && differsFrom !== undefined) {
      text = `≠ They differ from frame ${differsFrom}${this.whyTheyDiffer(differsFrom)}.`;
    } else if (reply?.picture) {
      text = `✓ They agree: the same drawing in all ${reply.frame} frames.`;
    }
    setText(this.agreement, text);
    this.agreement.classList.toggle('agrees', differsFrom === undefined);
    this.startAgain.hidden = !this.isOriginal || differsFrom === undefined;
  }

  private whyTheyDiffer(since: number): string {
    if (!this.isOriginal) return ', as two solutions may';
    const { log } = this.stage.session.match;
    const wasTuned = log.some(({ frame, input }) => frame < since && input.type === 'command');
    return wasTuned ? ': a value was tried' : '';
  }
}
