// Faults that other Pongs have at the keyboard.
import { Keyboard } from '../../src/page/stage/keyboard';
import { keyDown, keyUp } from '../../src/games/core/input';
import { Session } from '../../src/games/core/session';
import { newMatch } from '../games/pong/play';

let keyboard;
let logged;

beforeEach(() => {
  const session = new Session(newMatch());
  keyboard = new Keyboard(session);
  logged = () => session.match.log.map(({ input }) => input);
});

function press(key, code, modifiers = {}) {
  const event = { key, code, preventDefault: jest.fn(), ...modifiers };
  keyboard.press(event);
  return event;
}

test('Caps Lock or Shift changing between press and release does not leave a key down', () => {
  press('w', 'KeyW');
  keyboard.release({ key: 'W', code: 'KeyW' });
  expect(logged()).toEqual([keyDown('w'), keyUp('w')]);
});

test('losing the focus lets go of every key', () => {
  press('w', 'KeyW');
  press('K', 'KeyK');
  keyboard.releaseAll();
  expect(logged().slice(2)).toEqual([keyUp('w'), keyUp('K')]);
});

test('Cmd lets go of every key, since a Mac will not report their release', () => {
  press('w', 'KeyW');
  press('Meta', 'MetaLeft', { metaKey: true });
  expect(logged()).toEqual([keyDown('w'), keyUp('w')]);
});

test.each([
  ['t', 'ctrlKey'],
  ['n', 'ctrlKey'],
  ['c', 'ctrlKey'],
  ['w', 'metaKey'],
  ['ArrowLeft', 'altKey'],
])('%s with %s is left to the browser', (key, modifier) => {
  expect(press(key, '', { [modifier]: true }).preventDefault).not.toHaveBeenCalled();
  expect(logged()).toEqual([]);
});

test.each([' ', 'ArrowUp', 'ArrowDown'])('"%s" does not scroll the page', (key) => {
  expect(press(key, '').preventDefault).toHaveBeenCalled();
});

test.each(['Tab', 'F5'])('%s still works', (key) => {
  expect(press(key, key).preventDefault).not.toHaveBeenCalled();
});

test.each([
  ['Russian', 'ц', 'KeyW', 'w'],
  ['Greek', 'ς', 'KeyW', 'w'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['French', 'w', 'KeyZ', 'w'],
  ['Dvorak', 't', 'KeyK', 't'],
])('a %s layout works', (_, key, code, meant) => {
  press(key, code);
  keyboard.release({ key, code });
  expect(logged()).toEqual([keyDown(meant), keyUp(meant)]);
});
