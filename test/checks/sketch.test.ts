import { colour } from '../../src/checks';
import { drawing, open } from './sketches';

const STARS = 'for (int i = 0; i < 30; i++) rect(random(200), random(200), 40, 40);';

describe('driving', () => {
  test('a tap and a click last long enough for a sketch that polls', async () => {
    const sketch = await open(
      drawing('if (keyPressed) print(key); if (mousePressed) print(mouseX);'),
    );
    sketch.keys.type('a b');
    sketch.mouse.click(12, 5);
    expect(sketch.printed).toBe('a b12');
  });

  test('a drag, the right button and the wheel reach their handlers', async () => {
    const sketch = await open(
      drawing(
        '',
        `void mouseDragged() { print(mouseX + " "); }
        void mouseClicked() { print(mouseButton == RIGHT); }
        void mouseWheel(MouseEvent e) { print(e.getCount()); }`,
      ),
    );
    sketch.mouse.drag({ x: 0, y: 0 }, { x: 30, y: 0 }, 3);
    sketch.mouse.click(1, 1, 'right');
    sketch.mouse.wheel(-2);
    expect(sketch.printed).toBe('10 20 30 true-2');
  });

  test.each(['UP', 'up', 'ArrowUp'])('%s is the up arrow', async (name) => {
    const sketch = await open(drawing('', 'void keyReleased() { print(keyCode == UP); }'));
    sketch.keys.tap(name);
    expect(sketch.printed).toBe('true');
    expect(() => sketch.keys.tap('Upp')).toThrow('"Upp" is not a key');
  });

  test("seconds follow the sketch's frame rate", async () => {
    const sketch = await open('void setup() { frameRate(10); } void draw() {}');
    sketch.play({ seconds: 2 });
    expect(sketch.frame).toBe(21);
  });

  test('playUntil stops at the first frame that shows the words, or says what it saw', async () => {
    const sketch = await open(drawing('text(frameCount < 40 ? "Wait" : "Go now", 20, 50);'));
    sketch.playUntil('go NOW');
    expect(sketch.frame).toBe(40);
    expect(() => sketch.playUntil(/over/, { seconds: 1 })).toThrow(/"over" within 1 s[^]*"Go now"/);
  });

  test('a fork goes its own way', async () => {
    const sketch = await open(drawing('', 'int n; void keyReleased() { print(++n); }'));
    sketch.keys.tap('a');
    const copy = sketch.fork();
    copy.keys.type('aa');
    sketch.keys.tap('a');
    expect([sketch.printed, copy.printed]).toEqual(['12', '123']);
  });
});

describe('looking', () => {
  test('what is painted over, off the canvas or the colour of its ground is not seen', async () => {
    const sketch = await open(
      drawing(`circle(50, 50, 10); circle(150, 50, 10); circle(-50, 50, 10); text("Under", 30, 60);
        fill(0); circle(150, 150, 10); text("Dark", 120, 190);
        fill(200, 0, 0); rect(0, 0, 100, 100); fill(255); text("Top", 30, 30);`),
    );
    const look = sketch.look();
    expect(look.shapes({ kind: 'ellipse' })).toMatchObject([{ x: 150, y: 50, width: 10 }]);
    expect(look.text).toBe('Top');
    expect(look.shapes({ colour: 'red' })).toMatchObject([{ x: 50, left: 0, right: 100 }]);
    expect(look.colourAt(50, 50)).toEqual(colour('#c80000'));
    expect(() => look.shapes({ color: 'red' })).toThrow('no "color"');
  });
});

test('words never match part of a number, and spaces beside a sign are free', async () => {
  const look = (await open(drawing('text("SCORE:10 of 2.5, 3.0 left", 5, 50);'))).look();
  const wanted = ['Score: 10', '3', '2.5', 'Score: 1', 'of 2', '5,', '1 0'];
  expect(wanted.filter((words) => look.says(words))).toEqual(['Score: 10', '3', '2.5']);
});

test("a colour's name covers its shades, and not its neighbours", async () => {
  const fills = ['8B0000', 'FF6347', 'FFA500', 'FFC0CB', '806060'];
  const draw = fills.map((code, i) => `fill(#${code}); circle(${20 + 20 * i}, 20, 9);`).join('');
  const reds = (await open(drawing(draw))).look().shapes({ colour: 'red' });
  expect(reds.map(({ x }) => x)).toEqual([20, 40]);
});

describe('following', () => {
  test('what a key moves is found among larger decoration', async () => {
    const sketch = await open(
      drawing(
        `${STARS} fill(255, 0, 0); rect(5, y, 10, 30);`,
        'int y = 90; void keyReleased() { y -= 7; }',
      ),
    );
    const paddle = sketch.whatMovesWhen(() => sketch.keys.tap('w'));
    expect(paddle).toMatchObject({ left: 5, top: 83, height: 30 });
    sketch.keys.tap('w');
    expect(paddle.top).toBe(76);
  });

  test('a thing keeps its identity among look-alikes, and is known to have gone', async () => {
    const sketch = await open(
      drawing(
        'for (int x = 0; x < 200; x += 20) circle(x, 100, 8); if (frameCount < 30) circle(3 * frameCount, 104, 8);',
      ),
    );
    const ball = sketch.follow({ kind: 'ellipse', near: { x: 0, y: 110 } });
    sketch.play(20);
    expect(ball).toMatchObject({ x: 63, y: 104, velocity: { x: 3, y: 0 }, isVisible: true });
    sketch.play(20);
    expect([ball.isVisible, ball.path.length]).toEqual([false, 29]);
  });

  test('a thing is followed on a canvas that is never cleared', async () => {
    const sketch = await open(
      'void setup() { size(200, 200); } void draw() { circle(5 * frameCount, 50, 8); }',
    );
    const ball = sketch.follow({ kind: 'ellipse' });
    sketch.play(10);
    expect(ball.x).toBe(55);
  });

  test('a still look-alike is never followed in silence', async () => {
    const sketch = await open(drawing('circle(90, 3 * frameCount, 9); circle(20, 20, 30);'));
    expect(() => sketch.follow({ kind: 'ellipse' })).toThrow('more than one ellipse');
    expect(sketch.whatMoves({ kind: 'ellipse' })).toMatchObject({ x: 90, y: 6 });
    expect(() => sketch.whatMoves({ width: 30 })).toThrow('was seen to move');
  });

  test('a key that does nothing is told from one whose effect is unclear', async () => {
    const sketch = await open(drawing(`${STARS} if (key == 'x') triangle(0, 0, 9, 0, 0, 9);`));
    expect(() => sketch.whatMovesWhen(() => sketch.keys.tap('w'))).toThrow('Nothing moved');
    expect(() => sketch.whatMovesWhen(() => sketch.keys.tap('x'))).toThrow('The picture changed');
  });
});

test.each([
  ['Test.pde', 'int score = 1; int half(int n) { return n / 2; } void draw() {}', 3],
  ['sketch.js', 'let score = 1; function half(n) { return n / 2; } function draw() {}', 3.5],
])('a rubric reaches into %s', async (name, text, half) => {
  const sketch = await open(text, name);
  sketch.set('score', 9);
  expect([sketch.get('score'), sketch.call('half', 7)]).toEqual([9, half]);
  expect([sketch.has('score'), sketch.has('lives')]).toEqual([true, false]);
  expect(() => sketch.call('double', 7)).toThrow(/no function named .?double/);
});
