import { fileName, isPage } from '../../runner/files/paths';
import type { Place } from '../../runner/source/sketchError';
import type { Tab, Work } from '../../runner/submission/work';
import type { Fault } from '../player/worker';
import { button, field } from '../ui/controls';
import { el, setShown } from '../ui/dom';
import { showDialog } from './dialog';
import { Editor } from './editor';
import { pathFor, withNewTab, withoutTab, withTabRenamed, withText } from './edits';

/** The sketch's tabs, the editor, and the mistake that has been found in them. */
export class CodePanel {
  private readonly editor = new Editor((path, text) =>
    this.change(withText(this.work, path, text)),
  );
  private readonly tabs = el('div', { class: 'tabs', role: 'group', 'aria-label': 'Tabs' });
  private readonly addButton = button('+', () => this.askForName());
  private readonly renameButton = button('⋯', () => this.askForName(this.tab.path));
  private readonly mistake = button('', () => this.goTo(this.fault?.place), 'mistake');
  readonly element = el(
    'section',
    { class: 'card code-card', 'aria-label': 'Code' },
    el('div', { class: 'card-head' }, this.tabs, this.addButton, this.renameButton),
    this.editor.element,
    this.mistake,
  );
  private path = '';
  private fault?: Fault;
  private isReadOnly = false;

  constructor(
    private work: Work,
    private readonly onChange: (work: Work) => void,
  ) {
    this.addButton.ariaLabel = this.addButton.title = 'New tab';
    this.renameButton.ariaLabel = this.renameButton.title = 'Rename or delete this tab';
  }

  /** With `isSame`, it is a later state of the sketch that is open, which stays at its tab. */
  show(work: Work, { isSame = false, isReadOnly = false } = {}): void {
    if (!isSame) {
      this.editor.forget();
      this.path = '';
    }
    this.work = work;
    this.isReadOnly = isReadOnly;
    this.showFault(undefined);
  }

  showFault(fault: Fault | undefined): void {
    this.fault = fault;
    this.mistake.textContent = fault?.message ?? '';
    setShown(this.mistake, fault !== undefined);
    this.showTab(this.path);
  }

  goTo(place?: Place): void {
    const tab = this.tabAt(place);
    if (!place || !tab) return;
    this.showTab(tab.path);
    this.editor.goTo(place.line);
  }

  private get tab(): Tab {
    return this.work.tabs.find(({ path }) => path === this.path) ?? this.work.tabs[0];
  }

  private tabAt(place?: Place): Tab | undefined {
    return this.work.tabs.find(({ path }) => `/${path}`.endsWith(`/${place?.file}`));
  }

  private change(work: Work): void {
    this.onChange((this.work = work));
  }

  private showTab(path: string): void {
    const { editor, fault, isReadOnly, tabs } = this;
    this.path = path;
    const { tab } = this;
    const faulty = this.tabAt(fault?.place);
    editor.show(tab, isReadOnly);
    editor.markMistake(
      fault?.place && faulty === tab ? { ...fault.place, message: fault.message } : undefined,
    );

    const hadFocus = tabs.contains(document.activeElement);
    const buttons = this.work.tabs.map((each) => {
      const element = button(fileName(each.path), () => this.showTab(each.path));
      element.classList.toggle('faulty', each === faulty);
      element.ariaCurrent = String(each === tab);
      return element;
    });
    tabs.replaceChildren(...buttons);
    if (hadFocus) buttons[this.work.tabs.indexOf(tab)].focus();
    this.addButton.disabled = isReadOnly;
    this.renameButton.disabled = isReadOnly || isPage(tab.path);
  }

  /** For a new tab, or for the one that is `renamed`. */
  private askForName(renamed?: string): void {
    const name = el('input', { type: 'text', value: fileName(renamed ?? ''), spellcheck: 'false' });
    const problem = el('p', { class: 'problem', role: 'alert' });
    const finish = (work: Work, path: string): void => {
      dialog.close();
      this.change(work);
      this.showTab(path);
      this.editor.focus();
    };
    const remove = button('Delete this tab', () => {
      if (renamed && confirm(`Delete ${renamed} and its code for good?`))
        finish(withoutTab(this.work, renamed), '');
    });
    remove.hidden = renamed === undefined || renamed === this.work.tabs[0].path;
    const submit = el('button', { class: 'primary' }, renamed ? 'Rename' : 'Add');
    const form = el(
      'form',
      { class: 'stack' },
      field('Name', name),
      problem,
      el('div', { class: 'row' }, submit, remove),
    );
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      const found = pathFor(this.work, name.value, renamed);
      if ('problem' in found) problem.textContent = found.problem;
      else if (renamed) finish(withTabRenamed(this.work, renamed, found.path), found.path);
      else finish(withNewTab(this.work, found.path), found.path);
    });
    const dialog = showDialog(renamed ? `The tab ${renamed}` : 'A new tab', form);
    name.focus();
  }
}
