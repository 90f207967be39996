import { Opponent } from '../../../games/battleship/fleet/opponent';
import type { AssignmentGame, BattleshipGame, FleetGame } from '../../../games/battleship/game';
import { battleship, type BattleshipSettings } from '../../../games/battleship/rules';
import type { Session } from '../../../games/core/session';
import type { GameTab } from '../../stage/gameTab';
import type { HeatMapChoice } from '../../../../sketch/battleship/fleet/heatMap';
import { currentLayout } from '../../../../sketch/battleship/fleet/layout';
import { fleetSketch } from '../../../../sketch/battleship/fleet/sketch';
import { battleshipInspector } from './inspector';
import { battleshipPanel, type BattleshipStage } from './panel';
import { assignmentSketch } from '../../../../sketch/battleship/sketch';

const heatMap: HeatMapChoice = { side: 'off' };

/** Fleet mode's canvas changes shape when a phone is turned. */
function followWindowShape(stage: BattleshipStage): void {
  let layout = currentLayout();
  const refit = (): void => {
    if (layout !== currentLayout()) stage.restartSketch();
    layout = currentLayout();
  };
  window.addEventListener('resize', refit, { signal: stage.signal });
}

/** Or else Enter, after the arrows have aimed a shot, would press the button that had the focus. */
function focusCanvasOnGameKeys({ keyboard, screen, signal }: BattleshipStage): void {
  window.addEventListener('keydown', (event) => keyboard.claim(event) && screen.focus(), {
    signal,
  });
}

export const battleshipTab: GameTab<BattleshipGame, BattleshipSettings> = {
  title: 'Battleship',
  description:
    'Battleship: a grid that hides ships. The arrow keys move from cell to cell, Enter or Space ' +
    'chooses one, and N begins a new game. When you place a fleet, R rotates the ship in hand, ' +
    'A places them all at random, and S starts the battle.',
  rules: battleship,
  inspector: battleshipInspector,

  // A match keeps its mode, and the sketch runs anew for each match.
  sketch(p, session, keyboard) {
    if (session.game.mode === 'fleet') {
      fleetSketch(p, session as Session<FleetGame>, keyboard, heatMap);
    } else {
      assignmentSketch(p, session as Session<AssignmentGame>, keyboard);
    }
  },

  panel(stage) {
    stage.session.sources.add(new Opponent(stage.session.match.seed + 1));
    followWindowShape(stage);
    focusCanvasOnGameKeys(stage);
    return battleshipPanel(stage, heatMap);
  },
};
