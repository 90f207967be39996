import { mkdirSync, writeFileSync } from 'node:fs';

const BARE_PAGE = `<!doctype html>
<script src="../../node_modules/p5/lib/p5.min.js"></script>
<script>
new p5((p) => {
  let x = 400, y = 300, vx = 0, vy = 0;
  const xs = Array(20).fill(x), ys = Array(20).fill(y);
  p.setup = () => { p.createCanvas(800, 600); };
  p.keyPressed = () => { vx = 4; vy = 5; };
  p.draw = () => {
    x += vx; y += vy;
    if (x < 30 || x > 770) vx = -vx;
    if (y < 10 || y > 590) vy = -vy;
    xs.unshift(x); xs.pop(); ys.unshift(y); ys.pop();
    p.background(0);
    p.noFill(); p.stroke(255); p.strokeWeight(4); p.rect(0, 0, 800, 600);
    p.noStroke(); p.fill(255); p.textSize(22);
    p.textAlign(p.LEFT); p.text('Player One lives: 3', 44, 44);
    p.textAlign(p.RIGHT); p.text('Player Two lives: 3', 756, 44);
    p.rect(0, 250, 20, 100); p.rect(780, 250, 20, 100);
    for (let i = 19; i >= 0; i--) { p.fill(255, 255 - i * 12.75); p.circle(xs[i], ys[i], 20 - i); }
    p.fill(255); p.circle(x, y, 20);
    if (vx === 0) { p.textAlign(p.CENTER); p.text('Press T to start', 400, 440); }
  };
});
</script>`;

/** The simplest p5 page that draws Pong's picture, to measure ours against. */
export function writeBarePage() {
  mkdirSync('dist/bench', { recursive: true });
  writeFileSync('dist/bench/bare.html', BARE_PAGE);
  return 'dist/bench/bare.html';
}
