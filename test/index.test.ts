import { readFileSync } from 'node:fs';
import * as arcade from '../src/index';

test('the package exports what it has promised', () => {
  expect(Object.keys(arcade).sort()).toEqual(
    [
      ...['pong', 'battleship', 'wordPong', 'centipede', 'Match', 'click', 'keyDown', 'keyUp'],
      ...['findSketch', 'gradeSketch', 'totals', 'SketchError'],
    ].sort(),
  );
});

test('a program can play a game', () => {
  const match = new arcade.Match(arcade.pong, 42);
  match.send(arcade.keyDown('t'), arcade.keyUp('t'));
  while (match.game.phase !== 'missed') match.step();
  expect(match.game.playerOne.lives + match.game.playerTwo.lives).toBe(5);
});

test('a program can grade a sketch, and the model answer gets full marks', async () => {
  const bytes = readFileSync('sketch/original/Pong/Pong.pde');
  const { rows } = await arcade.gradeSketch(arcade.findSketch([{ path: 'Pong.pde', bytes }]));
  expect(arcade.totals(rows)).toEqual({
    measured: 90,
    style: 10,
    total: 100,
    provisional: false,
    goodFaith: 'yes',
  });
});
