import type { Game, GameEvent } from '../core/game';
import { HeldKeys } from '../core/heldKeys';
import type { Input } from '../core/input';
import type { Random } from '../core/random';
import type { Bug } from './bug';
import { Centipede } from './centipede';
import { EFFECT_FRAMES, Effects } from './effects';
import { centreOf, overlap } from './field';
import { Gun } from './gun';
import { DOWN, FIRE, LEFT, RIGHT, SCATTER, START, UP, isGameKey } from './keys';
import { Mushrooms } from './mushrooms';
import { Nest } from './nest';
import { Player, Score } from './player';
import { zoneTopRow, type RuleSet } from './ruleSets';
import { moveShots } from './shooting';
import { FIRST_WAVE, lineUp, waveAfter, type Wave } from './waves';

/** `ready` and `over` wait for Start. A lost life is `dying` and then `restoring`. */
export type Phase = 'ready' | 'playing' | 'dying' | 'restoring' | 'over';

const FRAMES_PER_RESTORED_MUSHROOM = 5;
const RESTORED_MUSHROOM_POINTS = 5;

export class CentipedeGame implements Game {
  readonly events: GameEvent[] = [];
  readonly held = new HeldKeys();
  readonly mushrooms = new Mushrooms();
  readonly effects = new Effects();
  phase: Phase = 'ready';
  /** Frames since the match began, and what that count was at Start and at the latest phase. */
  frame = 0;
  startFrame = 0;
  private phaseFrame = 0;
  /** Whether `m` has been used since Start. */
  scattered = false;
  private scatterWanted = false;

  // reset() gives each of these its first value.
  score!: Score;
  wave!: Wave;
  player!: Player;
  gun!: Gun;
  centipede!: Centipede;
  bugs!: Bug[];
  nest!: Nest;

  constructor(
    readonly rules: RuleSet,
    readonly random: Random,
  ) {
    this.reset();
  }

  get canStart(): boolean {
    return this.phase === 'ready' || this.phase === 'over';
  }

  get framesInPhase(): number {
    return this.frame - this.phaseFrame;
  }

  handle(input: Input): void {
    if (input.type === 'keyDown' && isGameKey(input.key)) this.keyPressed(input.key);
    if (input.type === 'keyUp') this.held.release(input.key);
    if (input.type === 'command' && input.name === 'start') this.start();
  }

  step(): void {
    this.frame++;
    this.effects.step();
    if (this.scatterWanted) this.scatter();
    if (this.phase === 'playing') this.play();
    else if (this.phase === 'restoring') this.restore();
    else if (this.phase === 'dying' && this.framesInPhase >= EFFECT_FRAMES.wreck) {
      this.enter('restoring');
    }
    this.held.endFrame();
  }

  summary(): (number | string)[] {
    const { score, player, centipede } = this;
    const segments = centipede.chains.flatMap((chain) => chain.segments);
    return [
      ...[this.phase, score.points, score.lives, this.wave.number, player.x, player.y],
      ...segments.flatMap(({ column, row }) => [column, row]),
      ...this.bugs.flatMap(({ kind, x, y }) => [kind, x, y]),
      ...this.mushrooms.all.flatMap(({ column, row, hits }) => [column, row, hits]),
    ];
  }

  award(points: number): void {
    if (!this.score.add(points)) return;
    this.events.push({ kind: 'turn', message: `Extra life. Lives: ${this.score.lives}.` });
  }

  private keyPressed(key: string): void {
    this.held.press(key);
    if (key === START) this.start();
    if (key === FIRE) this.gun.tap();
    if (key.toLowerCase() === SCATTER && this.rules.canScatter) this.scatterWanted = true;
  }

  private enter(phase: Phase): void {
    this.phase = phase;
    this.phaseFrame = this.frame;
  }

  private start(): void {
    if (!this.canStart) return;
    this.reset();
    this.startFrame = this.frame;
    this.enter('playing');
    this.events.push({ kind: 'start', message: `Wave 1, by the ${this.rules.title} rules.` });
  }

  private reset(): void {
    this.score = new Score();
    this.wave = FIRST_WAVE;
    this.scattered = false;
    this.beginLife();
    this.mushrooms.scatter(this.random, this.player);
  }

  private beginLife(): void {
    this.player = new Player(zoneTopRow(this.rules));
    this.gun = new Gun(this.rules.mostShots);
    this.bugs = [];
    this.nest = new Nest();
    this.beginWave();
  }

  private beginWave(): void {
    const chains = lineUp(this.wave, this.score.points, this.random);
    this.centipede = new Centipede(chains, zoneTopRow(this.rules));
  }

  private scatter(): void {
    this.scatterWanted = false;
    this.scattered = true;
    this.mushrooms.scatter(this.random, this.player);
  }

  private play(): void {
    const { player, held, mushrooms } = this;
    player.move(held.direction(LEFT, RIGHT), held.direction(UP, DOWN), mushrooms);
    if (this.gun.fire(player, held.isDown(FIRE))) this.events.push({ kind: 'shot' });

    this.centipede.move(mushrooms, this.random);
    this.nest.hatch(this);
    for (const bug of this.bugs) bug.move(this);
    this.bugs = this.bugs.filter((bug) => !bug.hasLeft);

    // Shots come before bites, so that a bug is harmless from the frame on which it is shot.
    moveShots(this);
    if (this.centipede.isDead) this.nextWave();
    const { box } = player;
    if (this.centipede.bites(box) || this.bugs.some((bug) => overlap(bug.box, box))) this.die();
  }

  private nextWave(): void {
    this.wave = waveAfter(this.wave, this.score.points);
    this.beginWave();
    const message = `Wave ${this.wave.number}. Score: ${this.score.points}.`;
    this.events.push({ kind: 'turn', message });
  }

  private die(): void {
    this.score.lives--;
    this.gun.shots = [];
    this.effects.add('wreck', this.player);
    this.enter('dying');
    this.events.push({ kind: 'miss', message: `A bug got you. Lives left: ${this.score.lives}.` });
  }

  private restore(): void {
    if (this.framesInPhase % FRAMES_PER_RESTORED_MUSHROOM !== 0) return;
    const mushroom = this.mushrooms.restoreOne();
    if (mushroom) {
      this.effects.add('sparkle', centreOf(mushroom));
      this.events.push({ kind: 'bounce' });
      this.award(RESTORED_MUSHROOM_POINTS);
    } else if (this.score.lives > 0) {
      this.beginLife();
      this.enter('playing');
    } else {
      this.enter('over');
      this.events.push({ kind: 'ending', message: `Game Over. Score: ${this.score.points}.` });
    }
  }
}
