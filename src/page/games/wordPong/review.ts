import { groupBy } from 'es-toolkit';
import { counted, truncate } from '../../../games/wordPong/messages';
import type { Columns } from '../../../games/wordPong/wordColumns';
import type { WordList } from '../../../games/wordPong/wordList';
import { button, dropDown, field } from '../../ui/controls';
import { el } from '../../ui/dom';

/** A long list is shown in parts, so that it opens at once. */
const WORDS_PER_PART = 500;
const LEFT_OUT_PER_REASON = 200;
const LONGEST_SHOWN = 40;

/** The review of one column at a time, with a choice of the others if the list is a sheet. */
export function reviewColumns(
  { choices, likeliest }: Columns,
  onUse: (words: string[]) => void,
  onBack: () => void,
): HTMLElement {
  const shown = el('div');
  const show = (index: number): void =>
    shown.replaceChildren(review(choices[index].list, onUse, onBack));
  const select = dropDown(
    choices.map(({ title }, index) => [String(index), title]),
    (index) => show(Number(index)),
  );
  select.value = String(likeliest);
  show(likeliest);
  const choice = choices.length > 1 ? [field('Take the words from', select)] : [];
  return el('div', { class: 'step', tabindex: -1 }, ...choice, shown);
}

/** Shows what was read and what was left out, and lets the teacher strike words. */
function review(
  { words, leftOut }: WordList,
  onUse: (words: string[]) => void,
  onBack: () => void,
): HTMLElement {
  const struck = new Set<string>();
  const use = button('', () => onUse(words.filter((word) => !struck.has(word))), 'primary');
  const recount = (): void => {
    use.textContent = `Use ${counted(words.length - struck.size, 'word')}`;
    use.disabled = struck.size === words.length;
  };
  recount();

  const tickBox = (word: string): HTMLElement => {
    const box = el('input', { type: 'checkbox', checked: true });
    box.addEventListener('change', () => {
      if (box.checked) struck.delete(word);
      else struck.add(word);
      recount();
    });
    return el('label', {}, box, el('span', {}, word));
  };

  const heading =
    words.length > 0
      ? `Read ${counted(words.length, 'word')}. Untick any that do not belong, such as a title.`
      : 'No word in this list can be played.';
  return el(
    'div',
    { class: 'step' },
    el('p', { role: 'status' }, heading),
    ...(words.length > 0 ? [inParts(words, tickBox)] : []),
    ...(leftOut.length > 0 ? [leftOutList(leftOut)] : []),
    el('div', { class: 'row' }, use, button('Back', onBack)),
  );
}

function inParts(words: string[], makeItem: (word: string) => HTMLElement): HTMLElement {
  let shown = 0;
  const showPart = (): HTMLElement => {
    const items = words.slice(shown, (shown += WORDS_PER_PART)).map(makeItem);
    more.before(...items);
    more.hidden = shown >= words.length;
    return items[0];
  };
  const more = button('Show more', () => showPart().querySelector('input')?.focus());
  const list = el('div', { class: 'words', role: 'group', 'aria-label': 'Words to use' }, more);
  showPart();
  return list;
}

function leftOutList(leftOut: WordList['leftOut']): HTMLElement {
  const byReason = Object.entries(groupBy(leftOut, ({ reason }) => reason));
  const lines = byReason.map(([reason, entries]) => {
    const texts = entries
      .slice(0, LEFT_OUT_PER_REASON)
      .map(({ text }) => `“${truncate(text, LONGEST_SHOWN)}”`);
    if (entries.length > texts.length) texts.push(`and ${entries.length - texts.length} more`);
    return el('p', {}, el('b', {}, `${reason}: `), texts.join(', '));
  });
  return el(
    'div',
    { class: 'left-out', role: 'group', 'aria-label': 'Left out', tabindex: 0 },
    el('h2', {}, `Left out: ${leftOut.length}`),
    ...lines,
  );
}
