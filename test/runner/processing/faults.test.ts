import { join } from 'node:path';
import { readSketch } from '../../../src/cli/readSketch';
import { CASES, play, printed } from '../play';

const sketchNamed = (name) => readSketch(join(CASES, 'faults', name));

test.each([
  ['field-named-setup', 1, 'ok\n'],
  ['stray-tab', 1, '1\n'],
  ['unused-import', 1, 'ok\n'],
  ['long-frame', 2, 'ok\n'],
])(
  '%s runs',
  async (name, frames, output) => {
    expect(await printed(await sketchNamed(name), { frames })).toBe(output);
  },
  60_000,
);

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
