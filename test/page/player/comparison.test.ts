import { keyDown, keyUp } from '../../../src/games/core/input';
import { Comparison } from '../../../src/page/player/comparison';
import { keysAt } from '../../../src/page/player/keysDown';
import { shapeAt } from '../../../src/page/player/shapeAt';
import { readVariables, valueAt } from '../../../src/page/player/variables';
import { loadSketch } from '../../../src/runner/loadSketch';
import { Inspection } from '../../../src/runner/sandbox/inspection';
import { pde } from '../../runner/play';

const SKETCH = `int sum;
void setup() { size(200, 200); rect(0, 0, 20, 20); }
void draw() {
  sum += int(random(9)) + (keyPressed ? 100 : 0);
  if (frameCount == 300) line(50, 0, 50, 200);
  if (frameCount % 100 == 0) println(sum);
}`;
const always = () => true;

async function play(log = []) {
  const watch = { printed: '', inspection: new Inspection() };
  const print = (text) => (watch.printed += text);
  const sketch = await loadSketch(pde(SKETCH), { print, inspection: watch.inspection });
  const comparison = new Comparison(sketch, undefined, { seed: 3 }, watch);
  comparison.rewrite(0, log);
  return comparison;
}

function stateAt(comparison, frame) {
  const { variables, printed, showing } = comparison.at(frame, always).played;
  return { sum: valueAt(readVariables(variables), ['sum']), printed, showing };
}

beforeEach(() => {
  // Each frame seems to take 1 ms, so that there are checkpoints to go back to.
  let now = 0;
  jest.spyOn(performance, 'now').mockImplementation(() => now++);
});
afterEach(() => jest.restoreAllMocks());

test('any jump, and any new path, gives what playing straight there does', async () => {
  const pressed = [{ frame: 700, input: keyDown('w') }];
  const jumping = await play();
  for (const frame of [1000, 999, 350, 1, 1200, 590])
    expect(stateAt(jumping, frame)).toEqual(stateAt(await play(), frame));
  stateAt(jumping, 1000);
  jumping.rewrite(0, pressed);
  expect(stateAt(jumping, 900)).toEqual(stateAt(await play(pressed), 900));
  expect(stateAt(jumping, 900).sum).toBeGreaterThan(200 * 100);
});

test('a shape that was drawn long ago is traced, and the run is none the wiser', async () => {
  const comparison = await play();
  const { showing } = stateAt(comparison, 1000);
  const lineAt = (x, y) => comparison.placesOf(shapeAt(showing, { x, y }), 1000)[0].line;
  expect([lineAt(5, 5), lineAt(52, 90)]).toEqual([2, 5]);
  expect(stateAt(comparison, 1100)).toEqual(stateAt(await play(), 1100));
});

test('a key is down from the frame after its press, and then fades', () => {
  const log = [
    { frame: 5, input: keyDown(' ') },
    { frame: 6, input: keyUp(' ') },
  ];
  const states = [5, 6, 7, 40].map((frame) => keysAt(log, frame).get('Space'));
  expect(states).toEqual([undefined, 'down', 'up', undefined]);
});
