import type { SketchSource } from '../../src/runner/source/sketchSource';
import { p5, pde } from './play';

const java = (code) => pde(`void draw() {\n${code}\n}`);
const script = (code) => p5(`function draw() {\n${code}\n}`);

const LOOP = /endless loop/;
const MEMORY = /128 MB/;
const EITHER = /endless loop|128 MB/;

/** Sketches that have to be stopped, each with what the message must say. */
export const RUNAWAYS: [string, SketchSource, RegExp][] = [
  ['an empty loop', java('while (true) {}'), LOOP],
  ['a loop of sums', java('float x = 1; while (x > 0) x = sin(x) * 0.5 + dist(0, 0, x, 1);'), LOOP],
  [
    'a loop of plain sums',
    java(`int n = 1; while (true) { ${'n = n * 3 + n / 7 - n % 5;'.repeat(50)} }`),
    LOOP,
  ],
  ['a loop of longs', java('long n = 1; while (n != 0) n = n * 6364136223846793005L + 1;'), LOOP],
  [
    'a loop that catches',
    java('while (true) try { while (true) {} } catch (Throwable t) {} finally { continue; }'),
    LOOP,
  ],
  [
    'a loop that throws',
    java('int[] a = {}; while (true) try { a[1] = 0; } catch (Exception e) {}'),
    LOOP,
  ],
  [
    'a loop of formatting',
    java(
      'while (true) { String s = nf(random(9), 1, 2) + random(1) + String.format("%.2f", 1.5); }',
    ),
    LOOP,
  ],
  ['a loop that makes objects', java('while (true) new PVector(1, 2).normalize();'), LOOP],
  ['a loop that makes arrays', java('while (true) { int[] a = new int[1000000]; }'), LOOP],
  ['a loop that appends', java('int[] a = {}; while (true) a = append(a, 1);'), LOOP],
  ['a slow pattern', java('"a".repeat(60).matches("(a+)+b");'), LOOP],
  ['recursion', java('draw();'), /too deep/],
  [
    'recursion that is caught',
    java('try { draw(); } catch (StackOverflowError e) { draw(); }'),
    /StackOverflowError/,
  ],
  [
    'recursion through toString',
    java('ArrayList<Object> a = new ArrayList<>(); a.add(a); println(a);'),
    /too deep/,
  ],
  ['printing', java('while (true) println("again");'), /printed too much/],
  ['drawing', java('while (true) ellipse(1, 2, 3, 4);'), /drew too much/],
  ['drawing curves', java('while (true) bezier(0, 0, 9, 90, 90, 9, 99, 99);'), /drew too much/],
  [
    'drawing text',
    java('String s = "a b ".repeat(999); while (true) text(s, 0, 0, 9, 9999);'),
    /drew too much/,
  ],
  ['one huge array', java('int[] a = new int[40000000];'), MEMORY],
  ['a huge grid', java('float[][] a = new float[20000][20000];'), MEMORY],
  [
    'a growing list',
    java('ArrayList<PVector> all = new ArrayList<>(); while (true) all.add(new PVector());'),
    EITHER,
  ],
  [
    'a growing map',
    java('HashMap<Integer, Integer> all = new HashMap<>(); for (int i = 0; ; i++) all.put(i, i);'),
    EITHER,
  ],
  ['a growing string', java('String s = ""; while (true) s += "x";'), EITHER],
  ['a doubling string', java('String s = "x"; while (true) s += s;'), MEMORY],
  [
    'a leak over many frames',
    pde('ArrayList<int[]> all = new ArrayList<>();\nvoid draw() { all.add(new int[250000]); }'),
    MEMORY,
  ],
  ['p5: an empty loop', script('for (;;);'), LOOP],
  [
    'p5: a loop of plain sums',
    script(`let n = 1; for (;;) { ${'n = n * 3 % 7 + n / 7 - n % 5;'.repeat(50)} }`),
    LOOP,
  ],
  [
    'p5: a loop of remainders',
    script(`let n = 1.5; for (;;) { ${'n = (n * 1e9 + 0.3) % 0.7 % 0.3 + 1;'.repeat(50)} }`),
    LOOP,
  ],
  [
    'p5: a loop of remainders that might end',
    script(`let n = 1.5; while (n > 0) { ${'n = (n * 1e9 + 0.3) % 0.7 % 0.3 + 1;'.repeat(50)} }`),
    LOOP,
  ],
  [
    'p5: a count that goes the wrong way',
    script('for (let i = 0; i < 9; i--) rect(i, 0, 1, 1);'),
    LOOP,
  ],
  ['p5: a loop of filters', script('createCanvas(400, 400); for (;;) filter(BLUR, 3);'), LOOP],
  [
    'p5: a loop of pixels',
    script('createCanvas(400, 400); for (;;) { loadPixels(); updatePixels(); }'),
    LOOP,
  ],
  ['p5: a loop that draws and reads', script('for (;;) { point(1, 1); get(1, 1); }'), LOOP],
  ['p5: a loop of pictures', script('for (;;) image(createGraphics(400, 400).get(), 0, 0);'), LOOP],
  ['p5: recursion', script('draw();'), /too deep/],
  [
    'p5: recursion through JSON',
    script('let a = []; for (let i = 0; i < 1e5; i++) a = [a]; JSON.stringify(a);'),
    /too deep/,
  ],
  [
    'p5: endless promises',
    script('const again = () => { Promise.resolve().then(again); }; again();'),
    LOOP,
  ],
  ['p5: a loop that fills', script('for (;;) new Array(1e6).fill(0);'), LOOP],
  ['p5: a loop that spreads', script('const a = new Array(1e5).fill(0); for (;;) [...a];'), LOOP],
  ['p5: a loop of buffers', script('for (;;) new Uint8Array(5e7);'), LOOP],
  ['p5: printing', script('for (;;) console.log({ a: 1 });'), /printed too much/],
  [
    'p5: drawing',
    script("for (;;) { fill('red'); rect(1, 2, 3, 4); }"),
    /drew too much|endless loop/,
  ],
  ['p5: a growing array', script('const all = []; for (;;) all.push({ x: 1, y: [2] });'), EITHER],
];
