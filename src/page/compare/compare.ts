import ports from 'virtual:ports';
import { click, type Input } from '../../games/core/input';
import { Match } from '../../games/core/match';
import type { Moment } from '../../checks/grade';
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
import { isFault, SandboxThread } from '../player/sandboxThread';
import type { Handout } from './handouts';
import { SketchMouse } from '../player/sketchMouse';
import { SketchPlayer } from '../player/sketchPlayer';
import { LEAD_IN_FRAMES, SKETCH_KEY } from '../player/sketchView';
import { SketchScreen } from '../player/sketchScreen';
import type { Fault } from '../player/worker';

/** The mouse goes into the log only for a sketch that could notice it. */
const USES_MOUSE = /mouse|touch|click/i;
const INVITATION = 'Drop your sketch here: a .pde, its folder, its zip or a p5 sketch.js.';

const mainFileOf = ({ files }: SketchSource): string =>
  (files.find(({ isImported }) => !isImported) ?? files[0]).name;

/** A Processing or p5 sketch beside the port, on the port's own match. */
export class Compare {
  private readonly closing = new AbortController();
  private readonly screen = new SketchScreen(
    'The sketch, played with the same input as the port.',
    this.closing.signal,
  );
  private readonly mouse = new SketchMouse(
    this.screen,
    (input) => this.sendMouse(input),
    () => this.beforePress(),
  );
  private readonly drawer: Drawer;
  private readonly name = el('h2', {}, 'Your sketch');
  private readonly agreement = el('p', { class: 'agreement' });
  private readonly startAgain = button('Start again', () => this.newMatch());
  private readonly parts: HTMLElement[];
  private player?: SketchPlayer;
  private isOriginal = false;
  private noticesShown = 0;
  private last?: { match: Match; frame: number };
  /** A moment waits, paused, until the sketch has been played up to its start. */
  private waitingMatch?: Match;

  constructor(
    private readonly stage: Stage,
    private readonly handout: Handout,
  ) {
    this.drawer = new Drawer(handout, (moment) => this.playMoment(moment));
    const open = (files: File[]): void => void this.openFiles(chosenFiles(files));
    const titles = el(
      'div',
      { class: 'titles' },
      this.name,
      el('h2', {}, `The port: ${handout.portFiles[0]}`),
    );
    const tools = el(
      'div',
      { class: 'row compare-tools' },
      this.agreement,
      this.startAgain,
      ...this.drawer.buttons,
      fileButton('Open sketch', { accept: '.pde,.java,.js,.ts,.zip,.pdez', multiple: true }, open),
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
      if (this.player && handout.takesClicks)
        stage.session.send(click(Math.floor(x), Math.floor(y)));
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
    stage.keyboard.wants = stage.gameTab.rules.usesKey;
    stage.session.pace = 1;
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
    this.newMatch();
  }

  private async openOriginal(): Promise<void> {
    const originals = await loadPart('original');
    if (this.player || this.closing.signal.aborted) return;
    if (originals === undefined) return this.screen.say(INVITATION);
    const name = this.handout.original;
    const text = (JSON.parse(originals) as Record<string, string>)[name];
    this.use({ name, language: 'processing', files: [{ name: `${name}.pde`, text }] }, true);
  }

  private newMatch(): void {
    this.stage.newMatch(this.stage.gameTab.rules.defaults);
  }

  /** Where the port takes clicks, the two sketches get those in place of the left button. */
  private sendMouse(input: Input): void {
    const isPartOfClick = this.handout.takesClicks && 'button' in input && input.button === 'left';
    if (!isPartOfClick) this.stage.session.send(input);
  }

  /** A press at an earlier frame starts a new path, which has to learn where the mouse is. */
  private beforePress(): void {
    if (this.stage.session.live) return;
    this.stage.session.takeOver();
    this.mouse.forget();
  }

  private use(source: SketchSource, isOriginal: boolean): void {
    this.player?.close();
    this.player = new SketchPlayer(source, this.screen, ports[this.handout.game]);
    this.mouse.isOn = !isOriginal && source.files.some(({ text }) => USES_MOUSE.test(text));
    this.isOriginal = isOriginal;
    this.noticesShown = 0;
    this.name.textContent = `${isOriginal ? 'The original' : 'Your sketch'}: ${mainFileOf(source)}`;
    this.drawer.use(source);
  }

  private playMoment({ seed, inputs, calls, frame }: Moment): void {
    const { rules } = this.stage.gameTab;
    const log = inputs.filter((entry) => entry.frame < frame);
    const match = Object.assign(new Match(rules, seed, rules.defaults, log, frame), { calls });
    match.seek(Math.max(0, frame - LEAD_IN_FRAMES));
    this.stage.play(match);
    this.stage.session.paused = true;
    this.waitingMatch = match;
  }

  private readonly update = (): void => {
    const { player, stage } = this;
    if (!player) return;
    const { match } = stage.session;
    const objection = this.handout.objectionTo?.(match.settings);
    if (objection) {
      this.screen.say(objection);
      setText(this.agreement, '');
      this.startAgain.hidden = false;
      stage.session.pace = 1;
      return;
    }
    if (this.waitingMatch === match && player.isAt(match)) {
      this.waitingMatch = undefined;
      stage.session.paused = match.atEnd;
    }
    if (this.last?.match !== match) this.mouse.forget();
    if (this.last?.frame !== match.frame) this.mouse.sendMove();
    this.last = { match, frame: match.frame };
    stage.session.pace = this.isOriginal ? 1 : player.paceFor(match);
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
    } else if (reply?.frame) {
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
    return wasTuned ? `: ${this.handout.commandMeans}` : '';
  }
}
