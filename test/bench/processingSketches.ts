// The heaviest frames that a first course writes.
import { p5, pde } from '../runner/play';

export const HEAVY_SKETCHES = {
  'Processing: every pixel of 400 × 400': pde(`
    void setup() { size(400, 400); }
    void draw() {
      loadPixels();
      for (int y = 0; y < height; y++)
        for (int x = 0; x < width; x++)
          pixels[y * width + x] = color((x + frameCount) % 256, y % 256, 128);
      updatePixels();
    }`),
  'p5: every pixel of 400 × 400': p5(`
    function setup() { createCanvas(400, 400); pixelDensity(1); }
    function draw() {
      loadPixels();
      for (let y = 0; y < height; y++) {
        for (let x = 0; x < width; x++) {
          const i = 4 * (y * width + x);
          pixels[i] = (x + frameCount) % 256;
          pixels[i + 1] = y % 256;
          pixels[i + 2] = 128;
          pixels[i + 3] = 255;
        }
      }
      updatePixels();
    }`),
  'Processing: 500 boids': pde(`
    class Boid {
      PVector place = new PVector(random(800), random(600));
      PVector speed = PVector.random2D();
      void steer() {
        PVector push = new PVector();
        for (Boid other : flock) {
          float gap = PVector.dist(place, other.place);
          if (other == this || gap > 50) continue;
          push.add(other.speed).add(PVector.sub(place, other.place).mult(gap < 20 ? 1 : -0.1));
        }
        place.add(speed.add(push.limit(0.1)).limit(3));
      }
    }
    ArrayList<Boid> flock = new ArrayList<Boid>();
    void setup() { size(800, 600); for (int i = 0; i < 500; i++) flock.add(new Boid()); }
    void draw() {
      background(0);
      for (Boid boid : flock) { boid.steer(); circle(boid.place.x, boid.place.y, 6); }
    }`),
  'p5: 500 boids': p5(`
    class Boid {
      place = createVector(random(800), random(600));
      speed = p5.Vector.random2D();
      steer() {
        const push = createVector();
        for (const other of flock) {
          const gap = this.place.dist(other.place);
          if (other === this || gap > 50) continue;
          push.add(other.speed).add(p5.Vector.sub(this.place, other.place).mult(gap < 20 ? 1 : -0.1));
        }
        this.place.add(this.speed.add(push.limit(0.1)).limit(3));
      }
    }
    const flock = [];
    function setup() { createCanvas(800, 600); for (let i = 0; i < 500; i++) flock.push(new Boid()); }
    function draw() {
      background(0);
      for (const boid of flock) { boid.steer(); circle(boid.place.x, boid.place.y, 6); }
    }`),
};
