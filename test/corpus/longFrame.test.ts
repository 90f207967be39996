import { join } from 'node:path';
import { readSketch } from '../../src/cli/readSketch';
import { CASES, printed } from '../runner/play';

test('a frame of 500 boids is long, and is left to finish', async () => {
  const flock = await readSketch(join(CASES, 'faults', 'long-frame'));
  expect(await printed(flock, { frames: 2 })).toBe('ok\n');
}, 60_000);
