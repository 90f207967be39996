import { readAddress } from './address';
import type { Cabinet } from './cabinet';
import { button } from './controls';
import { el } from './dom';
import { watchFocus } from './focus';
import { clearNotice, liveRegion, noticeBar, notify } from './notices';
import { Sound } from './sound';
import { Stage } from './stage';

const TITLE = 'Classroom Arcade';

/** The page: a tab for each game, and the stage of the one that the address names. */
export class Arcade {
  private stage?: Stage;
  private readonly sound = new Sound();
  private readonly main = el('main', {}, noticeBar, liveRegion);
  private readonly tabs: HTMLAnchorElement[];

  constructor(private readonly cabinets: readonly Cabinet[]) {
    this.tabs = cabinets.map(({ rules, title }) => el('a', { href: `#${rules.name}` }, title));
  }

  open(): void {
    const tools = el('div', { class: 'tools' }, this.sound.button);
    if (document.fullscreenEnabled) tools.append(button('Full screen', toggleFullScreen));
    const tabs = el('nav', { 'aria-label': 'Games' }, ...this.tabs);
    document.body.replaceChildren(el('header', {}, el('h1', {}, TITLE), tabs, tools), this.main);

    watchFocus(() => this.stage?.screen.focus());
    window.addEventListener('touchstart', () => document.body.classList.add('touched'));
    window.addEventListener('hashchange', () => this.followAddress());
    this.followAddress();
  }

  private followAddress(): void {
    const names = this.cabinets.map(({ rules }) => rules.name);
    const { name, seed, problems } = readAddress(new URL(location.href), names);
    clearNotice();
    if (problems.length > 0) notify(problems.join(' '));
    this.show(this.cabinets[names.indexOf(name)], seed);
  }

  private show(cabinet: Cabinet, seed?: number): void {
    if (this.stage?.cabinet === cabinet) return;
    this.stage?.close();
    this.stage = new Stage(cabinet, seed);
    this.stage.session.listeners.add(({ kind }) => this.sound.play(kind));
    this.main.append(this.stage.element);
    this.stage.open();

    document.title = `${cabinet.title} · ${TITLE}`;
    this.tabs.forEach((tab, index) => {
      tab.ariaCurrent = this.cabinets[index] === cabinet ? 'page' : null;
    });
  }
}

function toggleFullScreen(): void {
  void (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
}
