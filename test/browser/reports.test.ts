import axe from 'axe-core';
import { classIndex } from '../../src/course/reports/classIndex';
import { notGraded } from '../../src/course/reports/result';
import { studentReport } from '../../src/course/reports/studentReport';
import { summarise } from '../../src/course/reports/summary';
import { gradeWith, hiddenRow, HOSTILE, lostRow, PONG, resultOf } from '../course/reports/samples';
import { launchChromium } from './browser';

const FILES = [{ name: 'Pong.pde', text: `void setup() {\n  // ${HOSTILE}\n}\n` }];
const examples = [{ file: 'Pong.pde', line: 2, text: HOSTILE }];
const style = [true, false].map((good) => ({ name: 'Names', good, summary: 'Some.', examples }));
const notes = [{ text: 'The paddle can leave the canvas.', breaksHandout: true }];

const mixed = resultOf(
  gradeWith({ 1: lostRow(HOSTILE), 4: { notes }, 5: hiddenRow() }, { style, notes }),
  { strict: true, marks: [{ row: 2, points: 7, comment: HOSTILE }] },
  { submission: 'a_very_long_name_'.repeat(8), remarks: ['Late.'] },
);
const broken = resultOf(
  notGraded(PONG, { kind: 'syntax', message: 'Pong.pde:2: A ; is missing.' }),
);
const gap = resultOf(notGraded(PONG, { kind: 'unsupported', message: 'We have no 3D.' }));
const summaries = [mixed, broken, gap, resultOf(gradeWith())].map(summarise);

const PAGES = {
  'a report with every kind of row': studentReport(mixed, FILES),
  'a report on code that does not compile': studentReport(broken, FILES),
  'a report on a gap of ours': studentReport(gap, FILES),
  'the class': classIndex(PONG, summaries, {
    strict: true,
    unfinished: ['zoe'],
    leftOut: ['a.txt'],
  }),
};

let browser;
beforeAll(async () => (browser = await launchChromium()));
afterAll(() => browser.close());

describe.each([1280, 375])('at %i px wide', (width) => {
  test.each(Object.keys(PAGES))('%s is accessible, and fits', async (name) => {
    const page = await browser.newPage({ viewport: { width, height: 800 } });
    await page.setContent(PAGES[name]);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate('axe.run()');
    expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
    expect(await page.evaluate('document.documentElement.scrollWidth')).toBe(width);
    expect(await page.locator('img, script').count()).toBe(0);
    await page.close();
  });
});
