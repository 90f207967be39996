import { click, type Input } from '../../games/core/input';
import type { Match } from '../../games/core/match';
import type { Moment } from '../../checks/grade';
import type { SketchSource } from '../../runner/source/sketchSource';
import { isCode } from '../../runner/files/paths';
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
import { SketchMouse, usesMouse } from '../player/sketchMouse';
import { SketchPlayer } from '../player/sketchPlayer';
import { takeUpTo } from '../player/take';
import { followFingers } from '../stage/touch';
import { SKETCH_KEY, SketchScreen } from '../player/sketchScreen';
import type { Fault } from '../player/worker';

/** With this much of a match still to play through, a new one is offered in its place. */
const LONG_CATCH_UP_FRAMES = 1200;
const PORT_VALUES = 'Look inside shows the port’s values. Variables shows the sketch’s own.';
const INVITATION = 'Drop your sketch here: a .pde, its folder, its zip or a p5 sketch.js.';

interface OwnSketch {
  source: SketchSource;
  isLone: boolean;
}

/** The sketch that was last opened beside each game. It is there again when the view is. */
const ownSketches = new Map<Handout, OwnSketch>();

const mainFileOf = ({ files }: SketchSource): string =>
  (files.find(({ isImported }) => !isImported) ?? files[0]).name;

const isSketchKey = (key: string): boolean =>
  SKETCH_KEY.test(key) && !Object.values(SHORTCUTS).includes(key);

async function originalOf({ original: name }: Handout): Promise<SketchSource | undefined> {
  const text = (JSON.parse((await loadPart('original')) ?? '{}') as Record<string, string>)[name];
  return text
    ? { name, language: 'processing', files: [{ name: `${name}.pde`, text }] }
    : undefined;
}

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
  private readonly backToOriginal = button('Close sketch', () => {
    ownSketches.delete(this.handout);
    void this.showSketch();
  });
  private readonly parts: HTMLElement[];
  private player?: SketchPlayer;
  /** Aborts when another sketch takes the place of the one on screen. */
  private replacing?: AbortController;
  private moment?: { match: Match } & Pick<Moment, 'frame' | 'marked'>;
  private isOriginal = false;
  private noticesShown = 0;
  private last?: { match: Match; frame: number };
  /** A moment waits, paused, until the sketch has been played up to its start. */
  private waitingMatch?: Match;

  constructor(
    private readonly stage: Stage,
    private readonly handout: Handout,
    /** A moment stops at its end, so it needs the demo's controls. */
    private readonly showDemo: () => void,
  ) {
    this.drawer = new Drawer(handout, {
      onMoment: (moment) => this.playMoment(moment),
      onNoMoment: () => (this.moment = undefined),
    });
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
      this.backToOriginal,
    );
    const whose = el('p', { class: 'hint whose-values' }, PORT_VALUES);
    this.parts = [titles, this.screen.screen.area, tools, this.drawer.element, whose];

    stage.element.classList.add('with-compare');
    stage.screens.before(titles);
    stage.screens.prepend(this.screen.screen.area);
    stage.underScreens.prepend(tools, this.drawer.element);
    stage.side.prepend(whose);
    stage.afterDraw.add(this.update);
    this.screen.canvas.addEventListener('click', (event) => {
      const { x, y } = this.screen.screen.pointOf(event);
      if (this.screen.hasPicture && handout.takesClicks)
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
    void this.showSketch();
  }

  close(): void {
    const { stage } = this;
    this.closing.abort();
    this.replacing?.abort();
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
    if (isFault(source)) {
      // The last sketch's grade would seem to be that of these files.
      this.drawer.hide();
      return notify(describeFault(source));
    }
    clearNotice();
    const isLone = files.length === 1 && isCode(files[0].path);
    ownSketches.set(this.handout, { source, isLone });
    await this.showSketch();
    if (!this.closing.signal.aborted) this.newMatch();
  }

  /** The person's own if there is one, or else the original if this page has it. */
  private async showSketch(): Promise<void> {
    const { handout, stage } = this;
    this.replacing?.abort();
    const { signal } = (this.replacing = new AbortController());
    const own = ownSketches.get(handout);
    this.backToOriginal.hidden = !own;
    const [ports = '{}', source] = await Promise.all([
      loadPart('ports'),
      own?.source ?? originalOf(handout),
    ]);
    if (signal.aborted) return;

    this.isOriginal = !own;
    this.noticesShown = 0;
    // The mouse goes into the log only for a sketch that could notice it.
    this.mouse.isOn = own !== undefined && usesMouse(own.source);
    stage.keyboard.wants = own ? isSketchKey : stage.gameTab.rules.usesKey;
    const { touch } = stage.gameTab;
    if (touch?.keysFor && !this.mouse.isOn)
      followFingers(stage, touch, { screen: this.screen.screen, signal });
    this.drawer.use(source);
    this.name.textContent = source
      ? `${own ? 'Your sketch' : 'The original'}: ${mainFileOf(source)}`
      : 'Your sketch';
    if (!source) return this.invite();
    const port = (JSON.parse(ports) as Record<string, SketchSource>)[handout.game];
    this.player ??= new SketchPlayer(this.screen);
    void this.player.load(source, { port, isLone: own?.isLone });
  }

  private invite(): void {
    this.player?.close();
    this.player = undefined;
    this.screen.clear();
    this.screen.say(INVITATION);
    setText(this.agreement, '');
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

  private playMoment(moment: Moment): void {
    const match = takeUpTo(moment, this.stage.gameTab.rules);
    this.moment = { ...moment, match };
    this.showDemo();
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
    const { moment } = this;
    const isMarked = moment?.match === match && moment.frame === match.frame && !stage.session.live;
    const { plotted } = this.drawer.variables;
    void player.follow(match, { marked: isMarked ? moment.marked : undefined, plotted });

    const { notices = [] } = player.reply ?? {};
    if (notices.length > this.noticesShown) notify(notices.join(' '));
    this.noticesShown = notices.length;
    this.drawer.follow(player.reply);
    this.showAgreement(player);
  };

  private showAgreement({ reply }: SketchPlayer): void {
    const differsFrom = reply?.differsFrom;
    let text = '';
    if (reply && differsFrom !== undefined) {
      text = `≠ They differ from frame ${differsFrom}${this.whyTheyDiffer(differsFrom)}.`;
    } else if (reply?.frame) {
      text = `✓ They agree in all ${reply.frame} frames.`;
    }
    setText(this.agreement, text);
    this.agreement.classList.toggle('agrees', differsFrom === undefined);
    const isFarBehind =
      reply && !reply.fault && this.stage.session.frame - reply.frame > LONG_CATCH_UP_FRAMES;
    this.startAgain.hidden = !isFarBehind && (!this.isOriginal || differsFrom === undefined);
  }

  private whyTheyDiffer(since: number): string {
    if (!this.isOriginal) return ', as two solutions may';
    const { log } = this.stage.session.match;
    const wasTuned = log.some(({ frame, input }) => frame < since && input.type === 'command');
    return wasTuned ? `: ${this.handout.commandMeans}` : '';
  }
}
