// The rubric bites: the port's source is broken in one way for each row, and loses that row alone.
import { readSketch } from '../../src/cli/readSketch';
import { gradeSketch } from '../../src/gradePong';
import { loadSketch } from '../../src/runner/loadSketch';
import { edited } from '../rubrics/pong/corpus';
import { replay } from '../rubrics/pong/replay';

const port = () => readSketch('sketch/pong.ts');
const lostRows = ({ rows }) => rows.filter(({ points, maxPoints }) => points < maxPoints);

test.each([
  [
    1,
    'a top wall that speeds the ball up',
    '= Math.abs(this.yVelocity);',
    '= Math.abs(this.yVelocity) + 2;',
    /At the top, its speed in y/,
  ],
  [
    2,
    'a paddle that speeds the ball up',
    '= -this.xVelocity;',
    '= -1.1 * this.xVelocity;',
    /speed in x went from 4 to 4.4/,
  ],
  [3, 'a trail that does not shrink', 'BALL_DIAMETER * freshness', 'BALL_DIAMETER', /oldest 20 px/],
  [
    4,
    'a capital K that does nothing',
    'this.held.press(letter);',
    "if (key !== 'K') this.held.press(letter);",
    /capital K did not move the right paddle/,
  ],
  [
    5,
    'Player One always the winner',
    'this.playerOne.lives > 0 ?',
    'true ?',
    /Player One ran out of lives, but was named as the winner/,
  ],
  [
    6,
    'a first miss that costs two lives',
    'player.lives--;',
    'player.lives -= player.lives === 3 ? 2 : 1;',
    /went from 3 to 1/,
  ],
  [
    7,
    'a capital T that does nothing',
    "letter === 't'",
    "key === 't'",
    /did not start after capital T/,
  ],
  [
    8,
    'a reset that leaves a paddle where it was',
    'this.playerTwo = this.newPlayer(',
    'this.playerTwo = this.playerTwo ? { ...this.playerTwo, lives: 3 } : this.newPlayer(',
    /right paddle was at y = \d+, not back at 250/,
  ],
  [
    9,
    'a serve from the centre',
    'paddle.faceX + paddle.facing * BALL_RADIUS',
    '400',
    /served from 3\d\d px in front of the paddle/,
  ],
])('row %i is lost for %s, with evidence that replays', async (row, _, from, to, seen) => {
  const source = edited(await port(), [[from, to]]);
  const lost = lostRows(await gradeSketch(source));

  expect(lost.map(({ number }) => number)).toEqual([row]);
  expect(lost[0].status).not.toBe('notReached');
  const [finding] = lost[0].findings;
  expect(finding.seen).toMatch(seen);
  expect(finding.moment.marked.boxes.length).toBeGreaterThan(0);
  expect(replay(await loadSketch(source), finding.moment)).toEqual(finding.moment.picture);
});

test('row 10 alone is lost for source with no comments and no indentation', async () => {
  const bare = edited(await port(), [
    [/\/\/.*|\/\*[^]*?\*\//g, ''],
    [/^ +/gm, ''],
  ]);
  expect(lostRows(await gradeSketch(bare))).toMatchObject([{ number: 10, points: 6 }]);
});
