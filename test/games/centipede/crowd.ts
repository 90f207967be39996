import { BOTTOM_ROW, COLUMNS } from '../../../src/games/centipede/field';
import { Flea } from '../../../src/games/centipede/flea';
import { Shot } from '../../../src/games/centipede/gun';
import { Scorpion } from '../../../src/games/centipede/scorpion';
import { Spider } from '../../../src/games/centipede/spider';
import { chainAt } from './scene';

/** Puts back whatever the last frame took from a crowded field, where the player cannot die. */
export function keepCrowded(game, mushrooms = 300, heads = 12) {
  const { random, centipede, gun, player } = game;
  const anyColumn = () => random.below(COLUMNS);
  game.die = () => {};

  while (game.mushrooms.byCell.size < mushrooms) {
    game.mushrooms.grow({ column: anyColumn(), row: random.below(BOTTOM_ROW) }, player);
  }

  centipede.framesToWait = 0;
  centipede.chains = centipede.chains.filter(({ segments }) => segments.length === 1);
  while (centipede.chains.length < heads) {
    centipede.chains.push(chainAt(anyColumn(), random.below(BOTTOM_ROW), random.pick([-1, 1])));
  }

  for (const bug of [new Flea(anyColumn()), new Spider(21, 1, 2), new Scorpion(9, 2)]) {
    if (!game.bugs.some(({ kind }) => kind === bug.kind)) game.bugs.push(bug);
  }
  while (gun.shots.length < 5) gun.shots.push(new Shot(anyColumn() * 8 + 4, player.y));
}
