import * as v from 'valibot';
import type { Rules } from '../core/game';
import { CentipedeGame } from './game';
import { isGameKey } from './keys';
import { RULE_SETS, RULE_SET_NAMES, type RuleSetName } from './ruleSets';

export interface CentipedeSettings {
  ruleSet: RuleSetName;
}

export const centipede: Rules<CentipedeGame, CentipedeSettings> = {
  name: 'centipede',
  defaults: { ruleSet: 'course' },
  settingsSchema: v.object({ ruleSet: v.picklist(RULE_SET_NAMES) }),
  create: ({ ruleSet }, random) => new CentipedeGame(RULE_SETS[ruleSet], random),
  usesKey: isGameKey,
};
