import { readMessage } from '../../../src/rubrics/pong/seeing/message';
import { Snapshot } from '../../../src/checks/looking/snapshot';
import { background, BLACK, picture, rect, text } from './pictures';

const court = picture(background(), text('First to lose 3 lives: game over', 100, 580));
const look = (drawing) => new Snapshot(1, drawing, undefined);
const read = (...shapes) => readMessage([look(picture(...court.shapes, ...shapes))], look(court));
const readLines = (words) =>
  read(...words.split('\n').map((line, i) => text(line, 100, 200 + 50 * i)));

test.each([
  'Player # wins!',
  'PLAYER % WINS',
  'P% won',
  'Player% Wins!!!',
  'Winner: Player #',
  'The winner is\nPlayer %',
  'WINNER\nP%',
  'Player #\nWINS',
  'The @ player wins',
  '@ paddle wins!',
  'Congratulations, Player #!',
  'Congratulations!\nPlayer % is the winner',
  'Player # is victorious',
  'P L A Y E R  %  W I N S',
  'Player ~ loses',
  'Player ~ has no lives left\nPlayer % wins',
  'Player % wins! Player ~ loses.',
  'Player % beat Player ~',
  'Player % wins! Player ~ takes a nap.',
  'Player % wins\nWell played, Player ~',
  'Player % wins\nPlayer ~ almost won',
  "Player % wins. You can't win them all, Player ~",
  'Player % wins\nPlayer ~ was wonderful too',
  'Player % is the winner\nPlayer 1 wins: 2\nPlayer 2 wins: 1',
  'Player % wins with 2 lives left',
  'Player % wins\nPlayer ~, better luck next time',
  'Player # won the game!\nPress N to play again',
  'Winner: Player %\nLoser: Player ~',
  'Player % wins 3 - 0',
  'Player ~ ran out of lives, so Player % wins',
  'Sorry Player ~, Player % wins',
  'Player ~ lost to Player %',
  'Player ~ was defeated by Player %',
  'The winner is: %',
  'You win, Player %!',
  'Player % wins! Close the window or press N',
  'Player % Wins\nPlayer 1 score: 3\nPlayer 2 score: 1',
])('%j names the winner', (wording) => {
  const fill = (word, number, side) =>
    wording
      .replace('#', word)
      .replace('%', number)
      .replace('@', side)
      .replace('~', 3 - number);
  expect(readLines(fill('One', 1, 'left')).winners).toEqual(['left']);
  expect(readLines(fill('Two', 2, 'right')).winners).toEqual(['right']);
});

test.each([
  'GAME OVER',
  'Gameover!',
  'Game\nOver',
  'G A M E  O V E R',
  'The game has ended',
  "Game's over",
])('%j says that the game is over', (words) =>
  expect(readLines(words)).toMatchObject({ saysOver: true, winners: [] }),
);

test.each([
  ['Player 1 wins', true],
  ['Player 1 wins\nPlayer 2 wins', true],
  ['Player 2 lost', true],
  ['Player 1 wins 10-2', true],
  ['Player 1 won 3 to 0', true],
  ['Player 1 wins: 2', false],
  ['Player 1 won 2 rounds', false],
  ['Player 1 takes a nap', false],
  ['Player 1 did not win', false],
  ['Well played, Player 1', false],
])('whether %j is plain enough to cost a point: %s', (words, isPlain) =>
  expect(readLines(words).isPlain).toBe(isPlain),
);

test('words that were there during play are no message', () => {
  expect(read()).toMatchObject({ lines: [], saysOver: false });
});

test.each([
  ['the colour of the background', [text('Game Over', 100, 100, BLACK)]],
  ['off the canvas', [text('Game Over', 100, 700)]],
  ['painted over', [text('Game Over', 100, 100), rect(0, 0, 400, 400)]],
])('words that are %s cannot be read', (_, shapes) => {
  expect(read(...shapes).lines).toEqual([]);
});
