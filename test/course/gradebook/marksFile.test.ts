import { readMarks as readFiles } from '../../../src/course/gradebook/marksFile';
import { PONG } from '../reports/samples';

const KNOWN = [['Zoë'], ['bob_12_34_P3', 'bob'], ['P3-a', 'P3'], ['P3-b', 'P3']].map(
  ([submission, ...aliases]) => ({ key: submission, submission, aliases, code: '' }),
);

function readMarks(texts, inRun, earlierRows = []) {
  const files = [texts].flat().map((text, index) => ({ name: `${'ab'[index]}.csv`, text }));
  const others = KNOWN.filter((student) => !inRun.includes(student));
  return readFiles(files, { rubric: PONG, earlierRows }, inRun, others).marks.map(
    ({ student, row, mark: { points, comment } }) => {
      const { number } = PONG.rows.find(({ name }) => name === row);
      return { submission: student.submission, row: number, points, comment };
    },
  );
}

const HEADINGS = 'submission,row,points,comment\n';
const MARKS = [
  { submission: 'Zoë', row: 10, points: 7.5, comment: 'Tidy, mostly' },
  { submission: 'bob_12_34_P3', row: 3, points: 0, comment: '' },
];

test.each([
  ['plainly', `${HEADINGS}Zoë,10,7.5,"Tidy, mostly"\nbob_12_34_P3,3,0,`],
  [
    'by a German Excel',
    'Submission;Row;Points;Comment;\r\nZoë;10;7,50;Tidy, mostly;\r\nbob;3;0;;\r\n;;;;\r\n',
  ],
  [
    'under a title',
    `sep=,\nMarks for P3,,,\n\n${HEADINGS},,,\nZoë,10,"7,5","Tidy, mostly"\n\nbob,3,0`,
  ],
  [
    'in another order',
    'TA\tCOMMENT\tPOINTS\tROW\tSUBMISSION\rme\tTidy, mostly\t7.5\tStyle\tZOE\u0308\rme\t\t0\t3 Trail\tBob',
  ],
  [
    'by hand',
    'submission, row, points, comment\nZoë, row 10, 7.5/10, Tidy, mostly\n bob , 3.0 , 0',
  ],
  [
    'with spaces before quotes',
    'submission, row, points, comment\nZoë, 10, 7.5, "Tidy, mostly"\nbob,3,0',
  ],
  [
    'in two sheets that were pasted together',
    `${HEADINGS}Zoë,10,7.5,"Tidy, mostly"\npoints,row,submission\n0,3,bob`,
  ],
  ['with no headings', 'Zoë;10;7.5;Tidy, mostly\nbob;3;0'],
  [
    'twice, with rows left blank',
    `${HEADINGS}Zoë,10,7.5,"Tidy, mostly"\nbob,3,0\n${HEADINGS}bob,3,0\nP3-a,10,,`,
  ],
])('reads marks saved %s', (_, text) => {
  expect(readMarks(text, KNOWN)).toEqual(MARKS);
});

test('a comment may come without points', () => {
  expect(readMarks(`${HEADINGS}bob,1,,See me`, KNOWN)[0]).toMatchObject({ points: undefined });
});

test.each([
  ['carol,1,5', 'There is no submission called "carol"'],
  ['P3,1,5', '"P3" could be P3-a or P3-b'],
  ['bob,11,5', 'There is no row "11"'],
  ['bob,7,6', '"6" is not a mark for row 7. Give 0 to 5'],
  ...['-1', 'ten', '1e1', '0x5', '.', '5/15', '"1,000"', '1.234'].map((mark) => [
    `bob,1,${mark}`,
    '"',
  ]),
  ['bob,1,7,5', 'Is the mark 7.5?'],
  ['bob,1,7,5,Good', 'Is the mark 7.5?'],
  ['Zoë,1,6', 'Line 2 already marks row 1 of Zoë'],
  ['bob,1,5,"Never closed\nbob,2,5', 'A quotation mark is not closed'],
  ['Zo\ufffd,1,5', 'This is not UTF-8'],
])('refuses %j with its line', (line, problem) => {
  const text = `${HEADINGS}Zoë,1,5,"Two\nlines"\n\n${line}`;
  expect(() => readMarks(text, KNOWN)).toThrow(`line 5: ${problem}`);
});

test('lists every wrong line at once', () => {
  expect(() => readMarks(`${HEADINGS}x,1,5\nbob,1,5\ny,1,5`, KNOWN)).toThrow(
    /line 2.*\na.csv, line 4/,
  );
});

test('refuses an empty file, and a table of something else', () => {
  expect(() => readMarks('\n', KNOWN)).toThrow(/empty/);
  expect(() => readMarks('submission,name,total\nbob,Bob,90', KNOWN)).toThrow(
    /Expected the headings/,
  );
});

test.each(['score,points', 'Marks,Points', 'points,comment,comments'])(
  'refuses the columns %s',
  (twins) => {
    expect(() => readMarks(`submission,row,${twins}\nbob,1,5,6`, KNOWN)).toThrow(
      /line 1: The columns ".*" and ".*" could each/,
    );
  },
);

test('several files are read as one, and may not disagree', () => {
  expect(readMarks([`${HEADINGS}bob,1,5`, `${HEADINGS}bob,2,6\nbob,1,5`], KNOWN)).toHaveLength(2);
  expect(() => readMarks([`${HEADINGS}bob,1,5`, `${HEADINGS}bob,1,6`], KNOWN)).toThrow(
    'b.csv, line 2: Line 2 of a.csv already marks row 1',
  );
});

test('a name that two students share means the one in this run', () => {
  expect(readMarks(`${HEADINGS}P3,1,5`, [KNOWN[3]])).toMatchObject([{ submission: 'P3-b' }]);
});

test('a number that has meant another row is refused, and its name is not', () => {
  const earlier = [['Trail', 'Paddle bounce', 'Walls']];
  expect(() => readMarks(`${HEADINGS}bob,1,5`, KNOWN, earlier)).toThrow(
    'Row 1 was "Trail", and is now "Walls"',
  );
  expect(readMarks(`${HEADINGS}bob,Walls,5\nbob,2,5`, KNOWN, earlier)).toHaveLength(2);
});
