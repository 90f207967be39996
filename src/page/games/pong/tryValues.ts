import type p5 from 'p5';
import { FRAME_MS } from '../../../games/core/clock';
import type { Input } from '../../../games/core/input';
import type { Session } from '../../../games/core/session';
import type { WrappedPong } from '../../../games/pong/wrapped';
import {
  backToHandout,
  triedSettings,
  tryValue,
  TUNABLE,
  type PongSettings,
  type SettingName,
} from '../../../games/pong/settings';
import type { Lesson } from '../../stage/gameTab';
import { button, field, section } from '../../ui/controls';
import { el, setText } from '../../ui/dom';
import { Preview } from './overlays';

const SLIDERS: [SettingName, string][] = [
  ['lives', 'Lives'],
  ['paddleHeight', 'Paddle height'],
  ['paddleSpeed', 'Paddle speed'],
  ['ballSpeed', 'Ball speed'],
  ['trailLength', 'Trail length'],
];

/** Sliders for Pong's constants, and the switch for key interference. Each change is logged as input. */
export class TryValues implements Lesson {
  readonly title = 'Try a value';
  readonly panel: HTMLElement;
  private readonly displays: ((settings: PongSettings) => void)[] = [];
  private readonly preview = new Preview();

  constructor(private readonly session: Session<WrappedPong>) {
    const sliders = SLIDERS.map(([name, label]) => this.slider(name, label));
    const reset = button('Back to the handout’s values', () =>
      this.change(backToHandout(session.match)),
    );
    this.panel = el(
      'div',
      { class: 'stack' },
      section('Constants', ...sliders, reset),
      el('section', {}, ...this.interference()),
    );
  }

  update(): void {
    const settings = triedSettings(this.session.match);
    for (const display of this.displays) display(settings);
  }

  /** Speeds and a trail show only in motion. */
  overlay(p: p5): void {
    const { match, game, paused } = this.session;
    if (game.phase === 'rally' && !paused) return;
    this.preview.draw(p, triedSettings(match), p.deltaTime / FRAME_MS);
  }

  private set(name: SettingName, value: number): void {
    if (value !== triedSettings(this.session.match)[name]) this.change([tryValue(name, value)]);
  }

  /** Input shows in the next frame, so a paused match plays that one. */
  private change(inputs: Input[]): void {
    const { session } = this;
    for (const input of inputs) session.send(input);
    if (session.paused && inputs.length > 0) session.step();
  }

  private slider(name: SettingName, label: string): HTMLElement {
    const { min, max } = TUNABLE[name];
    const input = el('input', { type: 'range', min, max });
    const shown = el('span');
    input.addEventListener('input', () => this.set(name, input.valueAsNumber));
    this.displays.push((settings) => {
      input.value = String(settings[name]);
      setText(shown, String(settings[name]));
    });
    const element = field(label, input);
    element.classList.add('slider');
    element.append(shown);
    return element;
  }

  private interference(): HTMLElement[] {
    const input = el('input', { type: 'checkbox', role: 'switch' });
    const explanation = el('p', { class: 'hint' });
    input.addEventListener('change', () => this.set('singleKey', Number(input.checked)));
    this.displays.push(({ singleKey }) => {
      input.checked = singleKey === 1;
      setText(
        explanation,
        singleKey ? 'Hold W and press K: Player One stops.' : 'Each key is remembered by itself.',
      );
    });
    return [el('label', { class: 'row' }, input, 'Key interference'), explanation];
  }
}
