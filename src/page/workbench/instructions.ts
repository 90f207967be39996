// A teacher's instructions: plain text, with Markdown's headings, lists and code. None is ever HTML.
import { scrollBox } from '../ui/codeView';
import { el, type Child } from '../ui/dom';

const BLOCK = /^```.*\n([^]*?)^```.*$|^(#{1,6}) +(.*)$|(?:^(?!```|#{1,6} ).*\S.*\n?)+|^```.*/gm;
const ITEM = /^\s*(?:[-*]|(\d+)[.)]) +/;

function inline(text: string): Child[] {
  return text.split(/(`[^`]+`|\*\*[^*]+\*\*)/).map((piece, index) => {
    if (index % 2 === 0) return piece;
    return piece.startsWith('`')
      ? el('code', {}, piece.slice(1, -1))
      : el('strong', {}, piece.slice(2, -2));
  });
}

/** Some lines with no empty one between them: a paragraph, a list, or the one and then the other. */
function paragraph(text: string): HTMLElement[] {
  const pieces = text.trimEnd().split(/\n(?=\s*(?:[-*]|\d+[.)]) )/);
  const lead = ITEM.test(pieces[0]) ? [] : [el('p', {}, ...inline(pieces.shift() ?? ''))];
  if (pieces.length === 0) return lead;
  const items = pieces.map((piece) => el('li', {}, ...inline(piece.replace(ITEM, ''))));
  const start = ITEM.exec(pieces[0])?.[1];
  return [...lead, start ? el('ol', { start }, ...items) : el('ul', {}, ...items)];
}

export function instructionsView(text: string): HTMLElement {
  const blocks = [...text.matchAll(BLOCK)].flatMap(([whole, code, hashes, heading]) => {
    if (code !== undefined) return el('pre', {}, code);
    if (hashes) return el('h2', { class: hashes === '#' ? 'title' : '' }, ...inline(heading));
    return paragraph(whole);
  });
  return scrollBox('instructions', 'Instructions', el('article', {}, ...blocks));
}
