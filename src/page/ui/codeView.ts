import { COMMENT_OR_STRING, type Excerpt } from './excerpt';
import { el, type Child } from './dom';

const KEYWORDS =
  'boolean char class const else final float for function if int let new private return this void while';
const TOKEN = new RegExp(
  `${COMMENT_OR_STRING.source}|\\b(?:${KEYWORDS.replaceAll(' ', '|')})\\b`,
  'g',
);

export function highlighted(code: string): Child[] {
  const parts: Child[] = [];
  let end = 0;
  for (const { 0: token, 1: quote, index } of code.matchAll(TOKEN)) {
    const kind = quote ? 'string' : token.startsWith('/') ? 'comment' : 'keyword';
    parts.push(code.slice(end, index), el('span', { class: kind }, token));
    end = index + token.length;
  }
  return [...parts, code.slice(end)];
}

/** A box that scrolls, which a keyboard must be able to reach. */
export function scrollBox(className: string, label: string, ...children: Child[]): HTMLElement {
  const attributes = { class: className, tabindex: 0, role: 'group', 'aria-label': label };
  return el('div', attributes, ...children);
}

export function codeView({ file, line, code }: Excerpt): HTMLElement {
  return el(
    'figure',
    { class: 'code' },
    el('figcaption', {}, `${file}, line ${line}`),
    el('pre', {}, ...highlighted(code)),
  );
}
