import { fleetSketch } from '../../../../sketch/fleet/sketch';
import type { WrappedAssignment } from '../../../games/battleship/assignment/wrapped';
import type { FleetGame } from '../../../games/battleship/fleet/game';
import { Opponent } from '../../../games/battleship/fleet/opponent';
import { battleship } from '../../../games/battleship/rules';
import type { BattleshipGame, BattleshipSettings } from '../../../games/battleship/rules';
import type { Session } from '../../../games/core/session';
import type { GameTab } from '../../stage/gameTab';
import { heatMap, keepViewCurrent, newView } from './fleetView';
import { battleshipInspector } from './inspector';
import { battleshipPanel, type BattleshipStage } from './panel';
import { sketchByQuestion } from './questions';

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
    'A places them all at random, S starts the battle, and U brings back a fleet that was replaced.',
  rules: battleship,
  inspector: battleshipInspector,

  // A match keeps its mode, and the sketch runs anew for each match.
  sketch(p, session) {
    if (session.game.mode === 'fleet') {
      fleetSketch(p, session as Session<FleetGame>, newView());
    } else {
      sketchByQuestion(p, session as Session<WrappedAssignment>);
    }
  },

  panel(stage) {
    stage.session.sources.add(new Opponent(stage.session.match.seed + 1));
    keepViewCurrent(stage);
    focusCanvasOnGameKeys(stage);
    return battleshipPanel(stage, heatMap);
  },
};
