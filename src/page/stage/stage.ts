import type p5 from 'p5';
import type { Game } from '../../games/core/game';
import { Match } from '../../games/core/match';
import { Session } from '../../games/core/session';
import { randomSeed } from '../ui/address';
import type { GameTab } from './gameTab';
import { el } from '../ui/dom';
import { Keyboard } from './keyboard';
import { announce } from '../ui/notices';
import { filterClicks } from '../ui/pointer';
import { runSketch } from './runSketch';
import { CanvasScreen } from '../ui/screen';
import { followFingers, keyButton, rewordForTouch } from './touch';

/** One game while its tab is open: its session, its p5 instance and its part of the page. */
export class Stage<G extends Game = Game, S = unknown> {
  readonly session: Session<G>;
  readonly keyboard: Keyboard;
  readonly screen: CanvasScreen;
  /** Called after each `draw()`. The match may have been rewound or swapped since the last call. */
  readonly afterDraw = new Set<(p: p5) => void>();

  readonly screens = el('div', { class: 'screens' });
  readonly underScreens = el('div', { class: 'under-screens' });
  readonly side = el('div', { class: 'side' });
  readonly footer = el('div', { class: 'stage-footer' });
  readonly element: HTMLElement;

  private readonly closing = new AbortController();
  private stopSketch?: () => void;

  constructor(
    readonly gameTab: GameTab<G, S>,
    /** The seed from the address, which every new match then uses. */
    private readonly fixedSeed?: number,
  ) {
    this.session = new Session(this.makeMatch(gameTab.firstSettings?.()));
    this.session.listeners.add(({ message }) => message && announce(message));
    this.keyboard = new Keyboard(this.session);
    this.screen = new CanvasScreen(gameTab.description, this.signal);

    const buttons = gameTab.touch?.buttons ?? [];
    const pad = buttons.map(({ label, key }) => keyButton(this.session, label, key));
    this.screens.append(this.screen.area);
    this.element = el(
      'div',
      { class: `stage ${gameTab.rules.name}` },
      el('div', { class: 'view' }, this.screens, this.underScreens),
      el('div', { class: 'touch-pad' }, ...pad, el('p', {}, gameTab.touch?.hint ?? '')),
      this.side,
      this.footer,
    );
  }

  /** Aborts when the tab is left. Give it to any listener on the window or the document. */
  get signal(): AbortSignal {
    return this.closing.signal;
  }

  /** The settings of the match on screen, which may be a replay's. */
  get settings(): S {
    return this.session.match.settings as S;
  }

  /** Call once the element is on the page. */
  open(): void {
    const { signal, keyboard, gameTab } = this;
    this.side.append(el('div', { class: 'panel game-panel' }, ...gameTab.panel(this)));
    if (gameTab.touch?.keysFor) followFingers(this, gameTab.touch);

    window.addEventListener('blur', () => keyboard.releaseAll(), { signal });
    window.addEventListener('contextmenu', () => keyboard.releaseAll(), { signal });
    // p5 does not pass on a held key's repeats, which would scroll the page.
    window.addEventListener('keydown', (event) => event.repeat && keyboard.claim(event), {
      signal,
    });
    this.session.watchers.add((change) => change === 'takeOver' || this.restartSoon());
    this.restartSketch();
  }

  close(): void {
    this.closing.abort();
    this.stopSketch?.();
    this.element.remove();
  }

  newMatch(settings: S): void {
    this.session.begin(this.makeMatch(settings));
  }

  /** Plays a recorded match. */
  play(match: Match<G>): void {
    this.session.load(match);
  }

  /** Runs the sketch from its `preload` or `setup` again, on the same match. */
  restartSketch(): void {
    this.screen.clear();
    this.stopSketch?.();
    this.stopSketch = runSketch(
      (p) => {
        this.gameTab.sketch(p, this.session);
        this.keyboard.filter(p);
        filterClicks(p);
        rewordForTouch(p, this.gameTab.touch?.wording);
      },
      this.screen,
      (p) => this.afterDraw.forEach((listener) => listener(p)),
    );
  }

  /** The sketch runs anew for each match, once the session has swapped it in. */
  private restartSoon(): void {
    queueMicrotask(() => this.signal.aborted || this.restartSketch());
  }

  private makeMatch(settings?: S): Match<G> {
    return new Match(this.gameTab.rules, this.fixedSeed ?? randomSeed(), settings);
  }
}
