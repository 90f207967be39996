// Which long loops are the student's mistake.
import { loadSketch } from '../../src/runner/loadSketch';
import { p5, pde } from './play';

async function faultOf(source) {
  const run = (await loadSketch(source)).start(1);
  try {
    run.frame();
  } catch (error) {
    return error.kind;
  }
}

test.each([
  pde('int x; void mousePressed() { x++; } void draw() { while (x < 10) fill(x); }'),
  pde('void draw() { for (int i = 0; i < 10; i--) fill(i); }'),
  p5('let x = 0; function setup() { x = 1; } function draw() { while (x < 10) random(x); }'),
])('a loop that nothing can end is named as endless (%#)', async (source) => {
  expect(await faultOf(source)).toBe('runaway');
});

test.each([
  pde('int x; void up() { x += 2; } void draw() { for (x = 0; x < 600000; x--) up(); }'),
  p5('let x = 0; function log() { x++; } function draw() { while (x < 600000) log(); }'),
])('a loop that a function of the sketch ends is not (%#)', async (source) => {
  expect(await faultOf(source)).not.toBe('runaway');
});
