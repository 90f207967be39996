import { readFileSync } from 'node:fs';
import { Director } from '../../../src/page/games/pong/director';
import { findFunction } from '../../../src/page/ui/excerpt';
import { quoted } from '../../../src/page/games/pong/quotes';
import { INTERFERENCE, SCENES } from '../../../src/page/games/pong/scenes';
import { handoutRows } from '../../../src/rubrics/pong/handout';

/** The events and phases that a class would see in a row's scene. */
function watch(row) {
  const director = new Director();
  SCENES[row].direct(director);
  const { match, captions } = director;
  match.seek(captions[0].frame);
  const events = [];
  while (!match.atEnd) {
    match.step();
    events.push(...match.game.events.map(({ kind }) => kind));
  }
  return {
    events: events.join(' '),
    game: match.game,
    seconds: (match.length - captions[0].frame) / 60,
  };
}

test.each(handoutRows())('row $number has a short scene, and quotes real code', ({ number }) => {
  expect(watch(number).seconds).toBeLessThan(12);
  for (const quote of SCENES[number].code) {
    const file = readFileSync(quote.file, 'utf8');
    const { source, text } = quoted(quote, { [quote.file]: file });
    const lines = text.split('\n').map((line) => line.trim());
    const first = Number(/line (\d+)$/.exec(source)[1]) - 1;
    expect(
      file
        .split('\n')
        .slice(first, first + lines.length)
        .map((line) => line.trim()),
    ).toEqual(lines);
    expect([lines.length <= 6, text.split('{').length]).toEqual([true, text.split('}').length]);
    expect(text).toContain(quote.part?.from ?? ';');
  }
});

test.each([
  [1, /(bounce.*){3}/, 'rally'],
  [2, /hit.*hit.*miss/, 'missed'],
  [3, /start/, 'rally'],
  [5, /ending/, 'over'],
  [6, /miss/, 'missed'],
  [7, /^start/, 'rally'],
  [8, /turn$/, 'ready'],
  [9, /miss start/, 'rally'],
])('the scene for row %d shows what its captions say', (row, events, phase) => {
  expect(watch(row)).toMatchObject({ events: expect.stringMatching(events), game: { phase } });
});

test('the scene for row 4 moves both paddles', () => {
  const { playerOne, playerTwo } = watch(4).game;
  expect([playerOne.paddle.y, playerTwo.paddle.y]).toEqual([378, 378]);
});

test('the scene of key interference shows the block and then the cure, away from the walls', () => {
  const director = new Director();
  INTERFERENCE.direct(director);
  const { match, captions } = director;
  const moves = captions.map((_, index) => {
    const end = captions[index + 1]?.frame ?? match.length;
    const [before, after] = [end - 20, end - 10].map((frame) => {
      match.seek(frame);
      return [match.game.playerOne.paddle.y, match.game.playerTwo.paddle.y];
    });
    return [match.game.held.isDown('w'), ...after.map((y, side) => Math.sign(y - before[side]))];
  });
  expect(moves).toEqual([
    [true, -1, 0],
    [true, 0, 1],
    [true, -1, 0],
    [true, -1, 1],
  ]);
});

describe('findFunction', () => {
  test.each([
    'void draw() {\n  text("}"); // }\n  if (a) { b(); }\n}',
    '// Why.\nvoid draw ()\n{\n}',
    'function draw() {}',
    'p.draw = () => {\n  a();\n};',
    'p.draw = function () {\n};',
  ])('finds %j', (code) => {
    const source = `/* void draw() { */\r\nvoid a() { draw(); }\r\n\r\n${code}\nint after;`;
    expect(findFunction('f', source, 'draw')).toEqual({ file: 'f', line: 4, code });
  });

  test('finds nothing where the name is only called', () => {
    expect(findFunction('f', 'void redraw() { if (draw()) { } }', 'draw')).toBeUndefined();
  });
});
