import { loadSketch } from '../../../src/runner/loadSketch';
import { p5, play, printed } from '../play';
import { sketchIn } from '../submission/samples';
import { inVersion, pageFor, playFiles } from './project';

describe('the version', () => {
  const runsOn = async (source) => (await loadSketch(source)).runsOn;

  test.each([
    ['2.3.2', 'p5 2, as index.html asks'],
    ['1.11.13', 'p5 1, as index.html asks'],
    ['1.4.0', 'p5 1.4.0, as index.html asks'],
  ])('%s is followed, whatever the code', async (number, words) => {
    expect(await runsOn(inVersion(number, 'async function setup() {}'))).toBe(words);
  });

  test.each([
    ['function setup() {}', 1],
    ['function preload() {}', 1],
    ['function draw() { if (keyCode === UP_ARROW) words.spline(); }', 1],
    ['async function setup() {}', 2],
    ["function draw() { keyIsDown('w'); }", 2],
    ['new p5((p) => { p.draw = () => p.key === p.UP_ARROW; });', 2],
    ['function draw() { mouseButton.left; }', 2],
  ])('of `%s` is judged to be %s', async (code, major) => {
    expect(await runsOn(p5(code))).toBe(`p5 ${major}, judging by its code`);
  });

  test('when only guessed, takes keys by name and by number', async () => {
    const code = "function draw() { print(['w', 87].map((each) => keyIsDown(each))); }";
    expect(await printed(p5(code), { frames: 2, keys: '1:+w' })).toBe(
      '[false,false]\n[true,true]\n',
    );
  });

  test('when it is from before 0.6, is not held against the sketch', async () => {
    const source = inVersion('0.4.15', 'function setup() { println(1); devicePixelScaling(); }');
    expect(await runsOn(source)).toBe('p5 1, in place of the 0.4.15 that index.html asks for');
    expect(await play(source)).toMatchObject({ output: '1\n', error: { kind: 'unsupported' } });
  });

  test('when named, is given as the reason for a name that it lacks', async () => {
    const { error } = await play(inVersion(2, 'function setup() { curveVertex(1, 2); }'));
    expect(error).toMatchObject({ kind: 'crash', reason: expect.stringContaining('none in p5 2') });
  });

  test("2 runs preload() with p5's add-on for it", async () => {
    const code =
      "let a; function preload() { a = loadStrings('a.txt'); } function setup() { print(a[0]); }";
    const files = {
      'index.html': pageFor(2, '//example.org/preload.js'),
      'sketch.js': code,
      'a.txt': 'A',
    };
    expect(await playFiles(files)).toMatchObject({ output: 'A\n', notices: [] });
  });
});

test.each([
  ['new FileReader();', 'FileReader'],
  ["loadJSON('https://example.org/a.json');", 'from the web'],
  ['createCapture(VIDEO);', 'createCapture'],
  ['createGraphics(9, 9, WEBGL);', '3D'],
])('`%s` is our gap', async (code, what) => {
  const { error } = await play(p5(`function setup() {\n${code} }`));
  expect(error).toMatchObject({
    kind: 'unsupported',
    place: { line: 2 },
    reason: expect.stringContaining(what),
  });
});

test.each([
  ["image(loadImage('lost.png'), 0, 0);", 'lost.png'],
  ["createButton('Start');", 'Start'],
  ['createSlider(0, 9).value();', 'slider'],
  ['drawingContext.shadowBlur = 5;', 'shadowBlur'],
  ['new p5.AudioIn().getLevel();', 'Sound'],
  ["new Tone.Synth().toDestination().triggerAttack('C4'); Tone.start().then(print);", 'Sound'],
  ["keyIsDown('w');", 'never true in p5 1'],
])('`%s` runs on, with a notice', async (code, what) => {
  expect(await play(inVersion(1, `function setup() { ${code} }`))).toMatchObject({
    error: undefined,
    notices: [expect.stringContaining(what)],
  });
});

test('a crash that follows from a fault at the top of a file is traced to that fault', async () => {
  const { error } = await play(p5('let x = random(9);\nfunction draw() { x++; }'));
  expect(error).toMatchObject({ kind: 'crash', place: { line: 1 } });
});

test("a crash in a copy of a library is not the student's", async () => {
  const { error } = await playFiles({
    'index.html': pageFor(1, 'physics.js'),
    'physics.js':
      "if (typeof define === 'function' && define.amd) define(); else navigator.gpu.ask();",
    'sketch.js': 'function setup() {}',
  });
  expect(error).toMatchObject({ kind: 'unsupported', place: { file: 'physics.js' } });
});

test('a call of something that is no function is named', async () => {
  const { error } = await play(p5('function setup() {\n[].psuh(1);\nprint(1); }'));
  expect(error.message).toBe('sketch.js:2: TypeError: `psuh` is not a function');
});

test('textToPoints() goes round the inside and the outside of a letter', async () => {
  const code = `function setup() {
    const font = loadFont('lost.ttf');
    const points = font.textToPoints('O', 100, 200, 100);
    print(font.textToContours('O', 0, 0, 100).length, points.length > 25 && points.length < 60);
    print(points.every(({ x, y }) => x > 100 && x < 185 && y > 120 && y < 205));
  }`;
  expect(await printed(p5(code))).toBe('2 true\ntrue\n');
});

test('a name that is not UTF-8 goes to a person', async () => {
  const bytes = Buffer.from('let größe = 1;\nfunction setup() {}', 'latin1');
  const { error } = await play(sketchIn({ 'sketch.js': bytes }));
  expect(error).toMatchObject({
    kind: 'unsupported',
    reason: expect.stringContaining('not UTF-8'),
  });
});

test('what is saved can be loaded again in the same run only', async () => {
  const code = `function setup() {
    loadStrings('a.txt', print, () => print('none'));
    saveStrings(['A'], 'a'); saveJSON({ b: 1 }, 'b');
    print(loadStrings('a.txt')[0], loadJSON('b.json').b);
  }`;
  for (let run = 0; run < 2; run++) expect(await printed(p5(code))).toBe('A 1\nnone\n');
});

test('loops of every form keep their meaning', async () => {
  const code = `function setup() { let n = 0
    outer: for (var i = 0; i < 3; i++) for (let j = 0; ; j++) if (j > i) continue outer; else n++
    do n++; while (n < 8)
    if (n > 99) while (true); else print(n, i) }`;
  expect(await printed(p5(code))).toBe('8 3\n');
});
