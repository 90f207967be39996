import { FairPlay } from '../../../games/centipede/fairPlay';
import type { CentipedeGame } from '../../../games/centipede/game';
import { announce, notify } from '../../ui/notices';
import type { Stage } from '../../stage/stage';
import type { ScoreTable } from './scoreTable';

/** Enters each fair score in the table, whether its game is lost or is left part way. */
export class Scorer {
  private readonly fairPlay: FairPlay;
  /** A rewind makes a new copy of the game, which the words are then not about. */
  private ended?: { game: CentipedeGame; words: string };

  constructor(
    private readonly stage: Stage<CentipedeGame>,
    private readonly table: ScoreTable,
  ) {
    const { session, signal } = stage;
    this.fairPlay = new FairPlay(session);
    session.sources.add(this.fairPlay);
    session.listeners.add(({ kind }) => kind === 'ending' && this.gameEnded());
    session.watchers.add((change) => change === 'begin' && this.gameLeft());
    signal.addEventListener('abort', () => this.gameLeft());
  }

  /** What became of the score, once the game is over. */
  get verdict(): string {
    const { game } = this.stage.session;
    return game === this.ended?.game && game.phase === 'over' ? this.ended.words : '';
  }

  /** The other objections are to things that a player cannot do by a slip. */
  get warning(): string {
    const { scattered, canStart } = this.stage.session.game;
    return scattered && !canStart ? 'No high score: M' : '';
  }

  private gameEnded(): void {
    const { objection } = this.fairPlay;
    const words = objection ? `Not entered: ${objection}.` : this.enter();
    this.ended = { game: this.stage.session.game, words };
    if (words) announce(words);
  }

  private gameLeft(): void {
    const { canStart, score, rules } = this.stage.session.game;
    if (canStart || this.fairPlay.objection) return;
    const words = this.enter();
    if (words) notify(`Your ${rules.title} game ended at ${score.points} points. ${words}`);
  }

  private enter(): string {
    const place = this.table.enter(this.stage.session.game.score.points);
    if (place === 0) return '';
    return place === 1 ? 'A new high score!' : `Number ${place} in the high scores.`;
  }
}
