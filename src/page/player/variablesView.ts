import { isEqual } from 'es-toolkit';
import type { Held, Whole } from '../../runner/sandbox/inspection';
import { scrollBox } from '../ui/codeView';
import { setPressed } from '../ui/controls';
import { el, setShown, setText } from '../ui/dom';
import { Plot } from './plot';
import { nameOf, numberText, partOf, type Path, readVariables, valueAt } from './variables';
import type { FrameReply } from './worker';

interface Line {
  path: Path;
  value: Held;
  hasChanged?: boolean;
}

const keyOf = (path: Path): string => JSON.stringify(path);

function textOf(value: Held): string {
  if (typeof value === 'number') return numberText(value);
  return typeof value === 'string' ? value : value.title;
}

/** A sketch's own variables at the frame on screen. A whole opens, and a number is plotted. */
export class VariablesView {
  /** The number whose history the next reply should bring. */
  plotted?: Path;
  private readonly list = scrollBox('variable-list', 'The sketch’s variables');
  private readonly none = el('p', { class: 'hint' });
  private readonly plot = new Plot();
  readonly element = el('div', { class: 'variables' }, this.none, this.list, this.plot.element);
  private readonly opened = new Set<string>();
  /** Kept between frames, so that a click or the focus is not lost while the sketch plays. */
  private rows = new Map<string, HTMLElement>();
  private reply?: FrameReply;

  constructor() {
    this.draw();
  }

  show(reply: FrameReply | undefined): void {
    if (reply === this.reply) return;
    this.reply = reply;
    this.draw();
  }

  private draw(): void {
    const { reply, plotted } = this;
    const now = readVariables(reply?.variables);
    const lines = now ? this.linesOf(now, readVariables(reply?.variablesBefore), []) : [];
    const rows = new Map<string, HTMLElement>();
    for (const line of lines) {
      const key = keyOf(line.path) + typeof line.value;
      const row = this.rows.get(key) ?? this.makeRow(line);
      this.fill(row, line);
      rows.set(key, row);
    }
    for (const [key, row] of this.rows) if (!rows.has(key)) row.remove();
    let next = this.list.firstElementChild;
    for (const row of rows.values()) {
      if (row === next) next = row.nextElementSibling;
      else this.list.insertBefore(row, next);
    }
    this.rows = rows;

    const whyUnread = reply?.fault
      ? 'The sketch stopped before any variables could be read.'
      : 'They show here while the sketch runs.';
    setText(this.none, now ? 'This sketch has no global variables.' : whyUnread);
    setShown(this.none, lines.length === 0);
    setShown(this.list, lines.length > 0);
    const isPlotted = plotted && valueAt(now, plotted) !== undefined;
    this.plot.show(isPlotted ? nameOf(plotted) : undefined, reply?.plot ?? []);
  }

  private linesOf(whole: Whole, before: Held | undefined, around: Path): Line[] {
    const lines = whole.parts.flatMap((value, index): Line[] => {
      const step = whole.names?.[index] ?? index;
      const path = [...around, step];
      const old = partOf(before, step);
      const line = { path, value, hasChanged: before !== undefined && !isEqual(old, value) };
      const isOpen = typeof value === 'object' && this.opened.has(keyOf(path));
      return isOpen ? [line, ...this.linesOf(value, old, path)] : [line];
    });
    const unread = whole.size - whole.parts.length;
    return unread > 0
      ? [...lines, { path: [...around, '…'], value: `${unread} not shown` }]
      : lines;
  }

  private makeRow({ path, value }: Line): HTMLElement {
    const step = path[path.length - 1];
    const name = el('span', { class: 'name' }, typeof step === 'number' ? `[${step}]` : step);
    const parts = [name, el('span', { class: 'value' })];
    const attributes = { class: 'variable', style: `--depth: ${path.length - 1}` };
    if (typeof value === 'string') return el('div', attributes, ...parts);

    const row = el('button', { ...attributes, type: 'button' }, ...parts);
    if (typeof value === 'number') row.title = `Plot ${nameOf(path)}`;
    row.addEventListener('click', () => {
      if (typeof value === 'number') this.plotted = isEqual(this.plotted, path) ? undefined : path;
      else if (!this.opened.delete(keyOf(path))) this.opened.add(keyOf(path));
      this.draw();
      // The plot takes room from the list.
      row.scrollIntoView({ block: 'nearest' });
    });
    return row;
  }

  private fill(row: HTMLElement, { path, value, hasChanged = false }: Line): void {
    setText(row.children[1], textOf(value));
    row.classList.toggle('changed', hasChanged);
    if (typeof value === 'number') setPressed(row, isEqual(this.plotted, path));
    if (typeof value === 'object') row.ariaExpanded = String(this.opened.has(keyOf(path)));
  }
}
