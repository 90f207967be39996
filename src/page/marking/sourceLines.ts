import { chunk } from 'es-toolkit';
import type { SourceFile } from '../../runner/source/sketchSource';
import { highlighted } from '../ui/codeView';
import { el } from '../ui/dom';

/** The browser lays out only the blocks that are in sight. */
const LINES_IN_A_BLOCK = 100;

export interface SourceLine {
  file: string;
  line: number;
  element: HTMLElement;
}

/** A sketch's files under their names, with an element for each line. */
export function sourceLines(files: SourceFile[]): { parts: HTMLElement[]; lines: SourceLine[] } {
  const listings = files.map(({ name, text }) => {
    const elements = [el('div')];
    // A comment may run over several lines, so the colours are found before the lines are.
    for (const part of highlighted(text.trimEnd())) {
      const pieces = (typeof part === 'string' ? part : (part.textContent ?? '')).split('\n');
      pieces.forEach((piece, index) => {
        if (index > 0) elements.push(el('div'));
        const coloured =
          part instanceof Element ? el('span', { class: part.className }, piece) : piece;
        elements[elements.length - 1].append(coloured);
      });
    }
    const lines = elements.map((element, index) => {
      element.className = 'line';
      element.dataset.line = `${index + 1}`;
      return { file: name, line: index + 1, element };
    });
    const blocks = chunk(elements, LINES_IN_A_BLOCK).map((some) =>
      el('div', { class: 'block' }, ...some),
    );
    return { lines, parts: [el('h3', {}, name), ...blocks] };
  });
  return {
    parts: listings.flatMap(({ parts }) => parts),
    lines: listings.flatMap(({ lines }) => lines),
  };
}
