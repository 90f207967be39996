import { basename, join } from 'node:path';
import { readRoster } from '../../src/cli/readRoster';
import { withUniqueNames } from '../../src/course/roster/uniqueNames';
import { BALL, P5, zipOf } from '../runner/submission/samples';
import { folderWith } from './scratch';

/** Each sketch says whose it is, so that a test sees who was given which. */
const by = (who) => `// ${who}\nvoid setup() {}\n`;
const p3 = (who) => zipOf({ 'Pong/Pong.pde': by(who) });

const rubric = { name: 'Pong', settings: { handIn: 'P3.zip' } };

function rosterOf(files, paths, single = false) {
  const folder = folderWith(files);
  const typed = paths.map((path) => join(folder, path));
  return readRoster(typed, {
    single,
    rubric,
    isOutput: (location) => basename(location) === 'out',
  });
}

async function whoHasWhat({ submissions }) {
  const describe = async ({ name, read }) => {
    try {
      const { files } = await read();
      return [name, /\/\/ (.*)/.exec(files[0].text)[1] + '+'.repeat(files.length - 1)];
    } catch (error) {
      return [name, error.message];
    }
  };
  return Object.fromEntries(await Promise.all(submissions.map(describe)));
}

const under = (folder, files) =>
  Object.fromEntries(
    Object.entries(files).map(([path, content]) => [`${folder}/${path}`, content]),
  );
const saying = expect.stringContaining;

describe.each([
  ['a folder', (files) => rosterOf(under('fall', files), ['fall'])],
  ['a zip', (files) => rosterOf({ 'fall.zip': zipOf(files) }, ['fall.zip'])],
  [
    'a folder in a zip in a folder',
    (files) => rosterOf({ 'x/fall.zip': zipOf(under('fall', files)) }, ['x']),
  ],
])('a class in %s', (_, roster) => {
  test('with a folder or a file for each student', async () => {
    const found = roster({
      'ann/Pong/Pong.pde': by('ann'),
      'ben/P3.zip': p3('ben'),
      'cy.zip': p3('cy'),
      'di.pde': by('di'),
      'ed/sketch.js': `// ed\n${P5}`,
      'flo/': '',
      'gus/shot.png': 'x',
      'hal/A/A.pde': by('a'),
      'hal/B/B.pde': by('b'),
      'ida.zip': 'damaged',
      'jo.rar': 'x',
      'constructor/Pong.pde': by('constructor'),
      'README.md': 'x',
      '__MACOSX/._ann': 'x',
    });
    expect(await whoHasWhat(found)).toEqual({
      ...{ ann: 'ann', ben: 'ben', cy: 'cy', di: 'di', ed: 'ed', constructor: 'constructor' },
      flo: saying('empty'),
      gus: saying('gus/shot.png'),
      hal: saying('2 sketches'),
      ida: saying('ida.zip is damaged'),
      jo: saying('jo.rar'),
    });
    expect(found.leftOut).toEqual([saying('README.md')]);
  });

  test('from Canvas', async () => {
    const found = roster({
      'ann_11_900_P3.zip': p3('first try'),
      'ann_11_950_P3-1.zip': p3('second try'),
      'ann_LATE_11_1000_P3-2.zip': p3('ann'),
      'ann_11_1001_Screen Shot_2026_10_05.png': 'x',
      'ann_12_901_P3.zip': p3('the other ann'),
      'van_der_ben_13_902_Pong.pde': by('first try'),
      'van_der_ben_13_903_Ball.pde': BALL,
      'van_der_ben_13_904_Pong-1.pde': by('ben'),
      'van_der_ben_13_905_Ball-1.pde': BALL,
      'cy_14_906_shot.png': 'x',
      'di_15_907_P3.zip': p3('one'),
      'di_15_908_fixed.zip': p3('another'),
    });
    expect(await whoHasWhat(found)).toEqual({
      'ann_LATE_11_1000_P3-2': 'ann',
      ann_12_901_P3: 'the other ann',
      'van_der_ben_13_904_Pong-1': 'ben+',
      cy_14_906_shot: saying('no sketch'),
      di_15_907_P3: saying('2 sketches'),
    });
    expect(found.submissions.slice(0, 2).map(({ remarks }) => remarks)).toEqual([
      [],
      ['Late.', saying('the latest was graded')],
    ]);
  });

  test('from Moodle', async () => {
    const found = roster({
      'Zoë Ng_7_assignsubmission_file_/P3.zip': p3('zoë'),
      'Zoë Ng_7_assignsubmission_onlinetext_/onlinetext.html': '<p>Sorry!</p>',
      '李雷_8_assignsubmission_file/P3.zip': p3('lei'),
      'J. Doe_9_assignsubmission_file_P3.zip': p3('doe'),
    });
    expect(await whoHasWhat(found)).toEqual({
      'Zoë Ng_7_assignsubmission_file_': 'zoë',
      李雷_8_assignsubmission_file: 'lei',
      'J. Doe_9_assignsubmission_file_P3': 'doe',
    });
  });

  test.each([
    [
      { 'P3.zip': p3('a'), 'P3 (1).zip': p3('b') },
      { P3: 'a', 'P3 (1)': 'b' },
    ],
    [
      { 'a/a.pde': by('a'), 'b/b.pde': by('b') },
      { a: 'a', b: 'b' },
    ],
    [
      { 'Pong/Pong.pde': by('key'), 'a.zip': p3('a'), 'b.zip': p3('b') },
      { Pong: 'key', a: 'a', b: 'b' },
    ],
    [
      { 'a.zip': p3('a'), 'old_gary.zip': p3('g') },
      { a: 'a', old_gary: 'g' },
    ],
    [
      { 'Class/a.zip': p3('a'), 'Class/b/': '' },
      { a: 'a', b: saying('empty') },
    ],
    [
      { 'section1/a.zip': p3('a1'), 'section1/b.zip': p3('b'), 'section2/a.zip': p3('a2') },
      { 'a-section1': 'a1', 'a-section2': 'a2', b: 'b' },
    ],
  ])('laid out in another way: %#', async (files, expected) => {
    expect(await whoHasWhat(roster(files))).toEqual(expected);
  });
});

