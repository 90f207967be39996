import type { Work } from '../../runner/submission/work';
import { button, fileButton, section } from '../ui/controls';
import { el } from '../ui/dom';
import { download } from '../ui/download';
import { chosenFiles, type DroppedFile } from '../ui/drop';
import { showDialog } from './dialog';
import { canFollowFolders } from './followFolder';
import type { Shelf, ShelfEntry } from './shelf';

export interface OpenChoices {
  shelf: Shelf;
  currentId: string;
  /** Each way to begin a sketch, by its button's label. */
  beginnings: [label: string, work: Work][];
  begin(work: Work): void;
  openFiles(files: DroppedFile[]): void;
  openSaved(id: string): void;
  follow(): void;
}

function entryView(
  { id, saved, isUnsaved }: ShelfEntry,
  { shelf, currentId }: OpenChoices,
  open: () => void,
): HTMLElement {
  const name = saved?.name ?? 'A sketch that this page cannot read';
  const when =
    saved &&
    new Date(saved.savedAt).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const about = saved
    ? [isUnsaved ? 'Not saved' : when, saved.assignment, id === currentId && 'Open now']
    : ['It is damaged, or from a later release'];
  const main = saved
    ? button('Open', open)
    : button('Download', () => download('saved-sketch.json', shelf.textOf(id)));
  const remove = button('Delete', () => {
    if (!confirm(`Delete ${name} from this browser for good?`)) return;
    shelf.remove(id);
    item.remove();
  });
  for (const each of [main, remove]) each.ariaLabel = `${each.textContent} ${name}, ${when ?? id}`;
  remove.disabled = id === currentId;
  const label = el('span', { class: 'hint' }, about.filter(Boolean).join(' · '));
  const item = el('li', {}, el('p', {}, el('strong', {}, name), label), main, remove);
  return item;
}

/** Every way to get another sketch onto the bench. The one that is there stays saved. */
export function showOpenDialog(choices: OpenChoices): void {
  const closeAnd = (action: () => void): void => {
    dialog.close();
    action();
  };
  const open = (files: File[]): void => closeAnd(() => choices.openFiles(chosenFiles(files)));
  const row = (...children: HTMLElement[]): HTMLElement => el('div', { class: 'row' }, ...children);
  const follow = button('Follow a folder', () => closeAnd(choices.follow));
  follow.title = 'For editing in Processing itself: each save there runs here.';
  follow.hidden = !canFollowFolders();
  const entries = choices.shelf
    .list()
    .map((entry) => entryView(entry, choices, () => closeAnd(() => choices.openSaved(entry.id))));

  const dialog = showDialog(
    'Open a sketch',
    section(
      'From your computer',
      row(
        fileButton('Open files or a zip', { multiple: true }, open),
        fileButton('Open folder', { webkitdirectory: true }, open),
        follow,
      ),
      el(
        'p',
        { class: 'hint' },
        'You can also drop them on the page. Pictures and data files, by themselves, join the sketch that is open.',
      ),
    ),
    section(
      'New',
      row(
        ...choices.beginnings.map(([label, work]) =>
          button(label, () => closeAnd(() => choices.begin(work))),
        ),
      ),
    ),
    section(
      'Saved in this browser',
      entries.length > 0
        ? el('ul', { class: 'saved-list' }, ...entries)
        : el('p', { class: 'hint' }, 'Nothing yet. A sketch is saved as you type.'),
    ),
  );
}
