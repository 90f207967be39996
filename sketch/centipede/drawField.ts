import type { Bug } from '../../src/games/centipede/bug';
import type { Chain } from '../../src/games/centipede/chain';
import { CELL, FIELD_HEIGHT, FIELD_WIDTH, centreOf } from '../../src/games/centipede/field';
import type { CentipedeGame } from '../../src/games/centipede/game';
import type { Segment } from '../../src/games/centipede/segment';
import * as art from './art';
import { SCALE, boxOnCanvas, onCanvas, NIGHT, WHITE } from './look';
import type { Pen } from './pen';

const FRAMES_PER_POSE = 4;
const BUG_POSES = { flea: art.FLEA, spider: art.SPIDER, scorpion: art.SCORPION };

export function drawZone(pen: Pen, { player }: CentipedeGame): void {
  const y = player.topRow * CELL;
  const zone = boxOnCanvas({ x: 0, y, width: FIELD_WIDTH, height: FIELD_HEIGHT - y });
  pen.fill(NIGHT);
  pen.p.rect(zone.x, zone.y, zone.width, zone.height);
}

export function drawMushrooms(pen: Pen, { mushrooms, rules }: CentipedeGame): void {
  for (const mushroom of mushrooms.all) {
    const pictures = mushroom.poisoned ? art.POISONED_MUSHROOM : art.MUSHROOM;
    const damage = (mushroom.hits * pictures.length) / rules.hitsToClearMushroom;
    pen.picture(pictures[damage], onCanvas(centreOf(mushroom)));
  }
}

export function drawBugs(pen: Pen, game: CentipedeGame): void {
  // Legs stop when the bugs do.
  const beat = game.phase === 'playing' ? Math.floor(game.frame / FRAMES_PER_POSE) : 0;
  for (const chain of game.centipede.chains) drawChain(pen, chain, beat);
  for (const bug of game.bugs) drawBug(pen, bug, beat);
}

export function drawShots(pen: Pen, { gun }: CentipedeGame): void {
  pen.fill(WHITE);
  for (const shot of gun.shots) {
    const { x, y, width, height } = boxOnCanvas(shot.box);
    pen.p.rect(x, y, width, height - SCALE);
  }
}

// Tail first, so that the head is on top. Each segment's legs are a step behind its neighbour's.
function drawChain(pen: Pen, chain: Chain, beat: number): void {
  for (let i = chain.segments.length - 1; i >= 0; i--) {
    const segment = chain.segments[i];
    const poses = i === 0 ? art.HEAD : art.BODY;
    const pose = poses[(beat + i) % poses.length];
    const place = onCanvas(chain.placeOf(segment));
    pen.turned(pose, place, tiltOf(segment, chain.pixelsToGo), segment.heading < 0);
  }
}

/** How far a segment points up or down. Through a turn it swings round, half a circle in all. */
function tiltOf({ row, down, heading, diving }: Segment, pixelsToGo: number): number {
  const goesStraightDown = diving || row <= 0;
  const halfTurns = goesStraightDown ? 0.5 : pixelsToGo / CELL;
  return down * heading * halfTurns * Math.PI;
}

function drawBug(pen: Pen, bug: Bug, beat: number): void {
  const poses = BUG_POSES[bug.kind];
  pen.turned(poses[beat % poses.length], onCanvas(bug), 0, bug.xVelocity < 0);
}
