import { range } from 'es-toolkit';
import fc from 'fast-check';
import { layOutWord } from '../../../sketch/wordPong/wordLayout';
import { Match } from '../../../src/games/core/match';
import { Random } from '../../../src/games/core/random';
import { SIDES } from '../../../src/games/wordPong/arena';
import { BOTTOM_LIMIT, TOP_LIMIT, TOP_SPEED } from '../../../src/games/wordPong/ball';
import { Deck } from '../../../src/games/wordPong/deck';
import { ALPHABET, faultOf, LONGEST_WORD } from '../../../src/games/wordPong/letters';
import { LEAST_HEIGHT } from '../../../src/games/wordPong/paddle';
import { Player } from '../../../src/games/wordPong/player';
import { Puzzle } from '../../../src/games/wordPong/puzzle';
import { wordPong } from '../../../src/games/wordPong/rules';
import { anySeed, check } from '../../support/properties';
import { randomKeyLog } from '../../support/randomPlay';
import { madeUpWords } from './madeUpWords';
import { ballTowards } from './play';

const FRAMES = 5000;
const KEYS = [...ALPHABET, ...'wsws    ', 'ArrowUp', 'ArrowDown'];
const anySide = fc.constantFrom(...SIDES);
const between = (min, max) => fc.double({ min, max, noNaN: true });

const randomMatch = (seed) =>
  new Match(wordPong, seed, wordPong.defaults, randomKeyLog(seed, FRAMES, KEYS, 0.3), FRAMES);

test('in a match, a paddle never grows, and paddles and ball stay in the arena', () => {
  check(
    fc.property(anySeed, anySide, (seed, side) => {
      const match = randomMatch(seed);
      const { game } = match;
      const { paddle } = game[side];
      while (!match.atEnd && game.phase !== 'over') {
        const before = paddle.height;
        match.step();
        const { y, height } = game[side].paddle;
        if (height > before || height < LEAST_HEIGHT || y < 0 || y + height > 600) return false;
        if (game.ball.y < TOP_LIMIT || game.ball.y > BOTTOM_LIMIT) return false;
      }
      return game.playerOne.points + game.playerTwo.points > 0;
    }),
    12,
  );
});

test('the same log gives the same state, played straight or with a rewind', () => {
  check(
    fc.property(anySeed, fc.nat(FRAMES), (seed, frame) => {
      const [straight, rewound] = [randomMatch(seed), randomMatch(seed)];
      straight.seek(frame);
      rewound.seek(FRAMES);
      rewound.seek(frame);
      expect(rewound.game).toEqual(straight.game);
    }),
    6,
  );
});

/** What a top-speed ball meets first, on a line through this point. */
function firstContact(player, { x, y }, slope, framesBefore) {
  const ball = ballTowards(player.side, { slope, speed: TOP_SPEED });
  Object.assign(ball, {
    x: x - ball.xVelocity * framesBefore,
    y: y - ball.yVelocity * framesBefore,
  });
  let contact;
  for (let frame = 0; frame < 100 && !contact; frame++) contact = ball.fly(player);
  return contact;
}

test('at top speed the ball never passes through a paddle, however short', () => {
  const shots = [between(-1, 1), between(-1.45, 1.45), between(2, 3)];
  check(
    fc.property(anySide, fc.nat(12), ...shots, (side, wrongGuesses, along, slope, frames) => {
      const player = new Player(side);
      const { paddle } = player;
      range(wrongGuesses).forEach(() => paddle.shrink());
      const point = { x: paddle.x + 8, y: paddle.centreY + (along * paddle.height) / 2 };
      return firstContact(player, point, slope, frames) === 'paddle';
    }),
    300,
  );
});

test('at top speed the ball never passes through a heart', () => {
  const shots = [between(-85, 85), between(-1.45, 1.45), between(2, 3)];
  check(
    fc.property(anySide, ...shots, (side, offCentre, slope, frames) => {
      const player = new Player(side);
      player.paddle.y = 0;
      player.paddle.height = LEAST_HEIGHT;
      const point = { x: player.heart.x, y: player.heart.y + offCentre };
      return firstContact(player, point, slope, frames) === 'heart';
    }),
    300,
  );
});

test('a deck deals every word before any comes again, and none twice running', () => {
  check(
    fc.property(anySeed, fc.integer({ min: 2, max: 9 }), (seed, count) => {
      const words = madeUpWords(count);
      const deck = new Deck(words, new Random(seed));
      const rounds = range(4).map(() => words.map(() => deck.deal()));
      for (const round of rounds) expect([...round].sort()).toEqual(words);
      expect(rounds.flat().filter((word, i, all) => word === all[i - 1])).toEqual([]);
    }),
  );
});

const phrases = (characters) =>
  fc.string({ unit: fc.constantFrom(...characters), maxLength: LONGEST_WORD, size: 'max' });

test('any word that is accepted can be finished with A to Z', () => {
  check(
    fc.property(phrases("abzéñßœøİ '-."), (word) => {
      fc.pre(faultOf(word) === undefined);
      const puzzle = new Puzzle(word);
      expect(puzzle.isSolved).toBe(false);
      for (const letter of ALPHABET) puzzle.guess(letter, 'playerOne');
      expect(puzzle.shown).toBe(word);
    }),
  );
});

test('every letter of a long phrase has a readable tile of its own on the card', () => {
  const area = { x: 216, y: 214, width: 528, height: 196 };
  check(
    fc.property(phrases('abcdefgh '), (phrase) => {
      const boxes = layOutWord(phrase, area);
      const tiles = [...phrase].flatMap((character, i) => (character === ' ' ? [] : [boxes[i]]));
      expect(new Set(tiles.map(({ x, y }) => `${x} ${y}`)).size).toBe(tiles.length);
      return tiles.every(({ x, y, width, height }) => {
        const across = x >= area.x && x + width <= area.x + area.width;
        return width >= 18 && across && y >= area.y && y + height <= area.y + area.height;
      });
    }),
    100,
  );
});
