import { loadSketch } from '../../../src/runner/loadSketch';
import { pde } from '../play';

const SKETCH = `
  final int CELL = 40;
  final int[] ROWS = {1, 2};
  int score = 3;
  float speed = 0.1;
  char mark = 'x';
  long big = 1L << 40;
  String[][] words = {{"a", null}};
  boolean[] flags = new boolean[2];
  enum Mood { CALM, CROSS }
  Mood mood = Mood.CALM;
  class Thing { float size = 0.3; }
  class Ship extends Thing { char sign = 's'; Ship next; PVector place = new PVector(0.1, 2); class Mast { int n; } Mast mast = new Mast(); }
  Ship ship = new Ship();
  ArrayList<Float> times = new ArrayList<Float>();
  HashMap<String, Character> keys = new HashMap<String, Character>();
  IntList hits = new IntList(4, 5);
  int[][] huge = new int[1000][1000];
  void setup() { size(200, 100); ship.next = ship; keys.put("up", 'w'); }
  void draw() { println(score / 2, speed / 2, mood, times); }
  void drawCells(int[] columns, int[] rows, color shade) {
    fill(shade);
    for (int i = 0; i < rows.length; i++) rect(columns[i] * CELL, rows[i] * CELL, CELL, CELL);
  }
  String kind(int n) { return "int " + n / 2; }
  String kind(float n) { return "float " + n / 2; }
  String kind(char c) { return "char " + (c + 1); }
  String kind(ArrayList<Integer> list) { return "list " + list; }
  String kind(PVector v) { return "vector " + v.x; }
  int half(int n) { return 10 / n; }
  char next(char c) { return ++c; }
  long total(long... all) { long sum = 0; for (long n : all) sum += n; return sum; }
  void sail(Ship ship) {}`;

let output;
async function start(code = SKETCH) {
  output = '';
  const run = (await loadSketch(pde(code), { print: (text) => (output += text) })).start(0);
  run.frame();
  return run;
}

test.each([
  ['CELL', 40],
  ['ROWS', [1, 2]],
  ['speed', 0.1],
  ['mark', 'x'],
  ['big', 2 ** 40],
  ['words', [['a', null]]],
  ['flags', [false, false]],
  ['mood', 'CALM'],
  ['keys', { up: 'w' }],
  ['hits', [4, 5]],
  ['ship', { size: 0.3, sign: 's', next: null, place: { x: 0.1, y: 2, z: 0 }, mast: { n: 0 } }],
  ['width', 200],
])('%s can be read', async (name, value) => {
  expect((await start()).reach({ type: 'get', name })).toEqual({
    value,
    drawing: expect.anything(),
  });
});

test('a huge value is cut short', async () => {
  const { value } = (await start()).reach({ type: 'get', name: 'huge' });
  expect(value[0]).toHaveLength(1000);
  expect(value.flat().length).toBeLessThan(102_000);
});

test('a variable that is set keeps its type', async () => {
  const run = await start();
  const changes = { score: 7, speed: 7, mood: 'CROSS', times: [1, 2.5] };
  for (const [name, value] of Object.entries(changes)) run.reach({ type: 'set', name, value });
  run.frame();
  expect(output).toBe('1 0.05 CALM []\n3 3.5 CROSS [1.0, 2.5]\n');
});

test.each([
  ['kind', [5], 'int 2'],
  ['kind', [5.5], 'float 2.75'],
  ['kind', ['a'], 'char 98'],
  ['kind', [[1, 2]], 'list [1, 2]'],
  ['kind', [{ x: 1, y: 2 }], 'vector 1.0'],
  ['next', ['a'], 'b'],
  ['total', [1, 2, 3], 6],
  ['total', [], 0],
  ['sail', [null], null],
])('%s(%j) gives %j', async (name, args, value) => {
  expect((await start()).reach({ type: 'call', name, args })).toMatchObject({ value });
});

test('a call gives what it drew', async () => {
  const fill = { r: 250, g: 2, b: 3, a: 255 };
  const { drawing } = (await start()).reach({
    type: 'call',
    name: 'drawCells',
    args: [[1, 2], [0, 1], fill],
  });
  expect(drawing.shapes).toMatchObject([
    { x: 40, y: 0, fill },
    { x: 80, y: 40, fill },
  ]);
});

test.each([
  [
    { type: 'call', name: 'drawcells', args: [] },
    'missing',
    'There is no function named drawcells. There is one named drawCells.',
  ],
  [{ type: 'get', name: 'half' }, 'missing', 'There is a function of that name.'],
  [{ type: 'get', name: 'constructor' }, 'missing', 'no global variable named constructor'],
  [
    { type: 'call', name: 'half', args: [1.5] },
    'signature',
    'half takes (int), but it was given (float).',
  ],
  [{ type: 'call', name: 'half', args: [2 ** 31] }, 'signature', 'half takes (int)'],
  [
    { type: 'call', name: 'drawCells', args: [[1], [2]] },
    'signature',
    'takes (int[], int[], int), but it was given (int[], int[]).',
  ],
  [{ type: 'call', name: 'next', args: ['ab'] }, 'signature', 'given (String)'],
  [{ type: 'set', name: 'score', value: null }, 'signature', 'has the type int'],
  [{ type: 'set', name: 'CELL', value: 1 }, 'hidden', 'constant'],
  [{ type: 'call', name: 'sail', args: [{ size: 1 }] }, 'hidden', 'cannot be made'],
])('%j is refused', async (request, problem, message) => {
  expect((await start()).reach(request)).toEqual({
    problem,
    message: expect.stringContaining(message),
  });
});

test('the variables of a plain list of statements are out of reach, which is our gap', async () => {
  const run = await start('int score = 1;');
  expect(run.reach({ type: 'get', name: 'score' })).toMatchObject({ problem: 'hidden' });
});

test('a crash in a call names its line', async () => {
  const run = await start('void draw() {}\nint half(int n) {\nreturn 10 / n;\n}');
  expect(() => run.reach({ type: 'call', name: 'half', args: [0] })).toThrow(
    'Test.pde:3: ArithmeticException',
  );
});
