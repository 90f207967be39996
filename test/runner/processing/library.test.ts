import { findLibraryClass } from '../../../src/runner/processing/compiler/model/library';
import { LIBRARY } from '../../../src/runner/processing/library';
import { loadSketch } from '../../../src/runner/loadSketch';
import { HOST } from '../../../src/runner/sandbox/protocol';
import { pde, play, printed } from '../play';

test('every signature in the table has code in the guest', async () => {
  globalThis[HOST] = {};
  const { classes, helpers } = await import('../../../src/runner/processing/guest/library');
  const missing = [];
  for (const name of Object.keys(LIBRARY)) {
    const info = findLibraryClass(name);
    const code = classes[name];
    // An interface's methods are looked for in each class that implements it.
    const owners =
      info.isInterface || info.isPlainValue
        ? [info]
        : [...info.ancestors().keys()].filter((owner) => !owner.isPlainValue);
    const object =
      typeof code === 'function' && !info.isPlainValue ? new code(new classes.ArrayList()) : code;
    for (const owner of owners) {
      const { fields, methods } = owner.members();
      const variables = [...fields.values()].filter((field) => field.constant() === undefined);
      for (const member of [...variables, ...[...methods.values()].flat()]) {
        const isInherited = owner !== info && (member.isStatic || member.name === 'new');
        if (isInherited || (info.isInterface && !info.isPlainValue && !member.isStatic)) continue;
        const isVariable = name === 'PApplet' && 'type' in member;
        const holder = member.isStatic ? code : isVariable ? helpers.variables : object;
        if (!(member.key in (holder ?? {}))) missing.push(`${name}.${member.key}`);
      }
    }
  }
  expect(missing).toEqual([]);
});

