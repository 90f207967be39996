import type { CentipedeGame } from '../../../games/centipede/game';
import { FairPlay } from '../../../games/centipede/fairPlay';
import { command } from '../../../games/core/input';
import { button } from '../../ui/controls';
import { el, setText } from '../../ui/dom';
import { announce } from '../../ui/notices';
import type { Stage } from '../../stage/stage';
import type { ScoreTable } from './scoreTable';

/** Lays the Start button over the canvas between games, and says what became of the last score. */
export function addStartCard(stage: Stage<CentipedeGame>, table: ScoreTable): void {
  const { session, screen } = stage;
  const fairPlay = new FairPlay(session);
  const verdict = el('p');
  const start = button('Start', startGame, 'primary');
  const card = el('div', { class: 'start-card' }, verdict, start);
  /** A rewind makes a new copy of the game, which the verdict is then not about. */
  let judged: CentipedeGame | undefined;

  function startGame(): void {
    session.send(command('start'));
    screen.focus();
  }

  function judge(game: CentipedeGame): string {
    if (fairPlay.objection) return `Not entered: ${fairPlay.objection}.`;
    const place = table.enter(game.score.points);
    if (place === 0) return '';
    return place === 1 ? 'A new high score!' : `Number ${place} in the high scores.`;
  }

  session.sources.add(fairPlay);
  session.listeners.add(({ kind }) => {
    if (kind !== 'ending') return;
    judged = session.game;
    const text = judge(judged);
    setText(verdict, text);
    if (text) announce(text);
  });
  screen.area.append(card);
  stage.afterDraw.add(() => {
    const { game } = session;
    if (card.hidden === game.canStart) card.hidden = !game.canStart;
    if (game !== judged || game.phase !== 'over') setText(verdict, '');
  });
}
