import { command } from '../../../games/core/input';
import type { Session } from '../../../games/core/session';
import type { WrappedPong } from '../../../games/pong/wrapped';
import {
  DEFAULT_SETTINGS,
  SETTING_NAMES,
  TUNABLE,
  type PongSettings,
  type SettingName,
} from '../../../games/pong/settings';
import type { Lesson } from '../../stage/gameTab';
import { button, field, section } from '../../ui/controls';
import { el, setText } from '../../ui/dom';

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

  constructor(private readonly session: Session<WrappedPong>) {
    const sliders = SLIDERS.map(([name, label]) => this.slider(name, label));
    const reset = button('Back to the handout’s values', () => {
      for (const name of SETTING_NAMES) this.set(name, DEFAULT_SETTINGS[name]);
    });
    this.panel = el(
      'div',
      { class: 'stack' },
      section('Constants', ...sliders, reset),
      section('Two players, one keyboard', ...this.interference()),
    );
  }

  update(): void {
    const settings = this.settings();
    for (const display of this.displays) display(settings);
  }

  /** While the match is paused, a change waits in the log for the next frame. */
  private settings(): PongSettings {
    const { log, frame, game, atEnd } = this.session.match;
    const settings = { ...game.settings };
    const waiting = atEnd ? log.slice(log.findLastIndex((entry) => entry.frame < frame) + 1) : [];
    for (const { input } of waiting) {
      if (input.type === 'command') settings[input.name as SettingName] = Number(input.value);
    }
    return settings;
  }

  private set(name: SettingName, value: number): void {
    if (value !== this.settings()[name]) this.session.send(command(name, value));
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
        singleKey
          ? 'The paddles obey Processing’s one key variable. Hold W, then press K: Player One stops.'
          : 'The cure is on: keyPressed() and keyReleased() keep track of each key by itself.',
      );
    });
    return [el('label', { class: 'row' }, input, 'Key interference'), explanation];
  }
}
