import type { CentipedeGame } from '../../src/games/centipede/game';
import * as art from './art';
import { BANNER_HEIGHT, CANVAS_WIDTH, NIGHT, WHITE } from './look';
import type { Pen } from './pen';

const MIDDLE = CANVAS_WIDTH / 2;
const MARGIN = 14;
const LIFE_SPACING = 27;
const SMALL_TEXT = 24;
const MEDIUM_TEXT = 36;
const LARGE_TEXT = 72;

/** The Start button, which is the page's, lies over the card's lower part. See `style.css`. */
const CARD = { x: 70, y: 170, width: CANVAS_WIDTH - 140, height: 440 };
const CARD_COLOUR = '#05060c';
const HEADING_Y = 250;
const RULES_Y = 316;
const RESULT_Y = 340;
const TITLE_SCALE = 10;
const CAST_Y = 390;
const CAST_POINTS_Y = 438;
const CAST_SPACING = 108;
const CAST_SCALE = 5;
const CAST: [art.Picture, string][] = [
  [art.BODY[0], '10'],
  [art.HEAD[0], '100'],
  [art.FLEA[0], '200'],
  [art.SPIDER[0], '300+'],
  [art.SCORPION[0], '1000'],
];

export function drawBanner(pen: Pen, { score, wave }: CentipedeGame): void {
  const { p, palette } = pen;
  const y = BANNER_HEIGHT / 2;
  pen.fill(NIGHT);
  p.rect(0, 0, CANVAS_WIDTH, BANNER_HEIGHT);
  pen.text(`Score ${score.points}`, { x: MARGIN, y }, SMALL_TEXT, WHITE, p.LEFT);
  pen.text(`Wave ${wave.number}`, { x: MIDDLE, y }, SMALL_TEXT, palette.b);
  for (let life = 1; life <= score.lives; life++) {
    pen.picture(art.PLAYER, { x: CANVAS_WIDTH - life * LIFE_SPACING, y });
  }
}

export function drawTitle(pen: Pen, { rules }: CentipedeGame): void {
  drawCard(pen);
  pen.picture(art.TITLE, { x: MIDDLE, y: HEADING_Y }, TITLE_SCALE);
  pen.text(`${rules.title} rules`, { x: MIDDLE, y: RULES_Y }, SMALL_TEXT, WHITE);
  CAST.forEach(([picture, points], index) => {
    const x = MIDDLE + (index - (CAST.length - 1) / 2) * CAST_SPACING;
    pen.picture(picture, { x, y: CAST_Y }, CAST_SCALE);
    pen.text(points, { x, y: CAST_POINTS_Y }, SMALL_TEXT, pen.palette.l);
  });
}

export function drawGameOver(pen: Pen, { score, wave }: CentipedeGame): void {
  drawCard(pen);
  pen.text('Game Over', { x: MIDDLE, y: HEADING_Y }, LARGE_TEXT, pen.palette.b);
  const result = `${score.points} points, wave ${wave.number}`;
  pen.text(result, { x: MIDDLE, y: RESULT_Y }, MEDIUM_TEXT, WHITE);
}

function drawCard({ p, palette }: Pen): void {
  p.fill(CARD_COLOUR);
  p.stroke(palette.e);
  p.strokeWeight(3);
  p.rect(CARD.x, CARD.y, CARD.width, CARD.height);
  p.noStroke();
}
