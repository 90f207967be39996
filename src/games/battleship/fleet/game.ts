import { copyState } from '../../core/checkpoints';
import type { Game, GameEvent } from '../../core/game';
import type { Input } from '../../core/input';
import type { Random } from '../../core/random';
import { Cursor } from '../../core/cursor';
import { BOARD_SIZE, cellOf, nameOf, squareAt, squareNamed, type Square } from './board';
import { Dock } from './dock';
import { randomFleet, shipOn } from './ships';
import { isStrategyName, type StrategyName } from './strategies';
import { Waters, type Shot } from './waters';

export type Phase = 'placing' | 'yourTurn' | 'computerTurn' | 'won' | 'lost';

const COMMAND_FOR_KEY = new Map([
  ['n', 'newGame'],
  ['r', 'rotate'],
  ['a', 'placeAtRandom'],
  ['s', 'start'],
  ['u', 'undo'],
]);

type Position = Pick<FleetGame, 'phase' | 'dock' | 'yours' | 'theirs'>;

/** The classic game. The computer's shots come in as commands, just as the person's do. */
export class FleetGame implements Game {
  readonly mode = 'fleet';
  readonly events: GameEvent[] = [];
  /** On your waters while you place ships, and on the computer's after that. */
  readonly cursor = new Cursor(BOARD_SIZE, BOARD_SIZE);
  /** Kept here so that a replay can be played on against the same opponent. */
  opponent: StrategyName = 'hunt';

  // reset() gives each of these its first value.
  phase!: Phase;
  dock!: Dock;
  yours!: Waters;
  theirs!: Waters;
  /** What came of your last action, if it was not a shot. */
  note!: string;
  /** Whether you have placed a ship by hand or fired, so that a slip would cost you something. */
  private hasWork = false;
  /** The work that a new game or a random fleet replaced. It is kept until your next shot. */
  private replaced?: Position;

  constructor(private readonly random: Random) {
    this.reset();
  }

  get gameOver(): boolean {
    return this.phase === 'won' || this.phase === 'lost';
  }

  get canUndo(): boolean {
    return this.replaced !== undefined;
  }

  handle(input: Input): void {
    if (input.type === 'keyDown') this.keyPressed(input.key);
    if (input.type === 'command') this.obey(input.name, input.value);
  }

  step(): void {
    this.yours.step();
    this.theirs.step();
  }

  summary(): (number | string)[] {
    const fleets = [this.dock.placed, this.theirs.ships];
    return [
      ...[this.mode, this.phase, this.opponent],
      ...fleets.map((ships) => ships.map(({ berth }) => berth.join()).join(' ')),
      ...[this.yours, this.theirs].map(({ marks }) => marks.map((mark) => mark[0]).join('')),
    ];
  }

  private keyPressed(key: string): void {
    const name = COMMAND_FOR_KEY.get(key.toLowerCase());
    if (name) return this.obey(name);
    const action = this.cursor.press(key);
    const square = squareAt(this.cursor);
    if (action === 'moved') this.events.push({ kind: 'bounce', message: this.describe(square) });
    if (action === 'chose' && this.phase === 'placing') this.placeByHand(square);
    else if (action === 'chose') this.youFire(square);
  }

  private obey(name: string, value?: unknown): void {
    const square = squareNamed(value);
    if (name === 'newGame') this.newGame();
    else if (name === 'undo') this.undo();
    else if (name === 'opponent' && isStrategyName(value)) this.opponent = value;
    else if (this.phase === 'placing') this.obeyWhilePlacing(name, square);
    else if (name === 'computerFire' && square !== undefined) this.computerFires(square);
    else if (name === 'fire' && square !== undefined) {
      this.cursor.hideAt(cellOf(square));
      this.youFire(square);
    }
  }

  private obeyWhilePlacing(name: string, square?: Square): void {
    if (name === 'rotate') this.report(this.dock.rotate());
    if (name === 'placeAtRandom') this.placeAtRandom();
    if (name === 'start') this.start();
    if (name === 'place' && square !== undefined) {
      this.cursor.hideAt(cellOf(square));
      this.placeByHand(square);
    }
  }

