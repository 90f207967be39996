import type p5 from 'p5';
import type { LoggedInput } from '../../games/core/input';
import type { Match } from '../../games/core/match';
import { section } from '../ui/controls';
import { el, setText } from '../ui/dom';
import type { Stage } from '../stage/stage';
import { ArrayView, TieLines } from './arrayView';

const CALLS_SHOWN = 3;

function callOf({ input }: LoggedInput): string {
  if (input.type === 'click')
    return `mouseClicked() ${Math.floor(input.x)}, ${Math.floor(input.y)}`;
  if (input.type === 'command') return `${input.name} ${input.value ?? ''}`;
  if (!('key' in input)) return input.type;
  return `${input.type === 'keyDown' ? 'keyPressed' : 'keyReleased'}() '${input.key}'`;
}

/** The newest first. */
function latestCalls({ log, frame }: Match): [string, string][] {
  const end = log.findLastIndex((entry) => entry.frame <= frame) + 1;
  const latest = log.slice(Math.max(0, end - CALLS_SHOWN), end).reverse();
  return latest.map((entry) => [callOf(entry), String(entry.frame)]);
}

function showPairs(list: HTMLElement, pairs: [string, string | number][]): void {
  if (list.childElementCount !== 2 * pairs.length) {
    list.replaceChildren(...pairs.flatMap(() => [el('dt'), el('dd')]));
  }
  pairs.flat().forEach((value, index) => {
    const text = typeof value === 'number' ? String(Number(value.toFixed(2))) : value;
    setText(list.children[index], text);
  });
}

/** What the rules see: an overlay on the canvas, live values, the arrays and the latest calls. */
export class LookInside {
  private readonly values = el('dl', { class: 'pairs' });
  private readonly calls = el('dl', { class: 'pairs calls' });
  private readonly tables = el('div', { class: 'array-tables' });
  private readonly tieLines: TieLines;
  private views: ArrayView[] = [];

  readonly panel = el(
    'div',
    { class: 'stack' },
    section('Live values', this.values),
    section('Latest calls, and their frames', this.calls),
  );
  readonly underScreen: HTMLElement;

  constructor(private readonly stage: Stage) {
    this.tieLines = new TieLines(stage.screen);
    this.underScreen = el('div', {}, this.tables, this.tieLines.element);
  }

  overlay(p: p5): void {
    this.stage.gameTab.inspector.overlay(p, this.stage.session.game);
  }

  update(): void {
    const { inspector } = this.stage.gameTab;
    const { game, match, paused } = this.stage.session;
    showPairs(this.values, inspector.values(game));
    showPairs(this.calls, latestCalls(match));

    const arrays = inspector.arrays?.(game) ?? [];
    if (arrays.length !== this.views.length) {
      this.views = arrays.map((table) => new ArrayView(table));
      this.tables.replaceChildren(...this.views.map((view) => view.element));
    }
    this.views.forEach((view, index) => view.show(arrays[index], match.frame, paused));
    this.tieLines.show(this.views.flatMap((view) => view.ties(paused)));
  }
}
