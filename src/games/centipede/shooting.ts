import type { Box } from '../core/geometry';
import type { Bug } from './bug';
import type { Chain } from './chain';
import { CELL, boxAround, centreOf, overlap } from './field';
import type { CentipedeGame } from './game';
import type { Shot } from './gun';
import type { Mushroom } from './mushrooms';

const POINTS = { mushroom: 1, body: 10, head: 100 };

/** Something in a shot's way, and what hitting it does. */
interface Target {
  box: Box;
  hit(): void;
}

/** Moves every shot. One that meets several things hits the lowest, which it reached first. */
export function moveShots(game: CentipedeGame): void {
  const flying: Shot[] = [];
  for (const shot of game.gun.shots) {
    shot.move();
    const [first] = targetsOf(shot, game).sort((a, b) => bottomOf(b.box) - bottomOf(a.box));
    if (first) first.hit();
    else if (shot.y > 0) flying.push(shot);
  }
  game.gun.shots = flying;
}

function bottomOf(box: Box): number {
  return box.y + box.height;
}

function targetsOf(shot: Shot, game: CentipedeGame): Target[] {
  const path = shot.box;
  const targets: Target[] = [];
  for (const bug of game.bugs) {
    if (overlap(bug.box, path)) targets.push({ box: bug.box, hit: () => hitBug(game, bug) });
  }
  for (const chain of game.centipede.chains) {
    chain.segments.forEach((segment, index) => {
      const box = chain.boxOf(segment);
      // A segment that has not come down onto the field yet is out of reach.
      if (segment.row >= 0 && overlap(box, path)) {
        targets.push({ box, hit: () => hitSegment(game, chain, index) });
      }
    });
  }
  // A shot is shorter than a cell, so it lies in no cells but those of its two ends.
  const mushroom =
    game.mushrooms.under({ x: shot.x, y: bottomOf(path) }) ?? game.mushrooms.under(shot);
  if (mushroom) {
    const box = boxAround(centreOf(mushroom), CELL);
    targets.push({ box, hit: () => hitMushroom(game, mushroom) });
  }
  return targets;
}

function hitMushroom(game: CentipedeGame, mushroom: Mushroom): void {
  mushroom.hits++;
  game.effects.add('chip', centreOf(mushroom));
  game.events.push({ kind: 'bounce' });
  if (mushroom.hits < game.rules.hitsToClearMushroom) return;
  game.mushrooms.remove(mushroom);
  game.award(POINTS.mushroom);
}

function hitSegment(game: CentipedeGame, chain: Chain, index: number): void {
  const segment = chain.segments[index];
  game.centipede.removeSegment(chain, index);
  game.mushrooms.grow(segment, game.player);
  game.effects.add('burst', chain.placeOf(segment));
  game.events.push({ kind: 'hit' });
  game.award(index === 0 ? POINTS.head : POINTS.body);
}

function hitBug(game: CentipedeGame, bug: Bug): void {
  const points = bug.hit(game.player);
  if (points === 0) {
    game.effects.add('chip', bug);
    game.events.push({ kind: 'bounce' });
    return;
  }
  game.bugs = game.bugs.filter((other) => other !== bug);
  game.effects.add('burst', bug);
  game.effects.add('points', bug, points);
  game.events.push({ kind: 'hit', message: `Shot the ${bug.kind} for ${points} points.` });
  game.award(points);
}
