import { loadSketch } from '../../src/runner/loadSketch';
import { p5, pde } from './play';

const DRAW = `draw() {
  text("a", 5, 50);
  textAlign(LEFT, TOP);
  text("a", 5, 50);
  textAlign(LEFT, BASELINE);
  text("a", 5, 50);
}`;

test.each([pde(`void ${DRAW}`), p5(`function ${DRAW}`)])(
  'BASELINE puts text back where it began, in $language',
  async (source) => {
    const { shapes } = (await loadSketch(source)).start(1).frame();
    const [first, top, last] = shapes.filter(({ kind }) => kind === 'text');
    expect(top).not.toEqual(first);
    expect(last).toEqual(first);
  },
);
