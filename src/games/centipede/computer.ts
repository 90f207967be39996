import type { Point } from '../core/geometry';
import { holdOnly, tap, type Input } from '../core/input';
import type { InputSource } from '../core/session';
import { CELL, FIELD_HEIGHT, FIELD_WIDTH } from './field';
import { forecast, type Track } from './forecast';
import type { CentipedeGame } from './game';
import { SHOT_SPEED } from './gun';
import { DOWN, FIRE, LEFT, PLAYING_KEYS, RIGHT, START, UP } from './keys';
import { JUMP, Player } from './player';

/** Like a person, it keeps to a choice for a moment before it makes another. */
const FRAMES_PER_CHOICE = 6;
const FRAMES_AHEAD = 24;
const FRAMES_BEFORE_PLAYING_AGAIN = 240;
const HOME: Point = { x: FIELD_WIDTH / 2, y: FIELD_HEIGHT - 1.5 * CELL };

/** How wide a berth it gives each kind of bug. A spider may change its mind at any time. */
const BERTH: Record<Track['kind'], number> = { segment: 11, flea: 11, scorpion: 0, spider: 22 };
// Choices are compared by their cost, which is counted in pixels off target.
const COST_OF_DANGER = 60;
const COST_OF_CHANGING_KEYS = 5;
const COST_OF_HEIGHT = 0.3;

/** Which arrows to hold: −1, 0 or 1 each way. */
interface Way {
  across: number;
  down: number;
}

const STILL: Way = { across: 0, down: 0 };
const WAYS: Way[] = [0, -1, 1].flatMap((down) => [0, -1, 1].map((across) => ({ across, down })));

/** Plays Centipede by pressing a person's keys: it keeps clear of bugs, and lines up on one. */
export class CentipedeComputer implements InputSource<CentipedeGame> {
  private way = STILL;

  inputs(game: CentipedeGame, held: ReadonlySet<string>): Input[] {
    if (game.phase !== 'playing') {
      const hasRested = game.phase === 'over' && game.framesInPhase >= FRAMES_BEFORE_PLAYING_AGAIN;
      const starts = game.phase === 'ready' || hasRested;
      return [...holdOnly([], PLAYING_KEYS, held), ...(starts ? tap(START) : [])];
    }
    if (game.frame % FRAMES_PER_CHOICE !== 0) return [];

    const tracks = forecast(game, FRAMES_AHEAD);
    const aimX = chooseAim(tracks, game.player);
    this.way = this.cheapestWay(game, tracks, aimX ?? HOME.x);

    const { across, down } = this.way;
    const wanted = aimX === undefined ? [] : [FIRE];
    if (across !== 0) wanted.push(across < 0 ? LEFT : RIGHT);
    if (down !== 0) wanted.push(down < 0 ? UP : DOWN);
    return holdOnly(wanted, PLAYING_KEYS, held);
  }

  claims(input: Input): boolean {
    return 'key' in input && PLAYING_KEYS.includes(input.key);
  }

  private cheapestWay(game: CentipedeGame, tracks: Track[], aimX: number): Way {
    const costs = WAYS.map((way) => {
      const short = walk(game, way, FRAMES_PER_CHOICE);
      const long = walk(game, way, FRAMES_AHEAD);
      const next = short[FRAMES_PER_CHOICE];
      return (
        COST_OF_DANGER * Math.min(dangerOf(short, tracks), dangerOf(long, tracks)) +
        Math.abs(next.x - aimX) +
        COST_OF_HEIGHT * Math.abs(next.y - HOME.y) +
        (way === this.way ? 0 : COST_OF_CHANGING_KEYS)
      );
    });
    return WAYS[costs.indexOf(Math.min(...costs))];
  }
}

/** Where the player is on each coming frame, if it goes this way for a while and then stops. */
function walk({ player, mushrooms }: CentipedeGame, way: Way, frames: number): Point[] {
  const ghost = Object.assign(new Player(player.topRow), player);
  const places: Point[] = [];
  for (let frame = 0; frame <= FRAMES_AHEAD; frame++) {
    places.push({ x: ghost.x, y: ghost.y });
    if (frame < frames) ghost.move(way.across, way.down, mushrooms);
  }
  return places;
}

/** Grows with how deep into a bug's berth the walk goes, and with how soon. */
function dangerOf(walked: Point[], tracks: Track[]): number {
  let danger = 0;
  for (const { kind, places } of tracks) {
    for (let frame = 2; frame <= FRAMES_AHEAD; frame += 2) {
      const [bug, player] = [places[frame], walked[frame]];
      const gap = Math.max(Math.abs(bug.x - player.x), Math.abs(bug.y - player.y));
      if (gap < BERTH[kind]) danger += ((1 - gap / BERTH[kind]) * FRAMES_AHEAD) / frame;
    }
  }
  return danger;
}

/** Where to stand in order to shoot the bug that is soonest reached. */
function chooseAim(tracks: Track[], player: Point): number | undefined {
  let best: { x: number; frames: number } | undefined;
  for (const { places } of tracks) {
    const flight = Math.round((player.y - places[0].y) / SHOT_SPEED);
    const { x, y } = places[Math.min(Math.max(flight, 0) + FRAMES_PER_CHOICE, FRAMES_AHEAD)];
    if (y < 0 || y >= player.y) continue;
    const frames = Math.abs(x - player.x) / JUMP + 2 * flight;
    if (!best || frames < best.frames) best = { x, frames };
  }
  return best?.x;
}
