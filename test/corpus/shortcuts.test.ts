// The judge leaves out frames that could show nothing. These Pongs must still get all of them.
import { gradeSketch } from '../../src/gradePong';
import { type Edit, variantsOf } from '../fixtures/pongs/variant';
import { misjudgedRows, sourceOf } from '../rubrics/pong/corpus';

const [s09, s13] = ['s09', 's13'].map(variantsOf);
const eachFrame = (code: string): Edit => ['  movePaddles();', `  ${code}\n  movePaddles();`];
const TIMER: Edit = ['boolean started;', 'boolean started;\nint timer;'];
const SERVE = 'placeBall(400, 300, missedBy == 1 ? 4 : -4);';
const PLAY_IT = 'if (started && missedBy == 0) timer';

test.each([
  s09(
    'starts itself after a count',
    { less: [7], either: [8] },
    TIMER,
    eachFrame('if (++timer == 150) started = true;'),
  ),
  s09(
    'starts itself by the clock',
    { less: [7], either: [8] },
    eachFrame('if (millis() > 2500) started = true;'),
  ),
  s09(
    'serves itself after a count',
    { less: [9] },
    TIMER,
    eachFrame(`timer = missedBy > 0 ? timer + 1 : 0; if (timer > 140) ${SERVE}`),
  ),
  s09(
    'serves itself by frameCount',
    { less: [9] },
    TIMER,
    eachFrame(`${PLAY_IT} = frameCount; if (missedBy > 0 && frameCount > timer + 140) ${SERVE}`),
  ),
  s13('starts itself by a timer after a reset', { less: [8] }, [
    "if (k === 'n') restart();",
    "if (k === 'n') { restart(); setTimeout(() => (mode = 'rally'), 1500); }",
  ]),
  s13(
    'ignores t at first, by a count that is hidden on a vector',
    {},
    ['const WALL = 45;', 'const WALL = 45;\nconst gate = new p5.Vector();\ngate.n = 0;'],
    ['function draw() {', 'function draw() {\n  gate.n++;'],
    ["k === 't' &&", "k === 't' && gate.n > 100 &&"],
  ),
  s09('a serve after a miss is too flat one time in five', { less: [1] }, [
    '  missedBy = 0;',
    '  if (missedBy > 0 && random(5) < 1) speedY = 1;\n  missedBy = 0;',
  ]),
])('$about', async (pong) => {
  expect(misjudgedRows(await gradeSketch(await sourceOf(pong)), pong)).toEqual([]);
});
