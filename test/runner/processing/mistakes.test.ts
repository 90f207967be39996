import { p5, pde, play } from '../play';

/** The code goes on line 3. */
const inDraw = (code) =>
  pde(
    `int n; float x; String s; int[] a = {1}; class Ball { Ball(int size) {} }\nvoid draw() {\n${code}\n}`,
  );
const inP5 = (code) => p5(`let ball;\nfunction draw() {\n${code}\n}`);

async function expectFault(source, kind, reason, line = 3) {
  const { error } = await play(source, { frames: 40 });
  expect(error).toMatchObject({ kind, place: { line }, reason: expect.stringContaining(reason) });
}

test.each([
  ['n = 1\nn = 2;', '`;` is missing after `1`'],
  ['rect(1, 2, 3, 4;', '`)` is missing'],
  ['rect(1, 2 3, 4);', 'a `,` or an operator is missing'],
  ['s = "open;', 'closing " is missing'],
  ['s = “curly”;', 'curly quotation mark'],
  ['x = 🏓;', '`🏓` (U+1F3D3)'],
  ["char c = 'ab';", 'exactly one character'],
  ['fill(#FFF);', 'six hexadecimal digits'],
  ['if (n > 1); { } else { }', '`else` has no `if`'],
  ['if n > 1 { }', '`n` was not expected after `if`'],
  ['n == 1;', 'does nothing by itself'],
  ['int class = 1;', 'word of the language'],
  ['void inner() { }', 'function inside another'],
  ['/* open', 'never closed'],
])('the syntax error in %s', (code, reason) => expectFault(inDraw(code), 'syntax', reason));

test.each([
  ['n = x;', 'Convert it with (int)'],
  ['n = random(5);', 'a float cannot be stored in an int'],
  ['x = Math.sqrt(2);', 'a double cannot be stored in a float'],
  ['if (n = 1) {}', 'use `==`'],
  ['if (key == "w") {}', 'single quotes'],
  ['Rect(1, 2, 3, 4);', 'Did you mean `rect`?'],
  ['n = mousex;', 'Did you mean `mouseX`?'],
  ['string t;', 'Did you mean `String`?'],
  ['ellipse(1, 2, 3);', 'ellipse(float, float, float, float)'],
  ['text("a", 1);', 'cannot be called with (String, int)'],
  ['new Ball();', 'Ball(int)'],
  ['new PVector().normalize(1, 2);', 'normalize()'],
  ['n = new PImage().widht;', 'no variable called `widht`'],
  ['n = a.length();', 'An array has a `length`'],
  ['n = s.length;', 'Did you mean `length()`?'],
  ['a[x] = 1;', 'index must be an int'],
  ['int m; n = m;', 'may not have been given a value'],
  ['int m; int m;', 'already a variable'],
  ['final int m = 1; m = 2;', 'final'],
  ['return 1;', 'void'],
  ['return; n = 1;', 'never be reached'],
  ['break;', 'inside a loop'],
  ['switch (n) { case n: }', 'must be a constant'],
  ['ArrayList<int> list;', 'Use `Integer`'],
  ['ArrayList<Ball> list = new ArrayList<String>();', 'cannot be stored in an ArrayList<Ball>'],
  ['n = 2147483648;', 'too big'],
])('the type error in %s', (code, reason) => expectFault(inDraw(code), 'type', reason));

test.each([
  ['n = 1 / n;', 'cannot be divided by zero'],
  ['a[-1]++;', 'Index -1 out of bounds for length 1'],
  ['s.length();', '`s` is null'],
  ['text(s, 0, 0);', 'NullPointerException'],
  ['new PVector().add(null);', 'NullPointerException'],
  ['new ArrayList<Ball>().get(0);', 'Index 0 out of bounds for length 0'],
  ['Integer.parseInt("x");', 'NumberFormatException: For input string: "x"'],
  ['Object o = s + 1; Ball b = (Ball) o;', 'String cannot be cast to class Ball'],
  ['String.format("%d", x);', '%d cannot show'],
  ['pushMatrix();', 'more than 32 times'],
  ['popMatrix();', 'no pushMatrix()'],
  ['n = pixels[0];', '`pixels` is null'],
  ['image(loadImage("ball.png"), 0, 0);', 'because the file "ball.png" is not'],
  ['textFont(createFont("gone.ttf", 9));', 'null PFont'],
  ['loadFont("gone.vlw");', 'Could not load the font gone.vlw'],
  ['throw new IllegalStateException("mine");', 'IllegalStateException: mine'],
])('the crash in %s', (code, reason) => expectFault(inDraw(code), 'crash', reason));

