import { FRAMES_PER_SECOND } from '../core/clock';
import type { EventKind, Game, GameEvent } from '../core/game';
import { HeldKeys } from '../core/heldKeys';
import type { Input } from '../core/input';
import type { Random } from '../core/random';
import { otherSide, SIDES, type Side } from './arena';
import { Ball } from './ball';
import { Deck } from './deck';
import { letterOfKey, LONGEST_WORD, plainLetters } from './letters';
import { counted, lostHeart, pointsOf, solvedBy, spelledOut, verdictOn } from './messages';
import { PADDLE_KEYS, Player, STEERING_KEYS } from './player';
import { Puzzle, type Guess } from './puzzle';
import type { WordPongSettings } from './settings';

/** `ready` and `over` wait for Space or a click. `solved`, `countdown` and `missed` pass by themselves. */
export type Phase = 'ready' | 'guessing' | 'solved' | 'countdown' | 'rally' | 'missed' | 'over';

export const SOLVED_FRAMES = 3 * FRAMES_PER_SECOND;
export const COUNTDOWN_FRAMES = 3 * FRAMES_PER_SECOND;
export const MISSED_FRAMES = FRAMES_PER_SECOND;
/** A finger that is still steering must not tap the ending away before it has been seen. */
export const ENDING_FRAMES = FRAMES_PER_SECOND;

export class WordPongGame implements Game {
  readonly events: GameEvent[] = [];
  readonly topic: string;
  framesInPhase = 0;
  framesSinceGuess = 0;
  /** How long the last word took. */
  framesToSolve = 0;
  lastGuess?: Guess;
  /** Who let the last ball past, if anyone has in this match. */
  missedBy?: Side;

  // newMatch() gives each of these its first value.
  phase!: Phase;
  playerOne!: Player;
  playerTwo!: Player;
  puzzle!: Puzzle;
  turn!: Side;
  ball!: Ball;

  private readonly held = new HeldKeys();
  private readonly deck: Deck;

  constructor(
    settings: WordPongSettings,
    private readonly random: Random,
  ) {
    this.topic = settings.topic;
    this.deck = new Deck(settings.words, random);
    this.newMatch();
  }

  get paddlesMove(): boolean {
    return this.phase === 'countdown' || this.phase === 'rally' || this.phase === 'missed';
  }

  /** At the ending, the player who has hearts left. */
  get winner(): Player {
    return this.playerOne.hearts > 0 ? this.playerOne : this.playerTwo;
  }

  handle(input: Input): void {
    if (input.type === 'keyDown') this.keyPressed(input.key);
    if (input.type === 'keyUp') this.held.release(input.key);
    if (input.type === 'click') this.mouseClicked();
    if (input.type === 'command') this.obey(input.name, input.value);
  }

  step(): void {
    this.framesInPhase++;
    this.framesSinceGuess++;
    if (this.paddlesMove) SIDES.forEach((side) => this.movePaddle(side));
    if (this.phase === 'rally') this.moveBall();
    if (this.hasSpent('solved', SOLVED_FRAMES)) this.startCountdown();
    if (this.hasSpent('countdown', COUNTDOWN_FRAMES)) this.serve();
    if (this.hasSpent('missed', MISSED_FRAMES)) this.serve();
    this.held.endFrame();
  }

  summary(): (number | string)[] {
    const { ball, puzzle, playerOne, playerTwo } = this;
    return [
      ...[this.phase, this.turn, puzzle.word, puzzle.shown],
      ...[ball.x, ball.y, ball.xVelocity, ball.yVelocity],
      ...[playerOne, playerTwo].flatMap(({ hearts, points, paddle }) => {
        return [hearts, points, paddle.y, paddle.height];
      }),
    ];
  }

  /** A key that was pressed as a guess does not steer, however long it stays down. */
  private keyPressed(key: string): void {
    const letter = letterOfKey(key);
    if (key === ' ') this.goOn();
    else if (letter && this.phase === 'guessing') this.guess(letter);
    else if (STEERING_KEYS.includes(letter ?? key)) this.held.press(key);
  }

  private mouseClicked(): void {
    if (this.phase !== 'over' || this.framesInPhase >= ENDING_FRAMES) this.goOn();
  }

