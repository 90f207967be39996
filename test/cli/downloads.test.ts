// Each course site's download, and who is found in it.
import { join } from 'node:path';
import { readRoster } from '../../src/cli/readRoster';
import { accountsOfNames } from '../../src/course/roster/repeats';
import { BALL, P5, zipOf } from '../runner/submission/samples';
import { folderWith } from './scratch';

const PONG = { name: 'Pong', settings: { handIn: 'P3.zip' } };
const by = (who) => `// ${who}\nvoid setup() {}\n`;
const p3 = (who) => zipOf({ 'Pong/Pong.pde': by(who) });
const saying = expect.stringContaining;

/** Each submission, with its files' names and whose its code says that it is, or else its fault. */
async function read(downloads, rubric = PONG) {
  const zips = [downloads].flat().map((files, at) => [`fall${at}.zip`, zipOf(files)]);
  const folder = folderWith(Object.fromEntries(zips));
  const paths = zips.map(([name]) => join(folder, name));
  const { submissions } = readRoster(paths, { single: false, isOutput: () => false, rubric });
  return Promise.all(
    submissions.map(async (submission) => {
      try {
        const { files, assets = [] } = await submission.read();
        const code = files.flatMap(({ text }) => /\/\/ (.*)/.exec(text)?.[1] ?? []).join();
        const names = [...files.map(({ name }) => name), ...assets.map(({ path }) => path)];
        return { ...submission, code, files: names.sort() };
      } catch (error) {
        return { ...submission, fault: error.message };
      }
    }),
  );
}

describe('Canvas', () => {
  test('a resubmission is the same account, and a namesake is not', async () => {
    const first = { 'sa_101_9001_P3.zip': p3('first'), 'sa_102_9002_P3.zip': p3('namesake') };
    expect(await read([{ 'sa_LATE_101_9500_P3-1.zip': p3('second') }, first])).toMatchObject([
      { name: 'sa_102_9002_P3', account: { site: 'canvas', id: '102' }, late: false },
      {
        code: 'second',
        account: { id: '101', sequence: 9500 },
        late: true,
        remarks: ['Late.', saying('more than once')],
      },
    ]);
  });

  test('anonymous grading', async () => {
    const found = await read({
      anon_aB3xZ_9001_Pong: '',
      'anon_aB3xZ_9002_Pong.pde': by('a'),
      'anon_aB3xZ_9003_Ball.pde': BALL,
      'anon_Ab3Xz_9004_P3.zip': p3('b'),
      'LATE_anon_12345_9005_P3.zip': p3('c'),
      'anon_Qw7Lp_link.html': '',
    });
    expect(found.map(({ account, code, late }) => [account.id, code, late])).toEqual([
      ['anon_aB3xZ', 'a', false],
      ['anon_Ab3Xz', 'b', false],
      ['anon_Qw7Lp', undefined, false],
      ['anon_12345', 'c', true],
    ]);
  });

  test('a link, some text, and a file that is no sketch each get a row', async () => {
    const found = await read({
      'sa_LATE_103_link.html': '<a href="https://example.org/mine">link</a>',
      'sb_104_text.html': '<p>See my e-mail.</p>',
      'sc_105_9001_report.pdf': 'x',
    });
    expect(found).toMatchObject([
      { account: { id: '103' }, late: true, fault: saying('https://example.org/mine') },
      { account: { id: '104' }, fault: saying('Text was handed in') },
      { account: { id: '105' }, fault: saying('report.pdf') },
    ]);
  });

  test('groups, whatever they are called', async () => {
    const names = [
      'pong1_101_9001',
      'red_2_102_9002',
      'blue_2_103_9003',
      '7_104_9004',
      'late_105_9005',
    ];
    const found = await read(Object.fromEntries(names.map((name) => [`${name}_P3.zip`, p3(name)])));
    expect(found.map(({ account }) => account.id).sort()).toEqual([
      '101',
      '102',
      '103',
      '104',
      '105',
    ]);
    expect(found.filter(({ late }) => late)).toEqual([]);
  });

  test.each([
    [
      'that the page loads',
      {
        'index-1.html': '<script src="level-2.js"></script><script src="sketch.js"></script>',
        'level-2-1.js': 'let level;',
        'sketch-1.js': P5,
      },
      ['level-2.js', 'sketch.js'],
    ],
    [
      'that declares other things',
      { 'sketch.js': P5, 'level.js': 'function one() {}', 'level-2.js': 'function two() {}' },
      ['level-2.js', 'level.js', 'sketch.js'],
    ],
    [
      'on pictures',
      {
        'Pong.pde': `${by('a')} PImage i = loadImage("ball-2.png"), j = loadImage("net.png");`,
        'ball-2.png': 'x',
        'net-1.png': 'x',
        'step-1.png': 'x',
        'step-2.png': 'x',
      },
      ['Pong.pde', 'ball-2.png', 'net.png', 'step-1.png', 'step-2.png'],
    ],
  ])("a -2 of the student's own is kept: %s", async (_, files, expected) => {
    const uploads = Object.entries(files).map(([name, text], at) => [
      `sa_101_900${at}_${name}`,
      text,
    ]);
    expect(await read(Object.fromEntries(uploads))).toMatchObject([
      { files: expected, remarks: [] },
    ]);
  });

  test('two projects that differ in their number are left for a person', async () => {
    const files = { 'sa_101_9001_Project-3.zip': p3('a'), 'sa_101_9002_Project-2.zip': p3('b') };
    expect(await read(files)).toMatchObject([{ fault: saying('2 sketches') }]);
  });
});

