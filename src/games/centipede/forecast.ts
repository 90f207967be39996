import type { Point } from '../core/geometry';
import { foldBetween } from '../core/paddleAim';
import type { Bug } from './bug';
import { Chain } from './chain';
import type { CentipedeGame } from './game';
import { LOWEST_Y, Spider } from './spider';

/** Where one bug or segment will be on each of the coming frames. Index 0 is now. */
export interface Track {
  readonly kind: Bug['kind'] | 'segment';
  readonly places: Point[];
}

/** What a watcher would expect of every bug, without knowing what the dice will say. */
export function forecast(game: CentipedeGame, frames: number): Track[] {
  return [
    ...game.centipede.chains.flatMap((chain) => followChain(chain, game, frames)),
    ...game.bugs.map((bug) => followBug(bug, frames)),
  ];
}

/** Walks a copy of the chain by the real rules, as if no other chain were there. */
function followChain(chain: Chain, { mushrooms, player }: CentipedeGame, frames: number): Track[] {
  const copy = new Chain([...chain.segments], chain.speed, chain.pixelsToGo);
  const tracks = copy.segments.map((): Track => ({ kind: 'segment', places: [] }));
  const zoneTop = player.topRow;
  for (let frame = 0; frame <= frames; frame++) {
    tracks.forEach(({ places }, index) => places.push(copy.placeOf(copy.segments[index])));
    if (copy.hasArrived) {
      copy.setOff({ mushrooms, zoneTop, segmentCells: new Set(), headCells: new Set() });
    }
    copy.crawl();
  }
  return tracks;
}

function followBug(bug: Bug, frames: number): Track {
  const places: Point[] = [];
  for (let frame = 0; frame <= frames; frame++) {
    const y = bug.y + bug.yVelocity * frame;
    places.push({
      x: bug.x + bug.xVelocity * frame,
      y: bug instanceof Spider ? foldBetween(y, bug.highestY, LOWEST_Y) : y,
    });
  }
  return { kind: bug.kind, places };
}