test.each([
  [
    'println(nf(1.5), nf(2), nf(1e10, 1, 1), nfc(-1234.567, 1), nfs(-0.5, 2, 1), nfp(0, 1), nf(0.0 / 0, 1, 1), join(nf(new float[] {1, 2.26}, 1, 1), "/"));',
    '1.5 2 10000000000.0 -1,234.6 -00.5 +0 NaN 1.0/2.3',
  ],
  [
    'println(hex(\'A\'), hex(byte(-1)), hex(-1, 20), binary(\'a\'), binary(5, 4), unbinary("101"), unhex("FF000001"));',
    '0041 FF FFFFFFFF 0000000001100001 0101 5 -16777215',
  ],
  [
    'println(int(" 5"), int("+5"), int("9999999999"), parseInt("x", -1), float(" 1e2 "), float(""), int(16777217));',
    '0 5 0 -1 100.0 NaN 16777216',
  ],
  [
    'println(join(splitTokens(" a,b  c", ", "), \'|\'), split("a--b", "--")[1], split("", \',\').length, trim(new String[] {" x "})[0]);',
    'a|b|c b 1 x',
  ],
  [
    'println(match("a1b22", "b(\\\\d+)")[1], matchAll("a1b22", "\\\\d+").length, match("a", "b") == null);',
    '22 2 true',
  ],
  [
    "println(expand(new boolean[0])[0], expand(new String[1])[1], splice(new int[] {1, 4}, new int[] {2, 3}, 1)[2], sort(new float[] {3, 1, 0}, 2)[0], append(new char[0], 'z')[0]);",
    'false null 3 1.0 z',
  ],
  [
    "print(1, 2.0); print('c'); print(\"d\"); println(); println(new int[0]); println(new char[] {'x'});",
    "1 2.0cd\n[0] 'x'",
  ],
  [
    'println(hex(color(300)), hex(color(300.0)), hex(color(-1.0)), hex(color(#102030, 0)), hex(color(0.9, 255.5, 128, 127.9)));',
    '0000012C FFFFFFFF FF000000 00102030 7F00FF80',
  ],
  [
    'colorMode(HSB, 100); println(hex(color(50)), hex(color(100, 100, 100, 50)), alpha(#FF0000), hex(lerpColor(#FF0000, #0000FF, 0.5)));',
    'FF7F7F7F 7FFF0000 100.0 FF00FF00',
  ],
  [
    'pushStyle(); colorMode(RGB, 1); textSize(24); float w = textWidth("ab"); popStyle(); println(red(#800000), w / textWidth("ab"));',
    '128.0 2.0',
  ],
  [
    'PVector v = new PVector(1, 2, 3); println(v.cross(new PVector(0, 1)), PVector.lerp(v, new PVector(), 0.5), v.copy().set(4, 5), v.equals(v.get()), PVector.angleBetween(v, v.copy().mult(-1)) > 3.14);',
    '[ -3.0, 0.0, 1.0 ] [ 0.5, 1.0, 1.5 ] [ 4.0, 5.0, 0.0 ] true true',
  ],
  [
    'IntList a = new IntList(3, 1, 2); a.set(4, 9); a.insert(0, 5); a.div(0, 2); a.removeValue(1); for (int n : a) print(n); println("", a.maxIndex(), a.array().length, a.join("+"), IntList.fromRange(2, 4));',
    '23209 4 5 2+3+2+0+9 IntList size=2 [ 2, 3 ]',
  ],
  [
    'FloatList a = new FloatList(); a.append(0.1); a.append(2); a.mult(0, 3); a.sortReverse(); StringList s = new StringList("b", "A", "C"); s.sort(); println(a, a.sum(), s);',
    'FloatList size=2 [ 2.0, 0.3 ] 2.3 StringList size=3 [ "A", "b", "C" ]',
  ],
  [
    'IntDict d = new IntDict(); d.increment("b"); d.add("a", 5); d.set("c", 1); d.sortValuesReverse(); for (String k : d.keys()) print(k); println("", d, d.get("z", 7), d.maxKey(), new StringDict().get("z"));',
    'acb IntDict size=3 { "a": 5, "c": 1, "b": 1 } 7 a null',
  ],
  [
    'noiseSeed(1); float a = noise(0.5, 2); noiseSeed(1); println(a == noise(0.5, 2), a > 0 && a < 1, abs(a - noise(0.501, 2)) < 0.01);',
    'true true true',
  ],
  [
    'translate(10, 20); pushMatrix(); scale(2); println(screenX(1, 2), screenY(1, 2)); popMatrix(); println(screenX(1, 2));',
    '12.0 24.0\n11.0',
  ],
  [
    'try (PrintWriter a = createWriter("a"); PrintWriter b = null) { a.print(7); a.print(1 / 0); } catch (Exception e) { println(loadStrings("a")[0]); }',
    '7',
  ],
  [
    'import processing.sound.*; FFT f = new FFT(this, 64); f.input(new AudioIn(this, 0)); println(f.analyze().length, f.spectrum[63], new Amplitude(this).analyze());',
    '64 0.0 0.0',
  ],
  [
    'import ddf.minim.*; import ddf.minim.analysis.*; AudioInput in = new Minim(this).getLineIn(); FFT f = new FFT(in.bufferSize(), in.sampleRate()); f.forward(in.mix); println(f.specSize(), f.getBand(3), in.left.get(1), in.mix.level());',
    '513 0.0 0.0 0.0',
  ],
  ['float a = random(1); randomSeed(0); Math.random(); noise(1); println(a == random(1));', 'true'],
  ['println(millis()); delay(250); println(millis(), year(), second());', '0\n250 2024 0'],
])('%s', async (code, output) => {
  expect(await printed(pde(code))).toBe(`${output}\n`);
});