test.each([
  [
    [
      'CS1_Pong_2026_10_05_14_22_31',
      'CS1_Pong_2026_10_05_16_40_02',
      'CS1_Pong_2026_10_06_09_01_44',
    ],
  ],
  [['sa_10_15_2026_final', 'sb_10_15_2026_final']],
  [['sa_131_2_P3', 'sb_131_2_P3']],
])("%j are no one's IDs", async (names) => {
  const found = await read(Object.fromEntries(names.map((name) => [`${name}.zip`, p3(name)])));
  expect(found.map(({ name, code, account }) => [name, code, account])).toEqual(
    names.map((name) => [name, name, undefined]),
  );
  expect(accountsOfNames(names).size).toBe(0);
});

test("the web editor's zip, handed in through Canvas, is Canvas's", async () => {
  const found = await read({ 'sa_101_9001_Pong_2026_10_05_14_22_31.zip': p3('a') });
  expect(found).toMatchObject([{ account: { id: '101' } }]);
});

test('Moodle: groups, no group, online text, and a student in two downloads', async () => {
  const again = { 'Student A_11_assignsubmission_file/P3.zip': p3('a') };
  const found = await read([
    {
      ...again,
      'Default group_assignsubmission_file/P3.zip': p3('none'),
      'Student B_12_assignsubmission_onlinetext/onlinetext.html': 'Sorry.',
      'Team 1_5_assignsubmission_file_Pong.pde': by('team'),
      'Team 1_5_assignsubmission_file_Ball.pde': BALL,
    },
    again,
  ]);
  expect(found).toMatchObject([
    { code: 'none' },
    { account: { id: '11' }, doubt: saying('more than one download') },
    { account: undefined, doubt: saying('more than one download') },
    { fullName: 'Student B', fault: saying('no sketch') },
    { account: { id: '5' }, files: ['Ball.pde', 'Pong.pde'] },
  ]);
});

test('Blackboard: the last attempt that holds a sketch, with the names on its receipt', async () => {
  const at = (username, day) => `Project_3_2026_${username}_attempt_2026-10-0${day}-14-22-31`;
  const found = await read({
    [`${at('s_a', 4)}_Old.pde`]: 'class Old {}',
    [`${at('s_a', 4)}_Pong.pde`]: by('first'),
    [`${at('s_a', 5)}_Pong.pde`]: by('second'),
    [`${at('s_a', 5)}_B_c3_a4ll.pde`]: BALL,
    [`${at('s_a', 5)}.txt`]: `Name: Student A (s_a)\r\n\r\nFiles:\r\n\tOriginal filename: Bäll.pde\r\n\tFilename: ${at('s_a', 5)}_B_c3_a4ll.pde\r\n`,
    [`${at('1234', 4)}_P3.zip`]: p3('whole'),
    [`${at('1234', 5)}_shot.png`]: 'x',
    [`${at('sc', 5)}.txt`]: 'Name: Student C (sc)\n',
  });
  expect(found).toMatchObject([
    { code: 'whole', doubt: saying('an earlier one was graded') },
    {
      code: 'second',
      files: ['Bäll.pde', 'Pong.pde'],
      fullName: 'Student A',
      account: { site: 'blackboard', logins: ['s_a'] },
      remarks: [saying('more than once')],
    },
    { fullName: 'Student C', fault: saying('no sketch') },
  ]);
});

