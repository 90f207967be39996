import { CentipedeComputer } from '../../../games/centipede/computer';
import type { CentipedeGame } from '../../../games/centipede/game';
import { SCATTER } from '../../../games/centipede/keys';
import { centipede, type CentipedeSettings } from '../../../games/centipede/rules';
import { RULE_SETS, RULE_SET_NAMES } from '../../../games/centipede/ruleSets';
import type { GameTab } from '../../stage/gameTab';
import { button, foldOut, keyList, section, setPressed, toggle } from '../../ui/controls';
import { el, setText } from '../../ui/dom';
import type { Stage } from '../../stage/stage';
import { keyButton } from '../../stage/touch';
import { centipedeInspector } from './inspector';
import { Scorer } from './scorer';
import { ScoreTable } from './scoreTable';
import { prefersReducedMotion } from '../../ui/motion';
import { centipedeSketch } from '../../../../sketch/centipede/sketch';
import { addStartCard } from './startCard';
import { centipedeTouch } from './touch';

type CentipedeStage = Stage<CentipedeGame, CentipedeSettings>;

function ruleSetChoice(stage: CentipedeStage): HTMLElement {
  const buttons = RULE_SET_NAMES.map((ruleSet) => {
    const choice = button(RULE_SETS[ruleSet].title, () => {
      if (stage.settings.ruleSet !== ruleSet) stage.newMatch({ ruleSet });
      stage.screen.focus(); // Or Enter would press this button again, and not start the game.
    });
    stage.afterDraw.add(() => setPressed(choice, stage.settings.ruleSet === ruleSet));
    return choice;
  });
  const hint = el('p', { class: 'hint' });
  stage.afterDraw.add(() => {
    const { mostShots, hitsToClearMushroom } = stage.session.game.rules;
    const shots = mostShots === 1 ? '1 shot' : `${mostShots} shots`;
    setText(hint, `${shots} at a time. A mushroom takes ${hitsToClearMushroom} hits.`);
  });
  return section('Rules', el('div', { class: 'row' }, ...buttons), hint);
}

function computerToggle({ session }: CentipedeStage): HTMLElement {
  const computer = new CentipedeComputer();
  return toggle('Computer plays', (on) => {
    session.releaseKeys();
    if (on) session.sources.add(computer);
    else session.sources.delete(computer);
  });
}

export const centipedeTab: GameTab<CentipedeGame, CentipedeSettings> = {
  title: 'Centipede',
  description:
    'Centipede: a centipede winds down through mushrooms toward your gun. Enter starts, the arrow ' +
    'keys move and Space fires.',
  rules: centipede,
  sketch: (p, session) => centipedeSketch(p, session, prefersReducedMotion),
  inspector: centipedeInspector,
  touch: centipedeTouch,

  panel(stage) {
    const table = new ScoreTable(stage);
    addStartCard(stage, new Scorer(stage, table));
    const keys = keyList([
      [['Arrows'], 'Move'],
      [['Space'], 'Fire'],
      [['Enter'], 'Start'],
      [['M'], 'New mushrooms, no high score'],
    ]);
    const scatter = keyButton(stage.session, 'New mushrooms', SCATTER);
    const scatterControls = [
      scatter,
      ...[...keys.querySelectorAll<HTMLElement>('dt, dd')].slice(-2),
    ];
    stage.afterDraw.add(() => {
      const { canScatter } = stage.session.game.rules;
      if (scatter.hidden === canScatter)
        scatterControls.forEach((part) => (part.hidden = !canScatter));
    });
    return [
      ruleSetChoice(stage),
      section('Keys', keys),
      table.element,
      foldOut('Extras', el('div', { class: 'row' }, computerToggle(stage), scatter)),
    ];
  },
};
