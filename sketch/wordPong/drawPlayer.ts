import type p5 from 'p5';
import { ARENA_HEIGHT, HEART_RADIUS } from '../../src/games/wordPong/arena';
import type { WordPongGame } from '../../src/games/wordPong/game';
import { truncate } from '../../src/games/wordPong/messages';
import { FULL_HEIGHT, SHRINK_STEP } from '../../src/games/wordPong/paddle';
import { STARTING_HEARTS, type Player } from '../../src/games/wordPong/player';
import {
  colourOf,
  drawHeart,
  drawPlate,
  drawText,
  INK,
  MUTED,
  PALE_RED,
  PLAYER_COLOURS,
  RED,
  SHADE,
} from './look';

const PLATE = { width: 144, height: 150, margin: 12 };
const TEXT_WIDTH = PLATE.width - 16;
const SMALL_HEART = 34;
const HEART_SPACING = 42;
const LETTERS_PER_ROW = 5;
const WRONG_ROWS = 4;
const LONGEST_SHOWN_TRY = 14;
const CHIP_FRAMES = 50;

/** The shapes at one end of the arena that change only when a heart is lost. */
export function drawFixtures(p: p5, { side, hearts, heart: { x, y } }: Player): void {
  drawPlate(p, { ...PLATE, x: x - PLATE.width / 2, y: PLATE.margin });
  p.strokeWeight(2);
  for (let i = 0; i < STARTING_HEARTS; i++) {
    p.stroke(i < hearts ? RED : MUTED);
    p.fill(i < hearts ? RED : INK);
    drawHeart(p, x + (i - 1) * HEART_SPACING, 136, SMALL_HEART);
  }

  // The ring is exactly what the ball must touch.
  p.strokeWeight(4);
  p.stroke(PLAYER_COLOURS[side]);
  p.fill(SHADE);
  p.circle(x, y, 2 * HEART_RADIUS - 4);
  p.stroke(hearts > 0 ? PALE_RED : MUTED);
  p.fill(hearts > 0 ? RED : INK);
  drawHeart(p, x, y + 2, HEART_RADIUS * 1.55);
}

/** The rest of that end: the score, the paddle and the wrong guesses. */
export function drawPlayer(p: p5, game: WordPongGame, player: Player, still: boolean): void {
  drawScore(p, player);
  drawPaddle(p, player);
  if (game.phase === 'guessing' || game.phase === 'solved') {
    drawLostLength(p, game, player, still);
    drawWrongGuesses(p, game, player);
  }
}

function drawScore(p: p5, { name, side, points, hearts, heart: { x, y } }: Player): void {
  drawText(p, name, x, 38, { size: 22, colour: PLAYER_COLOURS[side], width: TEXT_WIDTH });
  drawText(p, String(points), x, 80, { size: 44 });
  drawText(p, points === 1 ? 'point' : 'points', x, 107, { size: 15, colour: MUTED });
  drawText(p, String(hearts), x, y + 4, { size: 46 });
}

function drawPaddle(p: p5, { side, paddle }: Player): void {
  p.strokeWeight(2);
  p.stroke(colourOf(p, INK));
  p.fill(colourOf(p, PLAYER_COLOURS[side]));
  p.rect(paddle.x, paddle.y, paddle.width, paddle.height, 5);
}

/** An outline of the paddle as it began, and a chip that flies off each end at a wrong guess. */
function drawLostLength(p: p5, game: WordPongGame, { side, paddle }: Player, still: boolean): void {
  p.strokeWeight(1);
  p.stroke(PLAYER_COLOURS[side]);
  p.noFill();
  p.rect(paddle.x, paddle.centreY - FULL_HEIGHT / 2, paddle.width, FULL_HEIGHT, 5);

  const { lastGuess, framesSinceGuess } = game;
  const justShrank = lastGuess?.outcome === 'wrong' && lastGuess.by === side;
  if (!justShrank || framesSinceGuess > CHIP_FRAMES) return;
  const flown = still ? 0 : framesSinceGuess;
  const chip = SHRINK_STEP / 2;
  p.noStroke();
  p.fill(RED);
  p.rect(paddle.x, paddle.y - chip - flown, paddle.width, chip);
  p.rect(paddle.x, paddle.y + paddle.height + flown, paddle.width, chip);
}

function drawWrongGuesses(p: p5, game: WordPongGame, { side, heart: { x } }: Player): void {
  const top = ARENA_HEIGHT - PLATE.margin - PLATE.height;
  const wrong = game.puzzle.guesses
    .filter(({ by, outcome }) => by === side && outcome === 'wrong')
    .map(({ text }) => text.toUpperCase());
  drawPlate(p, { ...PLATE, x: x - PLATE.width / 2, y: top });
  drawText(p, `Wrong: ${wrong.length}`, x, top + 24, { size: 20, colour: MUTED });

  const letters = wrong.filter((text) => text.length === 1);
  const words = wrong.filter((text) => text.length > 1);
  const letterRows: string[] = [];
  for (let i = 0; i < letters.length; i += LETTERS_PER_ROW) {
    letterRows.push(letters.slice(i, i + LETTERS_PER_ROW).join(' '));
  }
  const wordRows = words.map((word) => truncate(word, LONGEST_SHOWN_TRY)).reverse();
  [...letterRows, ...wordRows].slice(0, WRONG_ROWS).forEach((row, i) => {
    drawText(p, row, x, top + 54 + i * 26, { size: 24, colour: PALE_RED, width: TEXT_WIDTH });
  });
}
