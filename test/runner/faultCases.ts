// Sketches that are easy to run wrongly, or to blame wrongly. `cases.json` has the right results.
import { join } from 'node:path';
import { readSketch } from '../../src/cli/readSketch';
import CASES from '../fixtures/run-faults/cases.json';
import { FIXTURES, playWithFlags } from './play';

export const faultCases = Object.keys(CASES);
export const isLong = (name: string) => name.startsWith('long-');

export async function expectRightResult(name: string) {
  const { run, prints = '', stops, never } = CASES[name];
  const source = await readSketch(join(FIXTURES, 'run-faults', name));
  const { output, error } = await playWithFlags(source, run);
  expect(error?.message).toEqual(stops && expect.stringContaining(stops));
  if (never) expect(error.message).not.toContain(never);
  expect(output).toBe(prints);
}
