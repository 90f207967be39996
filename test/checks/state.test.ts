import { drawing, open } from './sketches';

async function isFinished(text: string, name?: string) {
  const sketch = await open(text, name);
  const before = sketch.state();
  sketch.play(1);
  return before !== undefined && before === sketch.state();
}

const script = (draw: string, rest = '') =>
  `${rest}\nfunction setup() { createCanvas(200, 200); }\nfunction draw() { background(0); ${draw} }`;

test('a sketch that only draws, or rebuilds the same values, has one state', async () => {
  expect(await isFinished(drawing('circle(X0, 5, 5);', 'static final int X0 = 3;'))).toBe(true);
  const trail = script('trail.unshift({ x: 1 }); trail.pop();', 'const trail = [{ x: 1 }];');
  expect(await isFinished(trail, 'sketch.js')).toBe(true);
});

test.each([
  ['a global', 'n++;', 'int n;'],
  [
    'a field',
    'all.get(0).n++;',
    'class T { int n; } ArrayList<T> all = made(); ArrayList<T> made() { ArrayList<T> a = new ArrayList<T>(); a.add(new T()); return a; }',
  ],
  ['a static field', 'T.n++;', 'static class T { static int n; }'],
  ['frameCount', 'if (frameCount > 100) circle(5, 5, 5);', ''],
  ['random()', 'if (random(99) < 0) circle(5, 5, 5);', ''],
  [
    'a generator',
    'if (dice.nextInt(6) > 6) circle(5, 5, 5);',
    'java.util.Random dice = new java.util.Random();',
  ],
  ['millis()', 'if (millis() > 2000) circle(5, 5, 5);', ''],
  ['second()', 'if (second() > 2) circle(5, 5, 5);', ''],
  ["Java's clock", 'if (System.nanoTime() < 0) circle(5, 5, 5);', ''],
])('a Processing sketch that counts time with %s is not finished', async (_, draw, rest) => {
  expect(await isFinished(drawing(draw, rest))).toBe(false);
});

test.each([
  ['deltaTime', script('waited += deltaTime;', 'let waited = 0;')],
  ['a name that it never declared', script('n++;', 'n = 0;')],
  [
    'a private field',
    script('t.tick();', 'class T { #n = 0; tick() { this.#n++; } } const t = new T();'),
  ],
  ['random()', script('if (random() < 0) circle(5, 5, 5);')],
  ['a seeded random()', script('if (!isSet) randomSeed(1); isSet = random() < 1;', 'let isSet;')],
  ['a closure', script('tick();', 'const tick = ((n) => () => n++)(0);')],
  [
    'a generator',
    script('ticks.next();', 'const ticks = (function* () { for (let n = 0; ; n++) yield; })();'),
  ],
  ["a function's property", script('draw.n = (draw.n || 0) + 1;')],
  ['a timer', script('', 'setTimeout(() => {}, 2000);')],
  ['Date', script('if (new Date() < 0) circle(5, 5, 5);')],
  [
    'a variable of its instance',
    'new p5((p) => { let n = 0; p.setup = () => {}; p.draw = () => { n++; }; });',
  ],
])('a p5 sketch that counts time with %s is not finished', async (_, text) => {
  expect(await isFinished(text, 'sketch.js')).toBe(false);
});

test.each([
  [drawing('print(random(9));'), 'Test.pde'],
  [script('print(random(9));'), 'sketch.js'],
])('another seed changes the later random numbers of one run alone', async (text, name) => {
  const sketch = await open(text, name);
  const [same, other] = [sketch.fork(), sketch.fork()];
  other.reseed(12345);
  for (const run of [sketch, same, other]) run.play(1);
  expect(same.printed).toBe(sketch.printed);
  expect(other.printed).not.toBe(sketch.printed);
});