  private placeByHand(square: Square): void {
    const before = this.dock.placed.length;
    this.report(this.dock.choose(square));
    this.hasWork ||= this.dock.placed.length > before;
  }

  private placeAtRandom(): void {
    this.keepWork();
    this.report(this.dock.placeAtRandom(this.random));
  }

  private keepWork(): void {
    const { phase, dock, yours, theirs } = this;
    if (this.hasWork && !this.gameOver) this.replaced = copyState({ phase, dock, yours, theirs });
    this.hasWork = false;
  }

  /** Undo can be a slip too, so it keeps any work that it replaces. */
  private undo(): void {
    const { replaced } = this;
    if (!replaced) return;
    this.replaced = undefined;
    this.keepWork();
    Object.assign(this, replaced);
    this.hasWork = true;
    this.note = 'Your fleet is back as it was.';
    this.events.push({ kind: 'turn', message: this.note });
  }

  /** Says what just happened in the dock, and what to do next. */
  private report(note: string): void {
    this.note = note;
    const hint = this.dock.inHand ? '' : ' Press S to start.';
    this.events.push({ kind: 'turn', message: `${note} ${this.dock.prompt}${hint}` });
  }

  private start(): void {
    if (this.dock.inHand) return this.report('Place all of your ships first.');
    this.yours = new Waters(this.dock.placed);
    this.phase = 'yourTurn';
    this.note = '';
    this.events.push({ kind: 'start', message: 'The battle begins. Your turn.' });
  }

  private youFire(square: Square): void {
    if (this.phase !== 'yourTurn') return;
    if (this.theirs.marks[square] !== 'untried') {
      this.note = `You have already fired at ${nameOf(square)}.`;
      this.events.push({ kind: 'bounce', message: this.note });
      return;
    }
    this.note = '';
    this.hasWork = true;
    this.replaced = undefined;
    this.announce('You fire', this.theirs.fireAt(square), 'You sank their');
    if (this.theirs.afloat.length > 0) this.phase = 'computerTurn';
    else this.end('won', `You win, in ${this.theirs.shotCount} shots.`);
  }

  private computerFires(square: Square): void {
    if (this.phase !== 'computerTurn' || this.yours.marks[square] !== 'untried') return;
    this.announce('The computer fires', this.yours.fireAt(square), 'It sank your');
    if (this.yours.afloat.length > 0) {
      this.phase = 'yourTurn';
      this.events.push({ kind: 'turn', message: 'Your turn.' });
    } else {
      this.end('lost', `The computer wins, in ${this.yours.shotCount} shots.`);
    }
  }

  private announce(whoFires: string, { square, isHit, sank }: Shot, whoSank: string): void {
    const kind = isHit ? 'hit' : 'miss';
    const sinking = sank ? ` ${whoSank} ${sank}!` : '';
    this.events.push({ kind, message: `${whoFires} at ${nameOf(square)}: ${kind}.${sinking}` });
  }

  private end(phase: Phase, result: string): void {
    this.phase = phase;
    this.events.push({ kind: 'ending', message: `Game Over! ${result}` });
  }

  /** What someone who can see the canvas knows about the cursor's square. */
  private describe(square: Square): string {
    if (this.phase === 'placing') {
      return `${nameOf(square)}: ${shipOn(square, this.dock.placed)?.name ?? 'open water'}.`;
    }
    const mark = this.theirs.marks[square];
    const ship = shipOn(square, this.theirs.ships);
    const inView = ship && (this.gameOver || mark === 'sunk');
    return `${nameOf(square)}: ${mark}${inView ? `, ${ship.name}` : ''}.`;
  }

  private newGame(): void {
    this.keepWork();
    this.reset();
    this.events.push({ kind: 'start', message: `New game. ${this.dock.prompt}` });
  }

  private reset(): void {
    this.phase = 'placing';
    this.dock = new Dock();
    this.yours = new Waters([]);
    this.theirs = new Waters(randomFleet(this.random));
    this.note = '';
  }
}
