// The card in the middle of the arena, which is there whenever the ball is not.
import type p5 from 'p5';
import type { Box } from '../../src/games/core/geometry';
import { ARENA_WIDTH, type Side } from '../../src/games/wordPong/arena';
import type { WordPongGame } from '../../src/games/wordPong/game';
import { isPunctuation } from '../../src/games/wordPong/letters';
import { counted, lostHeart, solvedBy, verdictOn } from '../../src/games/wordPong/messages';
import { BLANK, type Puzzle } from '../../src/games/wordPong/puzzle';
import {
  drawPlate,
  drawText,
  GREEN,
  INK,
  MUTED,
  PALE_RED,
  PLAYER_COLOURS,
  TILE,
  WHITE,
} from './look';
import { layOutWord } from './wordLayout';

const MIDDLE = ARENA_WIDTH / 2;
const CARD: Box = { x: 204, y: 60, width: 552, height: 480 };
const BANNER: Box = { ...CARD, height: 104 };
const WORD_AREA: Box = { x: 216, y: 214, width: 528, height: 196 };
const TOPIC_Y = 194;
const MESSAGE_Y = 440;
const FOOTER_Y = 496;
const OUTCOME_COLOURS = { correct: GREEN, wrong: PALE_RED, repeat: WHITE };

export function drawBlankCard(p: p5): void {
  drawPlate(p, CARD);
}

export function drawPrompt(p: p5, game: WordPongGame): void {
  const { missedBy } = game;
  if (missedBy) drawCard(p, lostHeart(game[missedBy]), 'Here is the next word', PALE_RED);
  else drawCard(p, 'Word Pong', 'Wrong guesses shrink your paddle', WHITE);
  drawWord(p, game);
  drawLine(p, 'Press Space or click to start guessing', MESSAGE_Y, 28);
  drawLine(p, 'A coin flip picks who goes first', FOOTER_Y, 20, MUTED);
}

export function drawGuessing(p: p5, game: WordPongGame): void {
  const { turn, lastGuess } = game;
  drawCard(p, game[turn].name, 'Your turn to guess', PLAYER_COLOURS[turn]);
  drawPointer(p, turn);
  drawWord(p, game);
  const message = lastGuess ? verdictOn(lastGuess) : 'Pick a letter, or try the whole word';
  drawLine(p, message, MESSAGE_Y, 28, lastGuess && OUTCOME_COLOURS[lastGuess.outcome]);
  drawGuessesMade(p, game.puzzle);
}

export function drawSolved(p: p5, game: WordPongGame): void {
  const player = game[game.turn];
  drawCard(p, 'Solved!', `A point to ${player.name}`, PLAYER_COLOURS[game.turn]);
  drawWord(p, game);
  drawLine(p, solvedBy(player, game.framesToSolve), MESSAGE_Y, 28);
  drawGuessesMade(p, game.puzzle);
}

export function drawEnding(p: p5, { winner, playerOne, playerTwo }: WordPongGame): void {
  const hearts = `with ${counted(winner.hearts, 'heart')} left`;
  drawCard(p, `${winner.name} wins!`, hearts, PLAYER_COLOURS[winner.side]);
  drawLine(p, 'Points', TOPIC_Y + 16, 22, MUTED);
  [playerOne, playerTwo].forEach(({ name, side, points }, i) => {
    const x = CARD.x + CARD.width * (0.28 + 0.44 * i);
    const colour = PLAYER_COLOURS[side];
    drawText(p, String(points), x, 300, { size: 110, colour, width: CARD.width / 3 });
    drawText(p, name, x, 374, { size: 28, colour });
  });
  drawLine(p, 'Press Space or click for a new match', FOOTER_Y - 20, 28);
}

function drawCard(p: p5, title: string, subtitle: string, colour: string): void {
  drawPlate(p, BANNER, colour);
  drawLine(p, title, BANNER.y + 42, 56, INK);
  drawLine(p, subtitle, BANNER.y + 84, 22, INK);
}

/** Points at the guesser's own side, so that the turn does not rest on colour. */
function drawPointer(p: p5, side: Side): void {
  const outward = side === 'playerOne' ? -1 : 1;
  const y = BANNER.y + BANNER.height / 2;
  const baseX = MIDDLE + outward * 200;
  p.fill(INK);
  p.triangle(baseX, y - 34, baseX, y + 34, baseX + outward * 56, y);
}

function drawWord(p: p5, { topic, puzzle: { shown } }: WordPongGame): void {
  drawLine(p, topic, TOPIC_Y, 22, MUTED);
  layOutWord(shown, WORD_AREA).forEach((box, i) => drawTile(p, shown[i], box));
}

function drawTile(p: p5, character: string, { x, y, width, height }: Box): void {
  const gap = width / 20;
  const tile = { x: x + gap, y: y + gap, width: width - 2 * gap, height: height - 2 * gap };
  const onTile = !isPunctuation(character);
  if (onTile) drawPlate(p, tile, character === BLANK ? TILE : WHITE);

  // The capital of ß is two letters, which would not fit on one tile.
  const capital = character === 'ß' ? character : character.toUpperCase();
  const colour = onTile && character !== BLANK ? INK : MUTED;
  drawText(p, capital, x + width / 2, y + height * 0.55, { size: width * 0.8, colour });
}

/** The letters in the order that they were tried. The wrong ones are struck through. */
function drawGuessesMade(p: p5, { guesses }: Puzzle): void {
  const letters = guesses.filter(({ text }) => text.length === 1);
  const spacing = Math.min(34, WORD_AREA.width / letters.length);
  letters.forEach(({ text, outcome }, i) => {
    const x = MIDDLE + (i - (letters.length - 1) / 2) * spacing;
    const size = spacing * 0.82;
    drawText(p, text.toUpperCase(), x, FOOTER_Y, { size, colour: OUTCOME_COLOURS[outcome] });
    if (outcome === 'wrong') {
      p.stroke(PALE_RED);
      p.strokeWeight(2);
      p.line(x - size / 2, FOOTER_Y + size / 2, x + size / 2, FOOTER_Y - size / 2);
    }
  });
}

function drawLine(p: p5, text: string, y: number, size: number, colour = WHITE): void {
  drawText(p, text, MIDDLE, y, { size, colour, width: WORD_AREA.width - 16 });
}
