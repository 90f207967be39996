/** Two numbers from the bell curve, by the polar method, which both Java and p5 use. */
export function gaussianPair(next: () => number): [number, number] {
  for (;;) {
    const x = next() * 2 - 1;
    const y = next() * 2 - 1;
    const square = x * x + y * y;
    if (square >= 1 || square === 0) continue;
    const stretch = Math.sqrt((-2 * Math.log(square)) / square);
    return [x * stretch, y * stretch];
  }
}