  private obey(name: string, value: unknown): void {
    if (name === 'newMatch') this.playAgain();
    if (name === 'guess' && this.phase === 'guessing' && typeof value === 'string') {
      const letters = plainLetters(value.slice(0, LONGEST_WORD * 2));
      if (letters !== '') this.guess(letters);
    }
  }

  private goOn(): void {
    if (this.phase === 'ready') this.startGuessing();
    else if (this.phase === 'over') this.playAgain();
  }

  private newMatch(): void {
    this.playerOne = new Player('playerOne');
    this.playerTwo = new Player('playerTwo');
    this.missedBy = undefined;
    this.newWord();
  }

  private playAgain(): void {
    this.newMatch();
    this.tell('turn', 'New match. Press Space to start guessing.');
  }

  private newWord(): void {
    this.puzzle = new Puzzle(this.deck.deal());
    this.lastGuess = undefined;
    this.turn = this.random.pick(SIDES);
    this.ball = Ball.served(this.random);
    for (const side of SIDES) this[side].paddle.recentre();
    this.enter('ready');
  }

  private startGuessing(): void {
    this.enter('guessing');
    const word = spelledOut(this.puzzle.shown);
    this.tell('start', `${this.topic}. ${word} ${this[this.turn].name} guesses first.`);
  }

  private guess(text: string): void {
    const guess = this.puzzle.guess(text, this.turn);
    this.lastGuess = guess;
    this.framesSinceGuess = 0;
    if (this.puzzle.isSolved) {
      this.finishWord();
    } else if (guess.outcome === 'wrong') {
      this[this.turn].paddle.shrink();
      this.turn = otherSide(this.turn);
      this.tell('miss', `${verdictOn(guess)} It is ${this[this.turn].name}'s turn.`);
    } else {
      const kind = guess.outcome === 'correct' ? 'hit' : 'turn';
      this.tell(kind, `${verdictOn(guess)} ${spelledOut(this.puzzle.shown)}`);
    }
  }

  private finishWord(): void {
    const player = this[this.turn];
    player.points++;
    this.framesToSolve = this.framesInPhase;
    this.enter('solved');
    const finish = solvedBy(player, this.framesToSolve);
    this.tell('start', `The word is ${this.puzzle.word}. ${finish}, and gains a point.`);
  }

  private startCountdown(): void {
    this.enter('countdown');
    this.tell('turn', 'Get ready for the rally.');
  }

  private serve(): void {
    this.enter('rally');
    this.events.push({ kind: 'start' });
  }

  private movePaddle(side: Side): void {
    const { up, down } = PADDLE_KEYS[side];
    this[side].paddle.move(this.held.direction(up, down));
  }

  private moveBall(): void {
    const defender = this[this.ball.headingFor];
    const contact = this.ball.fly(defender);
    if (contact === 'wall') this.events.push({ kind: 'bounce' });
    if (contact === 'paddle') this.events.push({ kind: 'hit' });
    if (contact === 'end' || contact === 'heart') {
      this.missedBy = defender.side;
      this[otherSide(defender.side)].points++;
      if (contact === 'heart') this.loseHeart(defender);
      else this.returnBall(defender);
    }
  }

  private returnBall(defender: Player): void {
    this.ball = Ball.served(this.random);
    this.enter('missed');
    this.tell('miss', `${defender.name} missed. ${pointsOf(this.playerOne, this.playerTwo)}.`);
  }

  private loseHeart(player: Player): void {
    player.hearts--;
    if (player.hearts > 0) {
      this.newWord();
      const left = counted(player.hearts, 'heart');
      this.tell('miss', `${lostHeart(player)}: ${left} left. Press Space for the next word.`);
    } else {
      this.enter('over');
      const points = pointsOf(this.playerOne, this.playerTwo);
      this.tell('ending', `${this.winner.name} wins! ${points}. Press Space for a new match.`);
    }
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.framesInPhase = 0;
  }

  private hasSpent(phase: Phase, frames: number): boolean {
    return this.phase === phase && this.framesInPhase >= frames;
  }

  private tell(kind: EventKind, message: string): void {
    this.events.push({ kind, message });
  }
}
