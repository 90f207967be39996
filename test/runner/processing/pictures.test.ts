import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pixelsOf } from '../../../src/runner/drawing/paint';
import { loadSketch } from '../../../src/runner/loadSketch';
import { caseNames, CASES, pde, printed, sketchIn } from '../play';
import { expectLikeRecording } from './likeness';

test.each(caseNames().filter((name) => name.startsWith('Picture')))(
  '%s looks as it does in Processing 4',
  async (name) => {
    const frames = /--frames (\d+)/.exec(readFileSync(join(CASES, name, 'args.txt'), 'utf8'))[1];
    const run = (await loadSketch(sketchIn(join(CASES, name)))).start(0);
    const drawings = Array.from({ length: Number(frames) }, () => run.frame());
    const canvas = run.canvas();
    const hasText = drawings[0].shapes.some(({ kind }) => kind === 'text');
    expectLikeRecording({ ...canvas, data: pixelsOf(canvas) }, name, hasText);
    run.stop();
  },
);

test.each([
  [
    'a change to pixels shows the first time, and then after updatePixels()',
    `PImage a = createImage(4, 4, ARGB); a.pixels[0] = #FF0000; image(a, 0, 0); show(0, 0);
     a.pixels[0] = #00FF00; image(a, 0, 0); show(0, 0); a.updatePixels(); image(a, 0, 0); show(0, 0);`,
    'FF0000 FF0000 00FF00',
  ],
  [
    'a filter changes the pixels that the sketch holds, and resize() makes new ones',
    `PImage a = createImage(4, 4, RGB); int[] kept = a.pixels; a.filter(INVERT); a.resize(8, 0);
     print(hex(kept[0]), a.pixels.length, kept == a.pixels);`,
    'FFFFFFFF 64 false',
  ],
  [
    'pixels may be replaced, and masked by an array',
    `PImage a = new PImage(2, 1); a.pixels = new int[] {0xFF, 0x123456}; a.updatePixels();
     print(hex(a.get(1, 0)), ""); a.mask(new int[] {255, 0}); print(hex(a.pixels[0]), a.pixels[1] >>> 24);`,
    'FF123456 FF0000FF 0',
  ],
  ['a picture may be empty', 'image(new PImage(), 0, 0); print(get(5, 5, 0, 0).width);', '0'],
  [
    'a PGraphics has its own style, and a background that can be seen through',
    `PGraphics layer = createGraphics(20, 20); layer.beginDraw(); layer.background(255, 0, 0, 128);
     layer.colorMode(HSB, 1); layer.fill(0.5, 1, 1); layer.textSize(30); layer.endDraw();
     print(hex(layer.get(9, 9)), hex(layer.fillColor), layer.textSize, g.textSize, hex(color(1)));`,
    '80FF0000 FF00FFFF 30.0 12.0 FF010101',
  ],
  [
    'blendMode() and clip()',
    'fill(100); rect(0, 0, 9, 9); blendMode(ADD); clip(0, 0, 5, 5); rect(0, 0, 9, 9); show(2, 2); show(7, 7);',
    'C8C8C8 646464',
  ],
  [
    'a PShape keeps its rectMode(), and its transforms add up',
    `rectMode(CENTER); fill(#0000FF); PShape box = createShape(RECT, 0, 0, 10, 10); rectMode(CORNER);
     box.translate(50, 50); box.scale(2); shape(box); show(42, 42); show(62, 62);`,
    '0000FF FFFFFF',
  ],
  [
    'a saved picture can be loaded in the same run',
    'background(9); save("shot.png"); print(hex(loadImage("shot.png").get(2, 2)));',
    'FF090909',
  ],
])('%s', async (_, code, output) => {
  const sketch = `void show(int x, int y) { print(hex(get(x, y), 6), ""); }
    void setup() { background(255); noStroke(); ${code} }`;
  expect((await printed(pde(sketch))).trim()).toBe(output);
});
