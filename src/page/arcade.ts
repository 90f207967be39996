import { Compare } from './compare/compare';
import { type Handout, HANDOUTS } from './compare/handouts';
import { Demo } from './demo/demo';
import { loadReplay } from './demo/replayFiles';
import { readAddress } from './ui/address';
import type { GameTab } from './stage/gameTab';
import { button, setPressed, toggle } from './ui/controls';
import { el } from './ui/dom';
import { watchDrops, type DroppedFile } from './ui/drop';
import { watchFocus } from './ui/focus';
import { clearAnnouncements, clearNotice, liveRegion, noticeBar, notify } from './ui/notices';
import { Sound } from './sound';
import { Stage } from './stage/stage';
import { loadWorkbench } from './workbenchTab';

const TITLE = 'Classroom Arcade';
const WORKBENCH = 'workbench';
const CHANGED_REPLAY =
  'This replay now ends differently: it was edited, or made before a rule was corrected.';

/** The page: a tab for each game, and the stage of the one that the address names. */
export class Arcade {
  private stage?: Stage;
  private demo?: Demo;
  private compare?: Compare;
  /** Aborts when the Workbench tab is left. */
  private atWorkbench?: AbortController;
  private followedHash?: string;

  private readonly sound = new Sound();
  private readonly main = el('main', {}, noticeBar, liveRegion);
  private readonly tabs: HTMLAnchorElement[];
  private readonly demoButton = toggle('Demo', (on) => this.showDemo(on));
  private readonly compareButton = toggle('Compare', (on) =>
    this.goTo(on ? this.handout.address : this.handout.game),
  );

  /** Pong comes first. */
  constructor(private readonly gameTabs: readonly GameTab[]) {
    this.tabs = gameTabs.map(({ rules, title }) => el('a', { href: `#${rules.name}` }, title));
    this.tabs.push(el('a', { href: `#${WORKBENCH}` }, 'Workbench'));
  }

  open(): void {
    const tools = el(
      'div',
      { class: 'tools' },
      this.compareButton,
      this.demoButton,
      this.sound.button,
    );
    if (document.fullscreenEnabled) tools.append(button('Full screen', toggleFullScreen));
    const tabs = el('nav', { 'aria-label': 'Games' }, ...this.tabs);
    document.body.replaceChildren(el('header', {}, el('h1', {}, TITLE), tabs, tools), this.main);

    watchFocus(() => this.stage?.screen.focus());
    watchDrops((files) => this.openDropped(files));
    window.addEventListener('touchstart', () => document.body.classList.add('touched'));
    window.addEventListener('hashchange', () => this.followAddress());
    this.followAddress();
  }

  /** The one that a sketch is compared with: that of the game on screen, or else Pong's. */
  private get handout(): Handout {
    return HANDOUTS.find(({ game }) => game === this.stage?.gameTab.rules.name) ?? HANDOUTS[0];
  }

  private goTo(name: string): void {
    location.hash = name;
    this.followAddress();
  }

  private followAddress(): void {
    if (location.hash === this.followedHash) return;
    this.followedHash = location.hash;

    const names = this.gameTabs.map(({ rules }) => rules.name);
    const { name, seed, problems } = readAddress(new URL(location.href), [
      ...names,
      ...HANDOUTS.map(({ address }) => address),
      WORKBENCH,
    ]);
    clearNotice();
    if (problems.length > 0) notify(problems.join(' '));

    const isWorkbench = name === WORKBENCH;
    this.demoButton.hidden = this.sound.button.hidden = this.compareButton.hidden = isWorkbench;
    if (isWorkbench) return void this.showWorkbench(seed);

    const compared = HANDOUTS.find(({ address }) => address === name);
    const game = compared?.game ?? name;
    const gameTab = this.gameTabs[names.indexOf(game)];
    if (this.stage?.gameTab !== gameTab) this.showGame(gameTab, seed);
    this.compareButton.hidden = game !== this.handout.game;
    this.showCompare(compared !== undefined);
  }

  private showGame(gameTab: GameTab, seed?: number): void {
    const hadDemo = this.demo !== undefined;
    this.leaveTab();

    this.stage = new Stage(gameTab, seed);
    this.stage.session.listeners.add(({ kind }) => this.sound.play(kind));
    this.main.append(this.stage.element);
    this.stage.open();
    this.showDemo(hadDemo);

    this.markTab(gameTab.title);
  }

  private async showWorkbench(seed?: number): Promise<void> {
    this.leaveTab();
    this.markTab('Workbench');
    const { signal } = (this.atWorkbench = new AbortController());
    const workbench = await loadWorkbench(seed);
    if (signal.aborted) return;
    if (!workbench) return notify('dist/workbench.js is missing. Run npm run build.');
    this.main.append(workbench.element);
    workbench.open(signal);
    signal.addEventListener('abort', () => workbench.element.remove());
  }

  private leaveTab(): void {
    this.showCompare(false);
    this.showDemo(false);
    this.stage?.close();
    this.atWorkbench?.abort();
    this.stage = this.atWorkbench = undefined;
    clearAnnouncements();
  }

  private markTab(title: string): void {
    document.title = `${title} · ${TITLE}`;
    for (const tab of this.tabs) tab.ariaCurrent = tab.text === title ? 'page' : null;
  }

  private showDemo(on: boolean): void {
    setPressed(this.demoButton, on);
    if (on && this.stage) {
      this.demo ??= new Demo(this.stage, (file) => void this.openReplay(file));
    } else {
      this.demo?.close();
      this.demo = undefined;
    }
  }

  private showCompare(on: boolean): void {
    setPressed(this.compareButton, on);
    if (on && this.stage) {
      this.showDemo(true);
      this.compare ??= new Compare(this.stage, this.handout, () => this.showDemo(true));
    } else {
      this.compare?.close();
      this.compare = undefined;
    }
  }

  private openDropped(files: DroppedFile[]): void {
    const hasSketch = files.some(({ path }) => /\.(pdez?|[jt]s|zip)$/i.test(path));
    const canCompare = this.stage?.gameTab.rules.name === this.handout.game;
    // A sketch's data may be JSON too.
    const replayName = this.atWorkbench ? /\.replay\.json$/i : /\.json$/i;
    if (files.length === 1 && replayName.test(files[0].path)) {
      void this.openReplay(files[0].file);
    } else if (this.atWorkbench || (hasSketch && !canCompare)) {
      this.goTo(WORKBENCH);
      void loadWorkbench().then((workbench) => workbench?.openFiles(files));
    } else if (hasSketch) {
      this.goTo(this.handout.address);
      void this.compare?.openFiles(files);
    } else {
      const found =
        files
          .slice(0, 3)
          .map(({ path }) => path)
          .join(', ') || 'an empty folder';
      notify(
        `That is not a replay (.json) or a sketch (.pde, .js, .ts, .zip or their folder): ${found}.`,
      );
    }
  }

  private async openReplay(file: File): Promise<void> {
    const replay = await loadReplay(
      file,
      this.gameTabs.map(({ rules }) => rules),
    );
    if (!replay) return;
    const { rules } = replay.match;
    if (this.stage?.gameTab.rules !== rules) this.goTo(rules.name);
    this.showDemo(true);
    this.stage?.play(replay.match);
    if (replay.endsAsRecorded) clearNotice();
    else notify(CHANGED_REPLAY);
  }
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
