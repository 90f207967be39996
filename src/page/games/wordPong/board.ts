import { command, tap } from '../../../games/core/input';
import type { WordPongGame } from '../../../games/wordPong/game';
import { ALPHABET, LONGEST_WORD } from '../../../games/wordPong/letters';
import { spelledOut } from '../../../games/wordPong/messages';
import { button } from '../../ui/controls';
import { el, setText } from '../../ui/dom';
import { belongsToControl } from '../../ui/focus';
import type { WordPongStage } from './teacherPanel';

/**
 * The alphabet and the box for a whole word. They are real controls outside the canvas, so that
 * they stay large on a phone and a screen reader can use them.
 */
export class Board {
  readonly element: HTMLElement;
  private readonly letters = ALPHABET.map((letter) =>
    button(letter.toUpperCase(), () => this.guess(letter)),
  );
  private readonly box = el('input', {
    type: 'text',
    'aria-label': 'The whole word',
    placeholder: 'The whole word',
    maxlength: LONGEST_WORD,
    autocomplete: 'off',
    autocapitalize: 'off',
    spellcheck: 'false',
    enterkeyhint: 'go',
  });
  private readonly tryButton = el('button', { type: 'submit' }, 'Try');
  private readonly start = button('Start', () => this.pressSpace(), 'primary');
  private readonly wordSoFar = el('p', { class: 'unseen' });
  /** What the controls were last set from. They are left alone until it changes. */
  private shownState = '';

  constructor(private readonly stage: WordPongStage) {
    const form = el('form', {}, this.start, this.box, this.tryButton);
    const alphabet = el('div', { class: 'alphabet' }, ...this.letters);
    const label = { role: 'group', 'aria-label': 'Guessing' };
    this.element = el('div', { class: 'board', ...label }, this.wordSoFar, alphabet, form);

    form.addEventListener('submit', (event) => {
      event.preventDefault();
      this.tryWord();
    });
    window.addEventListener('keydown', (event) => this.moveFocus(event), { signal: stage.signal });
    stage.afterDraw.add(() => this.update(stage.session.game));
  }

  private get personMayGuess(): boolean {
    const { game, sources } = this.stage.session;
    const isComputersTurn = [...sources].some((source) => source.claims?.(command('guess'), game));
    return game.phase === 'guessing' && !isComputersTurn;
  }

  private guess(text: string): void {
    if (this.personMayGuess) this.stage.session.send(command('guess', text));
  }

  private tryWord(): void {
    if (!this.personMayGuess) return;
    if (this.box.value.trim() === '') return this.box.focus();
    this.guess(this.box.value);
    this.leaveBox();
  }

  private leaveBox(): void {
    this.box.value = '';
    this.stage.screen.focus();
  }

  private pressSpace(): void {
    for (const input of tap(' ')) this.stage.session.send(input);
  }

  /** Enter goes to the box, and Escape comes back. */
  private moveFocus(event: KeyboardEvent): void {
    if (event.key === 'Escape' && event.target === this.box) this.leaveBox();
    if (event.key === 'Enter' && !belongsToControl(event, true) && !this.box.disabled) {
      event.preventDefault();
      this.box.focus();
    }
  }

  private update({ phase, turn, puzzle }: WordPongGame): void {
    const { personMayGuess } = this;
    const tried = puzzle.guesses.map(({ text, outcome }) => text + outcome);
    const state = [phase, turn, personMayGuess, puzzle.shown, ...tried].join();
    if (state === this.shownState) return;
    this.shownState = state;

    const focused = document.activeElement;
    this.start.disabled = phase !== 'ready' && phase !== 'over';
    this.box.disabled = this.tryButton.disabled = phase !== 'guessing';
    if (this.box.disabled) this.box.value = '';
    if (this.element.contains(focused) && focused?.matches(':disabled')) this.stage.screen.focus();

    setText(this.start, phase === 'over' ? 'Play again' : 'Start');
    setText(this.wordSoFar, `The word so far, ${spelledOut(puzzle.shown)}`);
    this.letters.forEach((key, i) => {
      const outcome = puzzle.guesses.find(({ text }) => text === ALPHABET[i])?.outcome;
      key.className = outcome ?? '';
      key.ariaLabel = outcome ? `${key.textContent}, ${outcome}` : null;
      key.ariaDisabled = String(!personMayGuess);
    });
  }
}