test.each([
  [
    'time follows the frames',
    'void setup() { frameRate(50); }\nvoid draw() { print(millis() + " "); }',
    '',
    '20 40 60 80 ',
  ],
  [
    'exit() lets the frame finish',
    'void draw() { if (frameCount == 2) exit(); print(frameCount); }',
    '',
    '12',
  ],
  [
    'System.exit() does not',
    'void draw() { if (frameCount == 2) System.exit(0); print(frameCount); }',
    '',
    '1',
  ],
  [
    'noLoop() in setup() leaves one frame',
    'void setup() { noLoop(); }\nvoid draw() { print(frameCount); }',
    '',
    '1',
  ],
  [
    'a frameCount of -1 starts again',
    'void setup() { print("s"); }\nvoid draw() { print(frameCount); }\nvoid keyPressed() { frameCount = -1; }',
    '2:+r',
    's12s1',
  ],
  [
    'a handler may take its event',
    'void keyPressed(KeyEvent e) { print(e.getKey(), e.getKeyCode() == KeyEvent.VK_W); }\nvoid draw() {}',
    '1:+w',
    'w true',
  ],
  [
    'Enter types a character, and Shift does not',
    'void keyPressed() { print(key == ENTER, key == CODED, keyCode + ";"); }\nvoid keyTyped() { print("typed;"); }',
    '1:+Enter,1:+Shift',
    'true false 10;typed;false true 16;',
  ],
  [
    'a letter is let go in either case',
    'void draw() { print(keyPressed + " "); }',
    '1:+w,2:-W',
    'false true false false ',
  ],
  [
    'pmouseX is a frame behind',
    'void draw() { print(pmouseX + ">" + mouseX + " "); }',
    '1:click5x5,2:click9x5',
    '0>0 5>5 5>9 9>9 ',
  ],
])('%s', async (_, code, keys, output) => {
  expect(await printed(pde(code), { frames: 4, keys })).toBe(output);
});

test('text is drawn as Processing writes it', async () => {
  const { drawings } = await play(
    pde(
      'text(3, 0, 0); text(2.5, 0, 0); text(-1.0, 0, 0); text(\'c\', 0, 0); text("a\\nb", 0, 0);',
    ),
  );
  expect(drawings[0].shapes.map((shape) => shape.kind === 'text' && shape.text)).toEqual([
    '3',
    ' 2.500',
    '-1.000',
    'c',
    'a',
    'b',
  ]);
});

test('a transform lasts for one frame, and a style for longer', async () => {
  const { drawings } = await play(
    pde('void draw() { rect(0, 0, 5, 5); translate(9, 9); fill(7); set(2, 3, #FF0000); }'),
    { frames: 2 },
  );
  expect(drawings[1].shapes).toMatchObject([
    { x: 0, y: 0, fill: { r: 7 } },
    { x: 2, y: 3, width: 1, fill: { r: 255, g: 0 }, stroke: null },
  ]);
});

test('what is skipped gives one notice each', async () => {
  const code = `import processing.sound.*; import ddf.minim.*;
    void draw() {
      new SoundFile(this, "a.wav").play(); new Minim(this).loadFile("b.mp3").rewind();
      saveFrame(); link("https://example.org"); selectInput("Which?", "chosen"); loadStrings("gone.txt");
      beginRecord(PDF, "a.pdf"); endRecord(); createGraphics(9, 9, SVG, "a.svg").dispose();
      translate(1, 2, 3); rotateY(1);
    }`;
  const { notices, error } = await play(pde(code), { frames: 2 });
  expect(error).toBeUndefined();
  expect(notices).toEqual([
    'Sound was skipped.',
    'saveFrame() was skipped.',
    'Opening a link was skipped.',
    'A window for choosing a file was skipped.',
    'The sketch asked for the file "gone.txt", which is not in its folder.',
    'Saving a PDF or an SVG was skipped.',
    'A call for 3D was skipped, as Processing skips it in a 2D sketch.',
  ]);
});

test.each([
  ['size(9, 9);', true, 'ww'],
  ['size(9, 9, P2D);', false, 'w'],
  ['size(9, 9, P2D); hint(ENABLE_KEY_REPEAT);', true, 'ww'],
])('after %s, whether a held key repeats is %s', async (code, keysRepeat, output) => {
  const source = pde(`void setup() { ${code} }\nvoid draw() {}\nvoid keyPressed() { print(key); }`);
  expect(await loadSketch(source)).toMatchObject({ keysRepeat });
  expect(await printed(source, { frames: 2, keys: '1:+w,2:+w' })).toBe(output);
});
