import { isEqual } from 'es-toolkit';
import { button } from '../ui/controls';
import { el } from '../ui/dom';
import type { MarkingState } from './markingState';

/** Lists each change that has not reached the gradebook, so that it can be given again. */
export function unsavedBar(state: MarkingState): { element: HTMLElement; update(): void } {
  const element = el('div', { class: 'notice unsaved', role: 'alert' });
  let shown: string[] = [];

  function dismiss(): void {
    state.refused = [];
    state.onChange();
  }

  function update(): void {
    const { stuck, refused, unsaved } = state;
    const lines = stuck ? unsaved.map(({ told }) => told) : refused;
    const advice = stuck ?? 'These were not saved:';
    // Text that someone is copying must stay selected.
    if (isEqual(shown, [advice, ...lines])) return;
    shown = [advice, ...lines];
    if (lines.length === 0) return element.replaceChildren();
    const list = el('ul', { tabindex: 0 }, ...lines.map((line) => el('li', {}, line)));
    element.replaceChildren(
      el('div', {}, el('p', {}, advice), list),
      ...(stuck ? [] : [button('Dismiss', dismiss)]),
    );
  }
  return { element, update };
}
