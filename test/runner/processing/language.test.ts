import { readdirSync, readFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { FIXTURES, pde, printed } from '../play';

const FOLDER = join(FIXTURES, 'java-cases');
const read = (file) => readFileSync(join(FOLDER, file), 'utf8');

test.each(readdirSync(FOLDER).filter((file) => file.endsWith('.pde')))(
  '%s prints what Java 17 printed',
  async (file) => {
    const name = basename(file, '.pde');
    expect(await printed(pde(read(file), name))).toBe(read(`${name}.txt`));
  },
);

test.each([
  [
    'a decimal is a float',
    'println(1 / 3.0, 1e-5, 1 / 3d);',
    '0.33333334 1.0E-5 0.3333333333333333',
  ],
  [
    'color is a type and a function',
    'color[] c = {#FF8000, color(1)}; println(c[0], (color) c[1]);',
    '-32768 -16711423',
  ],
  [
    'conversions look like casts',
    'println(int(2.7) + (int) 2.7, (float(1)) / 2, (int)(float("3")));',
    '4 0.5 3',
  ],
  ['a script may declare a class', 'class A { int n = 2; }\nprintln(new A().n);', '2'],

  [
    'a variable may be set inside its own first value',
    'for (int i = i = 1; i < 3; i++) println(i);',
    '1\n2',
  ],
  ...[
    ['for (int i = 0; i < 3; i++) {', '}'],
    ['int i = -1; while (++i < 3) {', '}'],
    ['int i = 0; do {', '} while (++i < 3);'],
    ['for (int i : new int[] {0, 1, 2}) for (int once = 0; once < 1; once++) {', '}'],
  ].flatMap(([start, end]) =>
    ['() -> print(n)', 'new Runnable() { public void run() { print(n); } }'].map((job) => [
      `each turn has its own variables: ${start} ${job}`,
      `Runnable[] jobs = new Runnable[3];
       ${start} int n = i * 2; jobs[i] = ${job}; ${end}
       for (Runnable job : jobs) job.run(); println();`,
      '024',
    ]),
  ),
  ['a script may declare an enum', 'enum E { A, B }\nprintln(E.B);', 'B'],
  [
    'imports may stand anywhere',
    'void setup() { println(max(1d, 2d)); }\nimport java.util.*;\ndouble max(double a, double b) { return Math.max(a, b); }',
    '2.0',
  ],
  [
    'a name may be written in full',
    'java.util.List<String> a = new java.util.ArrayList<String>(); println(a, java.lang.Math.abs(-1), PApplet.round(1.5), PConstants.UP);',
    '[] 1 2 38',
  ],
  [
    'a sketch may be a whole class',
    'import processing.core.*;\npublic class Game extends PApplet {\npublic static void main(String[] a) { PApplet.main("Game"); }\npublic void settings() { size(30, 20); }\npublic void draw() { println(width); }\n}',
    '30',
  ],
  [
    'a class may be handed the sketch',
    'class A { PApplet p; A(PApplet p) { this.p = p; } }\nvoid setup() { println(new A(this).p.width, this.height, Test.this.frameCount); }',
    '100 100 0',
  ],
  [
    'a variable and a function may share a name',
    'int size = 3, text = 4, fill; float PI = 3;\nvoid setup() { size(9, 9); fill(fill); println(size, text, PI); }',
    '3 4 3.0',
  ],
  [
    "a sketch's function may replace Processing's",
    'void circle(float x, float y, float d) { println("mine"); }\nvoid draw() { circle(1, 2, 3); }',
    'mine',
  ],
  [
    'size() comes before the rest of setup()',
    'void setup() { println(width); size(300, 200); }',
    '300',
  ],
  [
    'the last size() in setup() is the one that counts',
    'void setup() { size(30, 20); println(width); this.size(2 * (int) 20.5, 20, P2D); }',
    '40',
  ],
  [
    'size() takes variables in settings(), or where they change nothing',
    'int w = 30;\nvoid settings() { size(w, w); }\nvoid setup() { size(w, w); surface.setSize(w + 1, w); println(width); }',
    '31',
  ],
  [
    'start() is called before setup()',
    'void start() { print("start "); }\nvoid setup() { println("setup"); }',
    'start setup',
  ],
  ['a library that is imported and not used does no harm', 'import controlP5.*;\nprintln(1);', '1'],
  [
    'stray semicolons and comments do no harm',
    ';/* } */ int a;; // {\nvoid setup() { println("/* \\" */", \'}\'); };',
    '/* " */ }',
  ],
  [
    'a byte-order mark and old line ends do no harm',
    '\ufeffint a = 1; // one\rprintln(a);\r\n',
    '1',
  ],
  ['an empty sketch runs', '// nothing yet', undefined],
])('%s', async (_, code, output) => {
  expect(await printed(pde(code))).toBe(output === undefined ? '' : `${output}\n`);
});
