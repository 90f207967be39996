import { readSketch } from '../../../src/cli/readSketch';
import { click } from '../../../src/games/core/input';
import { Follower } from '../../../src/page/player/follower';
import { loadSketch } from '../../../src/runner/loadSketch';
import { finishedCode } from '../../../tools/buildFinishedGames';
import { p5 } from '../../runner/play';
import { PONG_KEYS, randomKeyLog } from '../../support/randomPlay';

const everyCell = Array.from({ length: 120 }, (_, cell) => ({
  frame: 2 * cell,
  input: click(50 * (cell % 12) + 9, 50 * Math.floor(cell / 12) + 9),
}));

test.each([
  ['Pong', randomKeyLog(0, 2000, PONG_KEYS), 2000, /wins!/],
  ['Battleship', everyCell, 300, /Game Over!/],
])(
  'the finished %s plays as the port does, without its names',
  async (game, log, frames, ending) => {
    const port = await readSketch(`sketch/${game.toLowerCase()}.ts`);
    const drawings = [];
    for (const source of [port, p5(finishedCode(game))]) {
      const follower = new Follower(await loadSketch(source), { seed: 1 });
      drawings.push(
        Array.from({ length: frames }, () => JSON.stringify(follower.step(log).drawing)),
      );
      follower.stop();
    }
    expect(drawings[1].findIndex((drawing, frame) => drawing !== drawings[0][frame])).toBe(-1);
    expect(drawings[1].some((drawing) => ending.test(drawing))).toBe(true);
  },
);
