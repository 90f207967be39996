import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { caseNames, CASES, FIXTURES, pde, play, playCase, sketchIn } from '../play';

test.each(caseNames())('%s prints what Processing 4 printed', async (name) => {
  const { output, error } = await playCase(name);
  expect(error).toBeUndefined();
  expect(output).toBe(readFileSync(join(CASES, name, 'expected.txt'), 'utf8'));
});

test.each([
  ['MissingSemicolon', 'syntax', 10, '`;` is missing', ''],
  ['MissingBrace', 'syntax', 10, '`}` is missing', ''],
  ['UnknownVariable', 'type', 12, 'no variable called `ballspeed`', ''],
  ['FloatAssignedToInt', 'type', 7, 'a float cannot be stored in an int', ''],
  [
    'IndexOutOfRange',
    'crash',
    10,
    'Index 3 out of bounds for length 3',
    'frame 1\nframe 2\nframe 3\n',
  ],
  ['NullPointer', 'crash', 18, 'NullPointerException: `ball` is null', 'started\n'],
])('%s fails where it does in Processing 4', async (name, kind, line, reason, printed) => {
  const text = readFileSync(join(CASES, 'errors', `${name}.pde`), 'utf8');
  const { output, error } = await play(pde(text, name), { frames: 5 });
  expect(error).toMatchObject({
    kind,
    place: { file: `${name}.pde`, line },
    reason: expect.stringContaining(reason),
  });
  expect(output).toBe(printed);
});

const SUBMISSIONS = join(FIXTURES, 'submissions');
const pongs = readdirSync(SUBMISSIONS)
  .filter((name) => /^s\d+$/.test(name))
  .map((name) => join(SUBMISSIONS, name))
  .map((folder) => (existsSync(join(folder, 'Pong')) ? join(folder, 'Pong') : folder));

test.each([...pongs, join('sketch', 'original', 'Pong')])('%s plays', async (folder) => {
  const keys = '2:+t,4:-t,5:+w,20:-w,21:+k,40:-k,200:+c,202:-c,280:+n,282:-n';
  const { drawings, error } = await play(sketchIn(folder), { frames: 300, keys });
  expect(error).toBeUndefined();
  expect(drawings[10].shapes.some(({ kind }) => kind === 'ellipse')).toBe(true);
  expect(drawings[10]).not.toEqual(drawings[30]);
});
