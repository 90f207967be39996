import { el, setShown, setText } from '../ui/dom';
import { numberText } from './variables';

const SVG = 'http://www.w3.org/2000/svg';

/** A small plot of one number, up to the frame on screen. */
export class Plot {
  private readonly title = el('span', { class: 'name' });
  private readonly range = el('span');
  private readonly picture = document.createElementNS(SVG, 'svg');
  private readonly line = document.createElementNS(SVG, 'path');
  readonly element = el(
    'figure',
    { class: 'plot' },
    el('figcaption', {}, this.title, this.range),
    this.picture,
  );

  constructor() {
    this.picture.setAttribute('viewBox', '0 0 1 1');
    this.picture.setAttribute('preserveAspectRatio', 'none');
    this.picture.ariaHidden = 'true';
    this.picture.append(this.line);
  }

  /** One value for each frame. The line has a gap where it was no number. */
  show(name: string | undefined, values: readonly (number | undefined)[]): void {
    setShown(this.element, name !== undefined);
    if (name === undefined) return;
    const numbers = values.filter((value) => value !== undefined);
    const [least, most] = [Math.min(...numbers), Math.max(...numbers)];
    const steps = values.map((value, index) => {
      if (value === undefined) return '';
      const across = index / Math.max(1, values.length - 1);
      const down = most === least ? 0.5 : (most - value) / (most - least);
      return `${values[index - 1] === undefined ? 'M' : 'L'}${across} ${down}`;
    });
    this.line.setAttribute('d', steps.join(''));
    setText(this.title, `${name}, last ${values.length} frames`);
    const short = (value: number): string => numberText(Number(value.toFixed(2)));
    setText(this.range, numbers.length > 0 ? `${short(least)} to ${short(most)}` : '');
  }
}