test('Brightspace: attempts in order of time, in folders or flat', async () => {
  const found = await read({
    'index.html': 'x',
    '3901-2557 - Student A - Oct 5, 2026 1205 AM/P3.zip': p3('midnight'),
    '3901-2557 - Student A - Oct 5, 2026 926 PM/P3.zip': p3('evening'),
    '3901-2557 - Student A - Oct 5, 2026 1205 PM/P3.zip': p3('noon'),
    '3901-2557 - Student A - Sep 30, 2026 1159 PM/P3.zip': p3('september'),
    '3901-2557 - Student B - Oct 9, 2026 9_26 PM - Pong.pde': by('ninth'),
    '3901-2557 - Student B - Oct 10, 2026 9_26 AM - Pong.pde': by('tenth'),
    '3901-2557 - Student B - Oct 10, 2026 9_26 AM - Ball.pde': BALL,
    '3903-2557 - 9000103 - Student C - 5 October 2026 2126 - my - P3.zip': p3('c'),
    '3904-2557 - Student D - 5 Okt 2026 2126 - P3.zip': p3('one'),
    '3904-2557 - Student D - 6 Okt 2026 2126 - P3.zip': p3('other'),
  });
  expect(found).toMatchObject([
    { code: 'evening', fullName: 'Student A' },
    { code: 'tenth', files: ['Ball.pde', 'Pong.pde'] },
    { code: 'c', fullName: 'Student C', account: { logins: ['9000103'] } },
    { doubt: saying('could not be read'), fault: saying('2 sketches') },
  ]);
});

test("Gradescope's export has its students' names", async () => {
  const person = (letter) =>
    `  - :name: Student ${letter}\n    :sid: '00${letter}'\n    :email: s${letter}@example.org\n`;
  const found = await read({
    'assignment_7_export/submission_metadata.yml': `---\nsubmission_1:\n  :submitters:\n${person('A')}  :created_at: !ruby/object:Time 2026-10-05\nsubmission_2:\n  :submitters:\n${person('B')}${person('C')}`,
    'assignment_7_export/submission_1/P3.zip': p3('a'),
    'assignment_7_export/submission_2/Pong.pde': by('b'),
    'assignment_7_export/submission_3/Pong.pde': by('d'),
  });
  expect(found).toMatchObject([
    { name: 'submission_1', fullName: 'Student A', account: { logins: ['00A', 'sA@example.org'] } },
    { name: 'submission_2', fullName: 'Student B and Student C' },
    { name: 'submission_3', code: 'd', doubt: saying('whose') },
  ]);
});

test('everyone who handed in a loose file gets a row', async () => {
  const found = await read({
    'a.pde': by('a'),
    'a.pdf': 'x',
    'b.pde.txt': by('b'),
    'c.js': Buffer.from(P5, 'utf16le'),
    'd.docx': 'x',
    'e.zip': p3('e'),
    'README.md': 'x',
    'roster.csv': 'x',
    'P3.pdf': 'x',
  });
  expect(found.map(({ name }) => name)).toEqual(['a', 'b.pde', 'c', 'd', 'e']);
});

test('one sketch among files of other kinds, in a folder called a class, is a class', async () => {
  const found = await read({ 'class/a.pde': by('a'), 'class/b.docx': 'x' });
  expect(found.map(({ name }) => name)).toEqual(['a', 'b']);
});

test("a folder named for the rubric's assignment is work, and not a student", async () => {
  const files = { 'SpaceRace/main.pde': by('new'), 'space_race_v1/main.pde': by('old') };
  expect(await read(files, { name: 'Space Race', settings: {} })).toHaveLength(1);
  expect(await read(files, PONG)).toHaveLength(2);
});

describe('projects of other kinds', () => {
  const typed = (who) => `// ${who}\nfunction setup(): void {}\n`;
  const project = (folder, who) => ({
    [`${folder}package.json`]: '{}',
    [`${folder}tsconfig.json`]: '{}',
    [`${folder}src/sketch.ts`]: typed(who),
    [`${folder}out/sketch.js`]: `// ${who}\n${P5}`,
    [`${folder}assets/ball.png`]: 'x',
  });

  test('one is one student', async () => {
    expect(await read(project('', 'a'))).toHaveLength(1);
  });

  test('a class of them is split', async () => {
    const found = await read({
      ...project('a/', 'a'),
      'b.ts': typed('b'),
      'c.pdez': p3('c'),
      'd/Pong/Pong.pde': by('d'),
      'd/Pong/Ball.java': 'class Ball {}',
      'd/Pong/data/ball.png': 'x',
    });
    expect(found).toMatchObject([
      { name: 'a' },
      { code: 'b' },
      { code: 'c' },
      { files: ['Ball.java', 'Pong.pde', 'data/ball.png'] },
    ]);
  });
});
