// The rubric bites: the port is broken in one way for each row, and loses that row alone.
import { pongPlayable } from '../../../src/page/compare/pongPlayable';
import { gradePlayable } from '../../../src/rubrics/pong/gradePlayable';
import { RUBRIC } from '../../../src/rubrics/pong/rubric';
import { Ball } from '../../../src/games/pong/ball';
import { PongGame } from '../../../src/games/pong/game';
import { Trail } from '../../../src/games/pong/trail';
import { replay } from './replay';
import { portFiles } from '../../rubric/port';

/** Changes what a method does. `change` is given the object, the sound method and the arguments. */
function breakMethod(type, name, change) {
  const sound = type.prototype[name];
  jest.spyOn(type.prototype, name).mockImplementation(function (...values) {
    return change(this, sound.bind(this), ...values);
  });
}

const ignoreKey = (key) =>
  breakMethod(PongGame, 'handle', (_, handle, input) => input.key === key || handle(input));

const FAULTS = [
  {
    row: 1,
    fault: 'no bounce at the top',
    apply: () => breakMethod(Ball, 'bounceOffWalls', (ball, bounce) => ball.y > 300 && bounce()),
    seen: /went out through the top/,
  },
  {
    row: 2,
    fault: 'a paddle that speeds the ball up',
    apply: () =>
      breakMethod(Ball, 'bounceOff', (ball, bounceOff, paddle) => {
        if (bounceOff(paddle)) ball.xVelocity *= 1.1;
      }),
    seen: /speed in x went from 4 to 4.4/,
  },
  {
    row: 3,
    fault: 'a trail that neither shrinks nor fades',
    apply: () => breakMethod(Trail, 'freshness', () => 1),
    seen: /oldest circle was 20 px across/,
  },
  {
    row: 4,
    fault: 'a capital K that does nothing',
    apply: () => ignoreKey('K'),
    seen: /Holding capital K did not move the right paddle/,
  },
  {
    row: 5,
    fault: 'Player One always the winner',
    apply: () =>
      jest.spyOn(PongGame.prototype, 'winner', 'get').mockImplementation(function () {
        return this.playerOne;
      }),
    seen: /Player One ran out of lives, but was named as the winner/,
  },
  {
    row: 6,
    fault: 'a first miss that costs two lives',
    apply: () =>
      breakMethod(PongGame, 'loseLife', (_, loseLife, player) => {
        if (player.lives === 3) player.lives--;
        loseLife(player);
      }),
    seen: /went from 3 to 1/,
  },
  {
    row: 7,
    fault: 'a capital T that does nothing',
    apply: () => ignoreKey('T'),
    seen: /did not start after capital T/,
  },
  {
    row: 8,
    fault: 'a reset that leaves a paddle where it was',
    apply: () =>
      breakMethod(PongGame, 'reset', (game, reset) => {
        const paddle = game.playerTwo?.paddle;
        reset();
        if (paddle) game.playerTwo.paddle.y = paddle.y;
      }),
    seen: /right paddle was at y = \d+, not back at 250/,
  },
  {
    row: 9,
    fault: 'a serve from the centre',
    apply: () =>
      breakMethod(PongGame, 'placeBall', (_, place, _x, y, heading) => place(400, y, heading)),
    seen: /served from 380 px in front of the paddle/,
  },
];

const lostRows = ({ rows }) => rows.filter(({ points, maxPoints }) => points < maxPoints);

afterEach(() => jest.restoreAllMocks());

for (const { row, fault, apply, seen } of FAULTS) {
  test(`${row}. ${RUBRIC[row - 1].name} is lost for ${fault}, with evidence that replays`, () => {
    apply();
    const lost = lostRows(gradePlayable(pongPlayable(), portFiles()));

    expect(lost.map(({ number }) => number)).toEqual([row]);
    expect(lost[0].status).not.toBe('notReached');
    expect(lost[0].findings[0].seen).toMatch(seen);
    for (const { moment } of lost[0].findings) {
      expect(replay(pongPlayable(), moment)).toEqual(moment.picture);
    }
  });
}

test('10. Style is lost for source with no comments and no indentation', () => {
  const files = portFiles().map(({ name, text }) => ({
    name,
    text: text.replace(/\/\/.*|\/\*[^]*?\*\//g, '').replace(/^ +/gm, ''),
  }));
  const lost = lostRows(gradePlayable(pongPlayable(), files));
  expect(lost).toMatchObject([{ number: 10, points: 6 }]);
});