test.each([
  [{ 'Pong/Pong.pde': by('ann') }, 'ann'],
  [{ 'Pong.pde': by('ann'), 'Ball.pde': BALL, 'Screenshot_2026_10_05.png': 'x' }, 'ann+'],
  [{ 'P3.zip': p3('ann'), 'Pong/Pong.pde': by('ann'), 'out/a/report.html': 'x' }, 'ann'],
  [{ 'Game/Game.pde': by('ann'), 'Game_old/Game.pde': by('x'), 'backup/Game.pde': by('y') }, 'ann'],
  [{ 'Game.pde': by('ann'), 'linux-amd64/source/Game.pde': by('x') }, 'ann'],
  [{ 'Pong/Pong.pde': by('a'), 'Maze/Maze.pde': by('b') }, saying('2 sketches')],
  [{ 'P3.zip': zipOf({ 'A/A.pde': by('a'), 'B/B.pde': by('b') }) }, saying('2 sketches')],
  [{ '/': '' }, saying('empty')],
])("one student's folder is no class: %#", async (files, expected) => {
  expect(await whoHasWhat(rosterOf(under('ann', files), ['ann']))).toEqual({ ann: expected });
});

test('--single keeps a folder whole', async () => {
  const files = { 'mine/a.zip': p3('a'), 'mine/b.zip': p3('b') };
  expect(await whoHasWhat(rosterOf(files, ['mine'], true))).toEqual({ mine: saying('2 sketches') });
});

test("--single keeps a course site's account, unless two paths have it", () => {
  const files = { 'a_1_2_P3.zip': p3('a'), 'b_3_4_P3.zip': p3('b'), 'b_3_5_P3-1.zip': p3('b') };
  const { submissions } = rosterOf(files, Object.keys(files), true);
  expect(submissions.map(({ account }) => account?.id)).toEqual(['1', undefined, undefined]);
});

test('several paths get the same names in any order, and a path given twice counts once', async () => {
  const files = {
    'ann/P3.zip': p3('ann'),
    'ben/P3.zip': p3('ben'),
    'cy_1_2_P3.zip': p3('first try'),
    'cy_1_3_P3-1.zip': p3('cy'),
    'di/Pong/Pong.pde': by('di'),
  };
  const paths = [...Object.keys(files), 'ann/P3.zip'];
  const expected = { 'P3-ann': 'ann', 'P3-ben': 'ben', 'cy_1_3_P3-1': 'cy', Pong: 'di+' };
  for (const order of [paths, paths.toReversed()]) {
    const found = rosterOf({ ...files, 'di/Pong/Ball.pde': BALL }, order);
    expect(await whoHasWhat(found)).toEqual(expected);
  }
});

test.each([
  [
    ['Ann', 'ann', 'ann-2'],
    ['Ann', 'ann-2', 'ann-3'],
  ],
  [
    ['Zoe\u0308', 'Zoë'],
    ['Zoë', 'Zoë-2'],
  ],
  [
    ['index.html', 'GRADES.CSV', 'con', 'NUL.txt'],
    ['con_', 'GRADES.CSV_', 'index.html_', 'NUL_.txt'],
  ],
  [
    ['..', ' a. ', 'C:\\x\u001b[2J'],
    ['a', 'C__x_[2J', 'submission'],
  ],
  [['é'.repeat(200)], ['é'.repeat(75)]],
])('the names %j become %j', (names, expected) => {
  const submissions = names.map((name) => ({ name, path: `class/${name}`, aliases: [] }));
  expect(withUniqueNames(submissions, rubric).map(({ name }) => name)).toEqual(expected);
});
