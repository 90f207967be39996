import { readMarks } from '../../../src/course/reports/marks';

const KNOWN = [
  { name: 'Zoë', aliases: [] },
  { name: 'bob_12_34_P3', aliases: ['bob'] },
  { name: 'P3-a', aliases: ['P3'] },
  { name: 'P3-b', aliases: ['P3'] },
];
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
  expect(() => readMarks(`${HEADINGS}x,1,5\nbob,1,5\ny,1,5`, KNOWN)).toThrow(/line 2.*\nline 4/);
});

test('refuses an empty file, and a table of something else', () => {
  expect(() => readMarks('\n', KNOWN)).toThrow(/empty/);
  expect(() => readMarks('submission,name,total\nbob,Bob,90', KNOWN)).toThrow(
    /Expected the headings/,
  );
});
