import { join } from 'node:path';
import { readSketch } from '../../../src/cli/readSketch';
import { CASES, play, printed } from '../play';

const sketchNamed = (name) => readSketch(join(CASES, 'faults', name));

test.each([
  ['field-named-setup', 'ok\n'],
  ['stray-tab', '1\n'],
  ['unused-import', 'ok\n'],
])('%s runs', async (name, output) => {
  expect(await printed(await sketchNamed(name))).toBe(output);
});

test.each([
  ['size-from-variables', 'crash', 'size() cannot be used here'],
  ['typo-after-import', 'type', 'no variable called `Scroe`'],
])("%s stops, and the mistake is the sketch's", async (name, kind, reason) => {
  const { error } = await play(await sketchNamed(name));
  expect(error).toMatchObject({
    kind,
    place: { line: 3 },
    reason: expect.stringContaining(reason),
  });
});
