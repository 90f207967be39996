import { readColumns } from '../../../games/wordPong/wordColumns';
import { checkListFile, WordListError } from '../../../games/wordPong/wordList';
import { button, field, fileButton } from '../../ui/controls';
import { el } from '../../ui/dom';
import type { Stage } from '../../stage/stage';
import { reviewColumns } from './review';

const TEXT_FILES = '.txt,.csv,.tsv,text/plain,text/csv';

/** Takes a teacher's list in two steps: paste, choose or drop it, and then review it. */
export class ListDialog {
  readonly element = el('dialog', { 'aria-label': 'Your own words' });
  private readonly box = el('textarea', { rows: 9, spellcheck: 'false' });
  private readonly problem = el('p', { class: 'problem', role: 'alert' });
  private readonly firstStep = el(
    'div',
    { class: 'step' },
    field('Paste a list: one word or phrase a line, or separated by commas', this.box),
    this.problem,
    el(
      'div',
      { class: 'row' },
      button('Review', () => void this.read(() => this.box.value), 'primary'),
      fileButton('Choose a file', { accept: TEXT_FILES }, ([file]) => {
        void this.read(() => textOf(file));
      }),
      button('Cancel', () => this.close()),
    ),
    el('p', { class: 'hint' }, 'You can also drop a text or CSV file here.'),
  );

  constructor(
    private readonly stage: Stage,
    private readonly onUse: (words: string[]) => void,
  ) {
    this.element.addEventListener('cancel', () => this.close());
    const options = { capture: true, signal: stage.signal };
    window.addEventListener('drop', (event) => this.takeDrop(event), options);
  }

  /** What was typed and not used is still there at the next opening. */
  open(wordsInUse: readonly string[]): void {
    if (this.box.value === '') this.box.value = wordsInUse.map(asTyped).join('\n');
    this.element.showModal();
    this.showFirstStep();
  }

  /** The browser would give the focus back to the button, where Space would show the class the words. */
  private close(): void {
    this.element.close();
    this.stage.screen.focus();
  }

  private takeDrop(event: DragEvent): void {
    const files = event.dataTransfer?.files;
    if (!this.element.open || !files?.length) return;
    event.preventDefault();
    void this.read(() => {
      if (files.length > 1) throw new WordListError('Drop one file at a time.');
      return textOf(files[0]);
    });
  }

  private showFirstStep(): void {
    this.problem.textContent = '';
    this.show(this.firstStep);
    this.box.focus();
  }

  private async read(getText: () => string | Promise<string>): Promise<void> {
    try {
      const step = reviewColumns(
        readColumns(await getText()),
        (words) => this.finish(words),
        () => this.showFirstStep(),
      );
      this.show(step);
      step.focus();
    } catch (error) {
      if (!(error instanceof WordListError)) throw error;
      this.showFirstStep();
      this.problem.textContent = `${error.message} The words in use have not changed.`;
    }
  }

  private finish(words: string[]): void {
    this.box.value = '';
    this.close();
    this.onUse(words);
  }

  private show(step: HTMLElement): void {
    this.element.replaceChildren(el('h2', {}, 'Your own words'), step);
  }
}

/** Without its quotes, a phrase with a comma would be read back as two. */
function asTyped(word: string): string {
  return word.includes(',') ? `"${word}"` : word;
}

function textOf(file: File): Promise<string> {
  checkListFile(file);
  return file.text().catch(() => {
    throw new WordListError(`${file.name} could not be read. It may have been moved or locked.`);
  });
}
