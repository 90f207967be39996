import type { CentipedeGame } from '../../../games/centipede/game';
import type { CentipedeSettings } from '../../../games/centipede/rules';
import { RULE_SETS, type RuleSetName } from '../../../games/centipede/ruleSets';
import { el } from '../../ui/dom';
import { notify } from '../../ui/notices';
import type { Stage } from '../../stage/stage';
import { HighScores, type HighScore } from './highScores';

/** These outlive the tab's stage, so that scores last the visit even when storage is blocked. */
const TABLES: Record<RuleSetName, HighScores> = {
  course: new HighScores('course'),
  arcade: new HighScores('arcade'),
};

function row({ score, at }: HighScore): HTMLElement {
  const date = new Date(at);
  const day = isNaN(date.getTime())
    ? ''
    : date.toLocaleDateString('en', { day: 'numeric', month: 'short' });
  return el('li', {}, el('b', {}, String(score)), ' ', el('span', {}, day));
}

/** The best scores of the rule set on screen. */
export class ScoreTable {
  private readonly list = el('div');
  private readonly heading = el('h2');
  readonly element = el('section', {}, this.heading, this.list);
  private shown?: RuleSetName;

  constructor(private readonly stage: Stage<CentipedeGame, CentipedeSettings>) {
    stage.afterDraw.add(() => this.shown === stage.settings.ruleSet || this.show());
    window.addEventListener('storage', (event) => this.followOtherTab(event), {
      signal: stage.signal,
    });
  }

  /** Gives the score's place, or 0 if it has none. */
  enter(score: number): number {
    const table = TABLES[this.stage.settings.ruleSet];
    const place = table.enter(score, new Date());
    if (!table.save()) {
      notify(
        'This browser’s storage is blocked or full, so new high scores last only for this visit.',
      );
    }
    this.show();
    return place;
  }

  /** Two tabs can write at the same instant. Saving again puts back what the other one missed. */
  private followOtherTab({ newValue }: StorageEvent): void {
    if (newValue !== null) Object.values(TABLES).forEach((table) => table.save());
    this.show();
  }

  private show(): void {
    this.shown = this.stage.settings.ruleSet;
    this.heading.textContent = `${RULE_SETS[this.shown].title} high scores`;
    const rows = TABLES[this.shown].best.map(row);
    this.list.replaceChildren(
      rows.length > 0 ? el('ol', {}, ...rows) : el('p', { class: 'hint' }, 'None yet.'),
    );
  }
}
