import type { CentipedeGame } from '../../../games/centipede/game';
import { command } from '../../../games/core/input';
import { button } from '../../ui/controls';
import { el, setShown, setText } from '../../ui/dom';
import type { Stage } from '../../stage/stage';
import type { Scorer } from './scorer';

/** Start appears where a player taps to fire, so it waits until the tapping has stopped this long. */
const QUIET_MS = 1000;

/** Lays the Start button over the canvas between games, and says what becomes of the score. */
export function addStartCard(stage: Stage<CentipedeGame>, scorer: Scorer): void {
  const { session, screen } = stage;
  const verdict = el('p');
  const start = button('Start', startGame, 'primary');
  const card = el('div', { class: 'start-card' }, verdict, start);
  const warning = el('p', { class: 'score-warning', role: 'status' });
  let tappedAt = -Infinity;

  function startGame(): void {
    session.send(command('start'));
    screen.focus();
  }

  screen.area.addEventListener('pointerdown', ({ pointerType }) => {
    if (start.disabled && pointerType !== 'mouse') tappedAt = performance.now();
  });
  screen.area.append(card, warning);
  stage.afterDraw.add(() => {
    const { canStart, phase } = session.game;
    const mustWait = phase === 'over' && performance.now() - tappedAt < QUIET_MS;
    // It is also off while hidden, so that it never appears ready under a finger.
    const isOff = !canStart || mustWait;
    if (start.disabled !== isOff) start.disabled = isOff;
    setShown(card, canStart);
    setText(verdict, scorer.verdict);
    setText(warning, scorer.warning);
  });
}
