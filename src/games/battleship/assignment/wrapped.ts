import type { Game, GameEvent } from '../../core/game';
import type { Input } from '../../core/input';
import { Cursor } from '../../core/cursor';
import { OneShipGame, NUM_COLS, NUM_ROWS } from './game';
import { CellList } from './lists';

/** The handout builds the game up in five questions. Each is named here for what it adds. */
export const QUESTION = { cells: 1, ship: 2, guesses: 3, labels: 4, sinking: 5 } as const;
export type Question = (typeof QUESTION)[keyof typeof QUESTION];

function isQuestion(value: unknown): value is Question {
  return Object.values<unknown>(QUESTION).includes(value);
}

function diagonal(firstColumn: number, columnStep: number): CellList {
  const length = Math.min(NUM_ROWS, NUM_COLS);
  const cells = new CellList(length);
  for (let row = 0; row < length; row++) cells.add(firstColumn + row * columnStep, row);
  return cells;
}

/** What question 1 colours in: a diagonal from each top corner. */
export const TEST_PATTERN = [diagonal(0, 1), diagonal(NUM_COLS - 1, -1)];

/** The handout's game with what a match and the demo add: keys, events, a checksum and questions. */
export class WrappedAssignment extends OneShipGame implements Game {
  readonly mode = 'assignment';
  readonly events: GameEvent[] = [];
  /** The arrows and Enter are for someone who cannot use a mouse. */
  readonly cursor = new Cursor(NUM_COLS, NUM_ROWS);
  /** The game does only what the handout has asked for by the end of this question. */
  question: Question = QUESTION.sinking;

  get shipInView(): boolean {
    return this.question >= QUESTION.ship && this.question < QUESTION.sinking;
  }

  handle(input: Input): void {
    if (input.type === 'click') this.mouseClicked(input.x, input.y);
    if (input.type === 'keyDown') this.keyPressed(input.key);
    if (input.type !== 'command') return;
    if (input.name === 'newGame') this.newGame(this.question);
    if (input.name === 'question' && isQuestion(input.value)) this.newGame(input.value);
  }

  summary(): (number | string)[] {
    return [this.mode, this.question, ...[this.ship, this.hits, this.misses].map(String)];
  }

  override keyPressed(key: string): void {
    super.keyPressed(key);
    if (key.toLowerCase() === 'n') this.announceNewGame();
    const action = this.gameOver ? undefined : this.cursor.press(key);
    const { column, row } = this.cursor;
    if (action === 'chose') this.fire(column, row);
    if (action === 'moved') {
      const message = `Column ${column}, row ${row}: ${this.describe(column, row)}.`;
      this.events.push({ kind: 'bounce', message });
    }
  }

  protected override guess(column: number, row: number): void {
    this.cursor.hideAt({ column, row });
    this.fire(column, row);
  }

  private fire(column: number, row: number): void {
    if (this.question < QUESTION.guesses) return;
    const isHit = this.isHit(column, row);
    const guesses = isHit ? this.hits : this.misses;
    const text = isHit ? 'Hit!' : 'Miss!';
    const again = guesses.has(column, row) ? ', again' : '';
    const message = `${text} Column ${column}, row ${row}${again}.`;
    this.events.push({ kind: isHit ? 'hit' : 'miss', message });

    if (this.question === QUESTION.sinking) super.guess(column, row);
    else guesses.add(column, row);
    if (this.question === QUESTION.labels) this.labels.show(text, column, row);

    if (this.gameOver) {
      const ending = `Game Over! You sank the ship in ${this.guessCount} guesses.`;
      this.events.push({ kind: 'ending', message: ending });
    }
  }

  /** What someone who can see the canvas knows about a cell. */
  private describe(column: number, row: number): string {
    if (this.question === QUESTION.cells) {
      return TEST_PATTERN.some((cells) => cells.has(column, row)) ? 'coloured' : 'empty';
    }
    if (this.hits.has(column, row)) return 'hit';
    if (this.misses.has(column, row)) return 'miss';
    return this.shipInView && this.ship.has(column, row) ? 'ship' : 'not guessed';
  }

  private newGame(question: Question): void {
    this.question = question;
    this.reset();
    this.announceNewGame();
  }

  private announceNewGame(): void {
    const message = `New game, as it is after question ${this.question}.`;
    this.events.push({ kind: 'start', message });
  }
}
