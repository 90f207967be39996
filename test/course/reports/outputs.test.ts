import Papa from 'papaparse';
import { classIndex } from '../../../src/course/reports/classIndex';
import { gradescopeResults } from '../../../src/course/reports/gradescope';
import { gradesCsv } from '../../../src/course/reports/gradesCsv';
import { NO_HEADER } from '../../../src/course/reports/header';
import { notGraded } from '../../../src/course/reports/result';
import { studentReport } from '../../../src/course/reports/studentReport';
import { summarise } from '../../../src/course/reports/summary';
import { BREAKOUT, gradeWith, hiddenRow, HOSTILE, lostRow, PONG, resultOf } from './samples';

const mixed = resultOf(gradeWith({ 1: lostRow(), 5: hiddenRow() }), {
  marks: [{ row: 10, points: 7.1, comment: 'Name your numbers.' }],
});
const gap = resultOf(
  notGraded(PONG, { kind: 'unsupported', message: 'Pong.pde:2: We have no P3D.' }),
);
const DETAILS = { strict: false, unfinished: [], leftOut: [] };
const linesOf = (...results) => gradesCsv(PONG, results.map(summarise)).split('\r\n');

describe('grades.csv', () => {
  test('has the published columns, and leaves blank what was not judged', () => {
    expect(linesOf(mixed, gap)).toEqual([
      '\ufeffsubmission,name,directory_id,university_id,section,1 Walls,2 Paddle bounce,3 Trail,4 Paddle keys,5 Game Over,6 Lives,7 Start,8 Reset,9 Continue,10 Style,measured,total,provisional,good_faith,needs_a_look,marked_by_a_person,remarks,path',
      'alice,,,,,0,10,15,15,,10,5,5,10,7.1,70,77.1,yes,no,Row 5 could not be judged: The ball never starts.,row 10,,class/alice',
      expect.stringMatching(/^alice,{17}yes,undecided,.*We have no P3D/),
      '',
    ]);
  });

  test.each(['=1+1', '+1', '-1', '@A1', ' =1', '=1\n2'])('defuses the formula %j', (name) => {
    const result = resultOf(gradeWith(), {}, { header: { ...NO_HEADER, name } });
    expect(Papa.parse(linesOf(result)[1]).data[0][1]).toMatch(/^'/);
  });
});

test("results.json is in Gradescope's form, with the evidence", () => {
  const { score, output, tests } = JSON.parse(gradescopeResults(mixed));
  expect(score).toBe(77.1);
  expect(output).toContain('provisional');
  expect(tests.map((each) => each.number).join()).toBe('1,2,3,4,5,6,7,8,9,10');
  expect(tests[0]).toEqual({
    ...{ number: '1', name: 'Walls', score: 0, max_score: 10, status: 'failed' },
    output:
      'Not met.\nExpected: It turns back.\nSeen: The ball left through the top.\nThe grader pressed "t".\nSeed 7, frame 90. Keys: 1:+t,2:-t',
  });
  expect(tests[1].status).toBe('passed');
  expect(tests[9].output).toMatch(/A person gave this mark.*\n.*Name your numbers/);
});

describe('report.html', () => {
  test('shows the evidence, and whose mark is whose', () => {
    const report = studentReport(mixed, []);
    for (const part of [
      'It turns back.',
      'frame 90',
      'seed 7',
      '1:+t,2:-t',
      '<svg',
      'The grader suggested 10.',
    ]) {
      expect(report).toContain(part);
    }
  });

  test('points at the line at fault, and says that our gap is no zero', () => {
    const report = studentReport(gap, [
      { name: 'Pong.pde', text: 'void setup() {\n  size(1, 1, P3D);\n}' },
    ]);
    expect(report).toContain('<a href="#file1-line2">Pong.pde:2</a>');
    expect(report).toContain('<li id="file1-line2" class="fault">  size(1, 1, P3D);</li>');
    expect(report).toContain('this is not a zero');
  });
});

test('index.html puts the row most often failed first', () => {
  const grades = [
    gradeWith({ 2: lostRow(), 6: lostRow() }),
    gradeWith({ 6: lostRow(), 1: hiddenRow() }),
  ];
  const index = classIndex(
    PONG,
    grades.map((grade) => summarise(resultOf(grade))),
    DETAILS,
  );
  expect(index.match(/(?<=<th scope="row">)\d/g).slice(0, 3)).toEqual(['6', '2', '1']);
});

test("a student's text stays text everywhere", () => {
  const notes = [{ text: HOSTILE, breaksHandout: false }];
  const examples = [{ file: HOSTILE, line: 1, text: HOSTILE }];
  const grade = gradeWith(
    { 1: { ...lostRow(HOSTILE), notes } },
    {
      notes,
      style: [{ name: 'Names', good: false, summary: HOSTILE, examples }],
      fault: { kind: 'crash', message: `${HOSTILE}:1: ${HOSTILE}` },
    },
  );
  const header = { name: HOSTILE, directoryId: HOSTILE, universityId: HOSTILE, section: HOSTILE };
  const result = resultOf(
    grade,
    { marks: [{ row: 2, comment: HOSTILE }] },
    { submission: HOSTILE, header },
  );
  const pages = [
    studentReport(result, [{ name: HOSTILE, text: HOSTILE }]),
    classIndex(PONG, [summarise(result)], {
      strict: true,
      unfinished: [HOSTILE],
      leftOut: [HOSTILE],
    }),
  ];
  for (const page of pages) {
    expect(page).toContain('&lt;img');
    expect(page).not.toContain('<img');
  }
  const { output } = JSON.parse(gradescopeResults(result));
  expect([...pages, ...linesOf(result), output].join()).not.toContain('\u001b');
});

describe("another rubric's reports", () => {
  const breakout = (rulings) =>
    resultOf(gradeWith({ 2: lostRow() }, {}, BREAKOUT), rulings, {}, BREAKOUT);

  test('have its rows, and none of the rules that it does not set', () => {
    const result = breakout();
    expect(
      gradesCsv(BREAKOUT, [summarise(result)])
        .split('\r\n')
        .slice(0, 2),
    ).toEqual([
      '\ufeffsubmission,name,1 Paddle,2 Bricks,3 Looks,measured,total,provisional,needs_a_look,marked_by_a_person,remarks,path',
      'alice,,12,0,,12,12,yes,Row 3 must be marked by hand.,,,class/alice',
    ]);
    const report = studentReport(result, []);
    expect(report).toContain('<b>12</b> / 25');
    const all = [
      report,
      classIndex(BREAKOUT, [summarise(result)], DETAILS),
      gradescopeResults(result),
    ];
    expect(all.join()).not.toMatch(/Pong|Good.Faith|P3\.zip|>Style/i);
  });

  test('are final once a person has marked the row that is by hand', () => {
    const result = breakout({ marks: [{ row: 3, points: 4, comment: '' }], latePenalty: 2.5 });
    expect(result).toMatchObject({ needsALook: [], totals: { total: 13.5, provisional: false } });
    expect(JSON.parse(gradescopeResults(result))).toMatchObject({
      score: 13.5,
      output: expect.stringContaining('A late penalty has taken 2.5'),
    });
  });
});

test('a sketch that does not compile gets its error once', () => {
  const message = 'Pong.pde:4: a semicolon is missing.';
  const broken = {
    points: 0,
    status: 'zero',
    findings: [{ expected: 'More.', seen: `No: ${message}` }],
  };
  const rows = Object.fromEntries([1, 2, 3, 4, 5, 6, 7, 8, 9].map((row) => [row, broken]));
  const grade = gradeWith(rows, { fault: { kind: 'syntax', message }, runsOn: 'Processing 4' });
  const result = resultOf(grade, { marks: [{ row: 1, points: 4, comment: '' }] });
  for (const text of [studentReport(result, []), gradescopeResults(result)]) {
    expect(text.split(message)).toHaveLength(2);
    expect(text).toContain('Run as Processing 4');
  }
});

test('Gradescope hides results until they are published, and shows pictures beside plain words', () => {
  const result = resultOf(gradeWith({ 1: lostRow(HOSTILE) }));
  const { visibility, tests } = JSON.parse(gradescopeResults(result, [['AAAA']]));
  expect(visibility).toBe('after_published');
  expect(tests[0].output_format).toBe('html');
  expect(tests[0].output.match(/<img[^>]*?"data[^"]*|<img src=x/g)).toEqual([
    '<img src="data:image/png;base64,AAAA',
  ]);
  expect(tests[1].output_format).toBeUndefined();
  const rubric = { ...PONG, settings: { visibility: 'visible' } };
  expect(JSON.parse(gradescopeResults({ ...result, rubric })).visibility).toBe('visible');
});
