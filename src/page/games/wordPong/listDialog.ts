import { checkListFile, readWordList, WordListError } from '../../../games/wordPong/wordList';
import { button, field, fileButton } from '../../ui/controls';
import { el } from '../../ui/dom';
import { review } from './review';

const TEXT_FILES = '.txt,.csv,.tsv,text/plain,text/csv';

/** Takes a teacher's list in two steps: paste it or choose a file, and then review it. */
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
      button('Cancel', () => this.element.close()),
    ),
  );

  constructor(private readonly onUse: (words: string[]) => void) {}

  /** What was typed and not used is still there at the next opening. */
  open(wordsInUse: readonly string[]): void {
    if (this.box.value === '') this.box.value = wordsInUse.map(asTyped).join('\n');
    this.element.showModal();
    this.showFirstStep();
  }

  private showFirstStep(): void {
    this.problem.textContent = '';
    this.show(this.firstStep);
    this.box.focus();
  }

  private async read(getText: () => string | Promise<string>): Promise<void> {
    try {
      const list = readWordList(await getText());
      const step = review(
        list,
        (words) => this.finish(words),
        () => this.showFirstStep(),
      );
      this.show(step);
      step.focus();
    } catch (error) {
      if (!(error instanceof WordListError)) throw error;
      this.problem.textContent = `${error.message} The words in use have not changed.`;
    }
  }

  private finish(words: string[]): void {
    this.box.value = '';
    this.element.close();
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
