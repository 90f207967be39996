// A quick sample. test/corpus/pongs.test.ts has all the labelled Pongs, and many more disguises.
import { gradeSketch } from '../../../src/gradePong';
import { BATCHES } from '../../fixtures/pongs/batches';
import { CASES, misjudgedRows, sourceOf, SUBMISSIONS } from './corpus';
import { disguised, mistakesIn } from './disguiser';

const called = (name: string) => [...SUBMISSIONS, ...CASES].find(({ base }) => base.endsWith(name));

test.each(['s05', 's17', 'picture-background'])('%s is graded as labelled', async (name) => {
  expect(misjudgedRows(await gradeSketch(await sourceOf(called(name))), called(name))).toEqual([]);
});

test('a missing n costs its own row, and puts no note on the trail', async () => {
  const { rows } = await gradeSketch(await sourceOf(called('no-reset-key')));
  expect(rows[2]).toMatchObject({ status: 'full', notes: [] });
  expect(rows[7].findings[0].seen).toMatch(/Pressing n or N changed nothing/);
});

test('lives that are drawn as figures go to a person, and cost nothing', async () => {
  const { rows } = await gradeSketch(await sourceOf(called('seven-segment-lives')));
  expect(rows.slice(0, 9).filter(({ status }) => status !== 'full')).toMatchObject([
    { name: 'Lives', status: 'notReached' },
  ]);
});

test("p5 2's keyIsDown('w') earns the row, with a note that says how to take capitals too", async () => {
  const { rows, notes } = await gradeSketch(await sourceOf(called('p5-2-letter-keys')));
  expect(rows[3]).toMatchObject({ status: 'full', notes: [{ breaksHandout: true }] });
  expect(notes.map(({ text }) => text).join()).toContain("keyIsDown('KeyW') takes both cases");
});

test.each([5, 12, 18, 45].map(disguised))('only a fault costs a row: $about', async (pong) => {
  expect(mistakesIn(await gradeSketch(await pong.source()), pong.fault)).toEqual([]);
});

test('every variant and disguise still fits its sketch', async () => {
  const disguises = Array.from({ length: 200 }, (_, number) => disguised(number).source());
  await expect(Promise.all([...BATCHES.flat().map(sourceOf), ...disguises])).resolves.toBeDefined();
});
