// How the page wraps the plain sketch: its keys go into the log, and its frames keep to the clock.
import { pongSketch } from '../../sketch/pong';
import { keyDown, keyUp } from '../../src/games/core/input';
import { Session } from '../../src/games/core/session';
import { Keyboard } from '../../src/page/stage/keyboard';
import { standInFor } from '../../src/page/stage/standIn';
import { newMatch } from '../games/pong/play';

function onThePage(deltaTime) {
  const p = new Proxy(
    { deltaTime, rect: jest.fn() },
    { get: (own, name) => own[name] ?? jest.fn() },
  );
  const session = new Session(newMatch());
  pongSketch(p, standInFor(p, session));
  new Keyboard(session).filter(p);

  function leftPaddleAfter(draws) {
    for (let i = 0; i < draws; i++) p.draw();
    return p.rect.mock.calls.at(-2)[1];
  }
  return { p, session, leftPaddleAfter };
}

const event = (key, code) => ({ key, code, preventDefault() {} });

test("the sketch's callbacks log the game's keys, under the names that the keyboard gives them", () => {
  const { p, session } = onThePage(0);
  p.keyPressed(event('ц', 'KeyW'));
  p.keyPressed(event('x', 'KeyX'));
  p.keyReleased(event('Ц', 'KeyW'));
  expect(session.match.log.map(({ input }) => input)).toEqual([keyDown('w'), keyUp('w')]);
});

test('on a 120 Hz display it steps at every other draw, and it draws a rewound game', () => {
  const { p, session, leftPaddleAfter } = onThePage(1000 / 120);
  p.keyPressed(event('s', 'KeyS'));
  expect(leftPaddleAfter(20)).toBe(250 + 10 * 8);
  session.paused = true;
  session.seek(3);
  expect(leftPaddleAfter(1)).toBe(250 + 3 * 8);
});

test('after a rewind, moving or releasing the mouse keeps the future, and pressing it does not', () => {
  const { session, leftPaddleAfter } = onThePage(1000 / 60);
  leftPaddleAfter(10);
  session.seek(3);
  session.send({ type: 'mouseMove', x: 1, y: 2 });
  session.send({ type: 'wheel', count: 1 });
  session.send({ type: 'mouseUp', button: 'left' });
  expect(session.match).toMatchObject({ length: 10, log: [] });
  session.send({ type: 'mouseDown', button: 'left' });
  session.send({ type: 'mouseUp', button: 'left' });
  expect([session.match.length, session.match.log.length]).toEqual([3, 2]);
});
