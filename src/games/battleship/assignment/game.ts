import type { Game, GameEvent } from '../../core/game';
import type { Input } from '../../core/input';
import type { Random } from '../../core/random';
import { Cursor } from '../cursor';
import { CellList } from './cellList';
import { columnAt, isOnGrid, NUM_CELLS, NUM_COLS, NUM_ROWS, rowAt } from './grid';
import { Labels } from './labels';
import { isQuestion, QUESTION, TEST_PATTERN, type Question } from './questions';
import { randomLength, randomShip } from './ship';

/** The handout's game: one hidden ship, on parallel arrays. */
export class AssignmentGame implements Game {
  readonly mode = 'assignment';
  readonly events: GameEvent[] = [];
  readonly cursor = new Cursor(NUM_COLS, NUM_ROWS);
  /** The game does only what the handout has asked for by the end of this question. */
  question: Question = QUESTION.sinking;

  // reset() gives each of these its first value.
  ship!: CellList;
  hits!: CellList;
  misses!: CellList;
  labels!: Labels;

  constructor(private readonly random: Random) {
    this.reset();
  }

  get shipInView(): boolean {
    return this.question >= QUESTION.ship && this.question < QUESTION.sinking;
  }

  get gameOver(): boolean {
    return this.ship.count === 0;
  }

  get guessCount(): number {
    return this.hits.count + this.misses.count;
  }

  handle(input: Input): void {
    if (input.type === 'click') this.mouseClicked(input.x, input.y);
    if (input.type === 'keyDown') this.keyPressed(input.key);
    if (input.type !== 'command') return;
    if (input.name === 'newGame') this.newGame(this.question);
    if (input.name === 'question' && isQuestion(input.value)) this.newGame(input.value);
  }

  step(): void {
    this.labels.countDown();
  }

  summary(): (number | string)[] {
    return [this.mode, this.question, ...[this.ship, this.hits, this.misses].map(String)];
  }

  private mouseClicked(mouseX: number, mouseY: number): void {
    const column = columnAt(mouseX);
    const row = rowAt(mouseY);
    if (this.gameOver || !isOnGrid(column, row)) return;
    this.cursor.hideAt({ column, row });
    this.guess(column, row);
  }

  private keyPressed(key: string): void {
    if (key.toLowerCase() === 'n') this.newGame(this.question);
    if (this.gameOver) return;
    const action = this.cursor.press(key);
    const { column, row } = this.cursor;
    if (action === 'chose') this.guess(column, row);
    if (action === 'moved') {
      const message = `Column ${column}, row ${row}: ${this.describe(column, row)}.`;
      this.events.push({ kind: 'bounce', message });
    }
  }

  private guess(column: number, row: number): void {
    if (this.question < QUESTION.guesses) return;
    // A cell that was hit has left the ship's arrays, so the hits must be searched as well.
    const isHit = this.ship.has(column, row) || this.hits.has(column, row);
    const guesses = isHit ? this.hits : this.misses;
    const again = guesses.has(column, row) ? ', again' : '';
    guesses.add(column, row);

    const text = isHit ? 'Hit!' : 'Miss!';
    const message = `${text} Column ${column}, row ${row}${again}.`;
    this.events.push({ kind: isHit ? 'hit' : 'miss', message });
    if (this.question >= QUESTION.labels) this.labels.show(text, column, row);
    if (this.question >= QUESTION.sinking) this.ship.delete(column, row);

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
    this.events.push({ kind: 'start', message: `New game, as it is after question ${question}.` });
  }

  private reset(): void {
    this.ship = randomShip(randomLength(this.random), this.random);
    this.hits = new CellList(this.ship.count);
    this.misses = new CellList(NUM_CELLS - this.ship.count);
    this.labels = new Labels();
  }
}