test.each([
  ['size(9, 9, P3D);', '3D'],
  ['createShape().translate(1, 2, 3);', '3D'],
  ['box(5);', '`box()`'],
  ['x = rmouseX;', '`rmouseX`'],
  ['loadXML("scores.xml");', '`loadXML()`'],
  ['loadImage("https://example.org/a.png");', 'from the network'],
  ['new PVector().normalize(null);', '`normalize(null)`'],
  ['new HashMap<String, String>(16, 0.5);', '`HashMap(int, float)`'],
  ['n = KeyEvent.VK_F1;', 'VK_F1'],
  ['g.textSize = 3;', 'through its variables'],
  ['PShader blur;', '`PShader`'],
  ['new java.io.StringReader("x");', 'java.io.StringReader'],
  ['Runtime.getRuntime();', '`Runtime`'],
  ['new ArrayList<Ball>().stream();', 'stream()'],
  [`n = ${'('.repeat(100)}1${')'.repeat(100)};`, 'more than 100 brackets deep'],
  [`n = 1${' + n'.repeat(400)};`, 'more than 400 deep'],
])('our gap in %.40s', (code, reason) => expectFault(inDraw(code), 'unsupported', reason));

/** The code goes on line 3. */
const afterImport = (path, code) => pde(`import ${path};\nint score; void draw() {\n${code}\n}`);

test.each([
  ['controlP5.*', 'ControlP5 panel;', '`ControlP5`, from `controlP5.*`'],
  ['controlP5.Knob', 'Knob.make();', '`Knob`, from `controlP5.Knob`'],
  ['controlP5.*', 'controlP5.Knob knob;', '`controlP5.Knob`'],
  ['processing.sound.*', 'PitchDetector ear;', '`PitchDetector`'],
  ['java.util.*', 'WeakHashMap cache;', '`WeakHashMap`'],
  ['static javax.swing.JOptionPane.*', 'score = YES_OPTION;', '`YES_OPTION`'],
])('with %s imported, %s is our gap', (path, code, reason) =>
  expectFault(afterImport(path, code), 'unsupported', reason),
);

test.each([
  ['controlP5.*', 'println(Scroe);', 'no variable called `Scroe`'],
  ['controlP5.*', 'Scroe = 1;', 'no variable called `Scroe`'],
  ['controlP5.*', 'Restart();', 'no function called `Restart`'],
  ['controlP5.Knob', 'Bal ball;', 'no class or type called `Bal`'],
  ['ddf.minim.*', 'Bal ball;', 'no class or type called `Bal`'],
  ['java.io.*', 'Timer timer;', 'no class or type called `Timer`'],
  ['static java.lang.Math.*', 'restart();', 'no function called `restart`'],
])("with %s imported, %s is still the student's slip", (path, code, reason) =>
  expectFault(afterImport(path, code), 'type', reason),
);

test.each([
  'int w = 300;\nvoid setup() {\nsize(w, 200);\n}',
  'void setup() { open(); }\nvoid open() {\nsize(300, 200);\n}',
  'void setup() {\nif (true)\nfullScreen();\n}',
])('the size cannot be set in %j', (code) =>
  expectFault(pde(code), 'crash', 'size() cannot be used here'),
);

test.each([
  ['class A {\nfloat x = 0.5;\n}', 'type', 'a double cannot be stored in a float'],
  ['class A {}\nint loose;', 'syntax', 'must be inside a class'],
  ['class A {\nint n = 1\n}', 'syntax', '`;` is missing'],
])('the mistake in the .java tab %j is traced to it', async (text, kind, reason) => {
  const source = pde('void setup() {\n}');
  source.files.push({ name: 'A.java', text }, { name: 'B.pde', text: 'int y;\n\n' });
  expect((await play(source)).error).toMatchObject({
    kind,
    place: { file: 'A.java', line: 2 },
    reason: expect.stringContaining(reason),
  });
});

test.each([
  ['let = = 1;', 'syntax', 'Syntax error'],
  ['ball.x = 1;', 'crash', 'undefined'],
  ['elipse(1, 2, 3);', 'crash', 'elipse'],
  ['pushMatrix();', 'crash', 'Use push()'],
  ['createCanvas(9, 9, WEBGL);', 'unsupported', '3D'],
  ['loadXML();', 'unsupported', 'loadXML'],
  ['createSprite();', 'unsupported', 'createSprite'],
])('the fault in the p5 code %s', (code, kind, reason) => expectFault(inP5(code), kind, reason));

test.each(['int bad = 1.5;', 'int bad = 1 / int("0");', 'int bad = ;'])(
  '%s is traced to its tab',
  async (code) => {
    const source = pde('void setup() {\r\n}\r\n');
    source.files.push(
      { name: 'Ball.pde', text: `// A ball\n${code}` },
      { name: 'Paddle.pde', text: 'int y;' },
    );
    expect((await play(source)).error.place).toEqual({ file: 'Ball.pde', line: 2 });
  },
);
