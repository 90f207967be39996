import os from 'node:os';
import { graderCount } from '../../src/cli/graderCount';

const GB = 2 ** 30;
afterEach(() => jest.restoreAllMocks());

// Node says "no limit" in three ways, depending on its version and the system.
test.each([
  [8, 16 * GB, undefined, 8],
  [8, 16 * GB, 0, 8],
  [8, 16 * GB, 2 ** 64, 8],
  [12, 4 * GB, 0, 7],
  [64, 256 * GB, 2 * GB, 3],
  [4, 256 * GB, GB / 4, 1],
])('%d cores and %d bytes, limited to %s, run %d graders', (cores, memory, limit, graders) => {
  jest.spyOn(os, 'availableParallelism').mockReturnValue(cores);
  jest.spyOn(os, 'totalmem').mockReturnValue(memory);
  jest.spyOn(process, 'constrainedMemory').mockReturnValue(limit);
  expect(graderCount()).toBe(graders);
});
