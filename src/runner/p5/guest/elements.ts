// The page around the canvas, which is not shown. Nobody can touch a control, so it keeps its value.
import { globals, nothing, notice, skip } from '../../guest/host';
import { Listeners, pageListeners, type PageEvent, standIn } from './browser';
import { Color, colourFunctions } from './colour';
import { Silent } from './sound';
import { variables } from './state';

const EVENTS = {
  mousePressed: 'mousedown',
  mouseReleased: 'mouseup',
  mouseClicked: 'click',
  doubleClicked: 'dblclick',
  mouseMoved: 'mousemove',
  mouseOver: 'mouseover',
  mouseOut: 'mouseout',
  mouseWheel: 'wheel',
};
/** These change only how an element looks, or wait for what never happens here. */
const IGNORED = `
  parent child id class addClass removeClass toggleClass center style attribute removeAttribute show
  hide remove drop draggable changed input dragOver dragLeave touchStarted touchMoved touchEnded
  disable enable`;

export class PageElement {
  width = 0;
  height = 0;
  x = 0;
  y = 0;
  readonly #listeners = new Listeners();
  readonly #handlers = new Map<string, unknown>();
  readonly elt = standIn(this.#listeners.methods);
  #value: unknown;
  #html: string;

  constructor(value: unknown = '', html: unknown = '') {
    this.#value = value;
    this.#html = String(html);
  }

  static {
    const methods = PageElement.prototype as unknown as Record<string, unknown>;
    for (const name of IGNORED.trim().split(/\s+/)) {
      methods[name] = function (this: PageElement) {
        return this;
      };
    }
    for (const [name, type] of Object.entries(EVENTS)) {
      methods[name] = function (this: PageElement, handler: unknown) {
        this.#handlers.set(type, handler);
        return this;
      };
    }
  }

  dispatch(event: PageEvent): void {
    const handler = this.#handlers.get(event.type);
    if (typeof handler === 'function') handler.call(this, event);
    this.#listeners.dispatch(event);
  }

  position(x?: number, y = 0): object {
    return x === undefined ? { x: this.x, y: this.y } : Object.assign(this, { x, y });
  }

  size(width?: number, height = this.height): object {
    if (width === undefined) return { width: this.width, height: this.height };
    return Object.assign(this, { width, height });
  }

  html(html?: unknown, isAdded = false): unknown {
    if (html === undefined) return this.#html;
    this.#html = (isAdded ? this.#html : '') + html;
    return this;
  }

  value(value?: unknown): unknown {
    if (value === undefined) return this.#value;
    this.#value = value;
    return this;
  }

  hasClass(): boolean {
    return false;
  }
}

export const canvasElement = new PageElement();

const skipPage = (): void => skip('A part of the web page outside the canvas');

function element(html?: unknown): PageElement {
  skipPage();
  return new PageElement('', html);
}

function control(what: string, value: unknown): PageElement {
  notice(`${what} is not shown, and keeps its first value.`);
  return new PageElement(value);
}

/** A list starts at its first option, and a set of radio buttons at none. */
function choice(startsChosen: boolean): PageElement {
  const made = control('A choice of options', '');
  return Object.assign(made, {
    option(label: unknown, value = label): object {
      if (startsChosen && made.value() === '') made.value(String(value));
      return standIn();
    },
    selected: (value?: unknown) => made.value(value === undefined ? value : String(value)),
  });
}

export const elementFunctions = {
  createDiv: element,
  createP: element,
  createSpan: element,
  createA: element,
  createElement: (_tag: string, html?: unknown) => element(html),
  createFileInput: () => element(),
  select: () => element(),
  selectAll: () => [element()].slice(1),
  removeElements: nothing,
  createButton(label: unknown): PageElement {
    notice(`The button "${label}" is not shown, and cannot be pressed.`);
    return new PageElement('', label);
  },
  createSlider(low: number, high: number, given?: number, step = 1): PageElement {
    const value = Math.max(low, Math.min(high, Number(given ?? (low + high) / 2)));
    const stepped = step > 0 ? low + Math.round((value - low) / step) * step : value;
    return control('A slider', Number(stepped.toPrecision(15)));
  },
  createInput: (text: unknown = '') => control('A text box', String(text)),
  createCheckbox(_label: unknown, isChecked: unknown = false): PageElement {
    const made = control('A checkbox', Boolean(isChecked));
    return Object.assign(made, { checked: made.value });
  },
  createSelect: () => choice(true),
  createRadio: () => choice(false),
  createColorPicker(first: unknown = '#000000'): PageElement {
    const made = control('A colour picker', colourFunctions.color(first).toString('#rrggbb'));
    return Object.assign(made, { color: (): Color => colourFunctions.color(made.value()) });
  },
};

/** What the browser's own `document` gives. */
function plainElement(): object {
  skipPage();
  const { width, height } = variables;
  return standIn({
    ...new Listeners().methods,
    ...{ value: '', checked: false, innerHTML: '', innerText: '', textContent: '' },
    ...{ clientWidth: width, clientHeight: height, offsetWidth: width, offsetHeight: height },
  });
}

const plainElements = (): object[] => [plainElement()];

export function installDocument(): void {
  const { innerWidth: clientWidth, innerHeight: clientHeight } = globals;
  const whole = standIn({ ...pageListeners.methods, clientWidth, clientHeight });
  const known = {
    ...pageListeners.methods,
    ...{ body: whole, documentElement: whole, readyState: 'complete', hidden: false, cookie: '' },
    ...{ getElementById: plainElement, querySelector: plainElement, createElement: plainElement },
    querySelectorAll: plainElements,
    getElementsByTagName: plainElements,
    getElementsByClassName: plainElements,
  };
  Object.assign(globals, { document: standIn(known), Audio: Silent, AudioContext: Silent });
}
