import { readFileSync } from 'node:fs';
import { strFromU8, strToU8, unzipSync, zipSync } from 'fflate';
import { axeViolations, overflows, PHONE, play, useArcade } from './arcade';
import { choose, dragFromDisk, drop, press } from './files';
import { LAPTOP, PONG, run, shows, soon, typeCode, valueOf, variable } from './workbench';

const open = useArcade();
const openBench = async (options = {}) => {
  const page = await open('?seed=1#workbench', { ...LAPTOP, realTime: true, ...options });
  await shows(page, '.position', /frame [1-9]/);
  return page;
};
const code = (page) => page.locator('.cm-content').innerText();
const tabs = (page) => page.locator('.code-card .tabs button').allTextContents();
const frameOf = async (page) =>
  Number(/\d+$/.exec(await page.locator('.position').textContent())[0]);
const SAMPLE = readFileSync('test/fixtures/workbench/saved-work-1.json', 'utf8');

async function downloaded(page) {
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Download')]);
  return unzipSync(new Uint8Array(readFileSync(await download.path())));
}

describe('running', () => {
  test('keys reach the sketch from its canvas, and never from the editor', async () => {
    const page = await openBench();
    await run(page, 'String keys = "";\nvoid draw() {}\nvoid keyTyped() { keys += key; }\n');
    await soon(() => valueOf(page, 'keys'), '""');
    await page.keyboard.type('// a, b.');
    await page.locator('canvas').click();
    await page.keyboard.press('x');
    await page.keyboard.down('Shift');
    await shows(page, '.keys-down .down', 'Shift');
    await soon(() => valueOf(page, 'keys'), '"x"');
    expect(await code(page)).toContain('// a, b.');
  });

  test.each([
    [
      'Sketch.pde',
      'int n;\nclass Dot { int x; }\nDot[] dots = {new Dot()};\nvoid setup() { size(200, 200); rect(0, 0, 50, 50); }\nvoid draw() { dots[0].x = ++n; spot(); }\nvoid spot() {\n  circle(150, 150, 40);\n}',
    ],
    [
      'sketch.js',
      'let n = 0;\nclass Dot { x = 0; }\nlet dots = [new Dot()];\nfunction setup() { createCanvas(200, 200); rect(0, 0, 50, 50); }\nfunction draw() { dots[0].x = ++n; spot(); }\nfunction spot() {\n  circle(150, 150, 40);\n}',
    ],
  ])(
    '%s is stepped through with its variables, and a shape leads to its line',
    async (name, text) => {
      const page = await openBench();
      await drop(page, [name, text]);
      await variable(page, 'dots').click();
      await variable(page, '[0]').click();
      await shows(page, '.position', /frame \d{2}/);
      await press(page, 'Pause');
      await press(page, 'Step back');
      const frame = await frameOf(page);
      await soon(() => valueOf(page, 'x'), String(frame));
      expect(await page.locator('.changed .name').allTextContents()).toEqual([
        'n',
        'dots',
        '[0]',
        'x',
      ]);

      const { width } = await page.locator('canvas').boundingBox();
      const clickAt = (share) =>
        page.locator('canvas').click({ position: { x: share * width, y: share * width } });
      await clickAt(0.75);
      await shows(page, '.drawn-by', `Drawn at ${name}:7 from ${name}:5`);
      await shows(page, '.pointed-line', 'circle(150');
      await clickAt(0.1);
      await shows(page, '.pointed-line', 'rect(0, 0');
      await page.keyboard.press(',');
      await soon(() => valueOf(page, 'n'), String(frame - 1));
    },
  );

  test('a crash pauses with its values, and the same input then shows that it is gone', async () => {
    const page = await openBench();
    const text =
      'int[] slots = new int[2];\nint used;\nvoid draw() {}\nvoid keyPressed() {\n  slots[++used] = key;\n}';
    await run(page, text);
    await soon(() => valueOf(page, 'used'), '0');
    await page.locator('canvas').click();
    await page.keyboard.type('ab', { delay: 20 });
    await shows(page, '.play-status', /^Stopped/);
    await shows(page, '.mistake', /Sketch.pde:5: ArrayIndexOutOfBounds/);
    await shows(page, '.cm-lintRange-error', 'slots');
    expect(await valueOf(page, 'used')).toBe('2');
    expect(await axeViolations(page)).toEqual([]);

    await typeCode(page, text.replace('[2]', '[9]'));
    await page.keyboard.press('Control+Shift+Enter');
    await shows(page, '.play-status', /^Paused/);
    expect([await valueOf(page, 'used'), await valueOf(page, 'slots')]).toEqual(['2', 'int[9]']);
    expect(await page.locator('.mistake').isVisible()).toBe(false);
  });

  test('every kind of fault has its tab and line', async () => {
    const page = await openBench();
    const faults = {
      'Sketch.pde': [
        'void draw() { go(0); }',
        'More.pde',
        'void go(int n) {',
        'for (int i = 0; i < 9; i++) random(1);',
        [
          ['int x = ;', /Syntax error/],
          ['int x = 1.5;', /float/],
          ['String s = null; s.length();', /NullPointer/],
          ['go(n + 1);', /too deep/],
          ['while (n < 1) {\nwander();\n}', /endless loop/],
          ['while (random(1) < 2) {\nwander();\n}', /endless loop/],
          ['box(10);', /not supported/],
        ],
      ],
      'sketch.js': [
        'function setup() {}\nfunction draw() { go(0); }',
        'more.js',
        'function go(n) {',
        'for (let i = 0; i < 9; i++) random(1);',
        [
          ['let x = ;', /Syntax error/],
          ['nothing();', /not defined/],
          ['go(n + 1);', /too deep/],
          ['while (n < 1) {\nwander();\n}', /endless loop/],
        ],
      ],
    };
    for (const [main, [first, tab, heading, work, cases]] of Object.entries(faults)) {
      const wander = `${heading.split(' ')[0]} wander() {\n${work}\n}`;
      for (const [line, message] of cases) {
        await drop(page, [main, first], [tab, `${heading}\n${line}\n}\n${wander}`]);
        await shows(page, '.pointed-line', line.split('\n')[0]);
        await shows(page, '.mistake', message);
        expect([line, await page.locator('.mistake').textContent()]).toEqual([
          line,
          expect.stringContaining(`${tab}:2: `),
        ]);
      }
    }
  });

  test('a mistake is marked as it is typed, and one tab alone gets a hint', async () => {
    const page = await openBench();
    await typeCode(page, 'void draw() {\n  circel(1, 2, 3);\n}');
    await shows(page, '.mistake', 'Sketch.pde:2:');
    await dragFromDisk(page, 'test/fixtures/submissions/s04/Pong/Pong.pde');
    await shows(page, '.screen-message', /only one tab.*open the whole folder/);
  });

  test('the console stays where it is scrolled to', async () => {
    const page = await openBench();
    await run(page, 'void draw() { println(frameCount); }');
    await shows(page, '.console', /\n40\n/);
    await page.locator('.console').evaluate((box) => (box.scrollTop = 0));
    const frame = await frameOf(page);
    await soon(async () => (await frameOf(page)) > frame + 20, true);
    expect(await page.locator('.console').evaluate((box) => box.scrollTop)).toBe(0);
  });
});

describe('files', () => {
  test('a folder is edited, outlasts a reload with its picture, and is downloaded whole', async () => {
    const page = await openBench();
    await press(page, 'Open…');
    expect(await axeViolations(page)).toEqual([]);
    await choose(page, 'Open folder', 'test/fixtures/breakout/Breakout');
    await shows(page, '.desk', /Breakout\s*Saved/);
    await press(page, 'New tab');
    await page.keyboard.type('2 fast\n');
    await shows(page, 'dialog', 'starts with a letter');
    await page.getByLabel('Name', { exact: true }).fill('Extra');
    await page.keyboard.press('Enter');
    await page.keyboard.type('int extra = 7;');
    await page.reload();
    await soon(() => valueOf(page, 'extra'), '7');
    expect(await page.locator('.screen-message').textContent()).toBe('');

    const files = await downloaded(page);
    expect(strFromU8(files['Breakout/Extra.pde'])).toBe('int extra = 7;');
    const picture = Object.keys(files).find((path) => path.includes('/data/'));
    expect(Buffer.from(files[picture])).toEqual(readFileSync(`test/fixtures/breakout/${picture}`));
  });

  test('a .pdez opens, and a file with no sketch leaves the work alone', async () => {
    const page = await openBench();
    await drop(page, ['Dot.pdez', zipSync({ 'Dot/Dot.pde': strToU8('int dot;\nvoid draw() {}') })]);
    await soon(() => tabs(page), ['Dot.pde']);
    await drop(page, ['P3.zip', 'not a zip']);
    await shows(page, '.workbench .notice', 'No sketch could be read');
    expect(await code(page)).toContain('int dot;');
  });

  test('a followed folder runs at each save', async () => {
    const page = await openBench({
      beforeLoad: () => {
        window.save = (text) => (window.file = new File([text], 'Dot.pde'));
        const tab = { kind: 'file', name: 'Dot.pde', getFile: async () => window.file };
        window.showDirectoryPicker = async () => ({
          kind: 'directory',
          name: 'Dot',
          values: () => [tab],
        });
      },
    });
    const save = (size) =>
      page.evaluate((text) => window.save(text), `int size = ${size};\nvoid draw() {}`);
    await save(1);
    await press(page, 'Open…');
    await press(page, 'Follow a folder');
    await soon(() => valueOf(page, 'size'), '1');
    await typeCode(page, 'this would be lost');
    expect(await code(page)).not.toContain('lost');
    await save(22);
    await soon(() => valueOf(page, 'size'), '22');
    await press(page, 'Stop following');
    await run(page, 'int size = 3;\nvoid draw() {}');
    await soon(() => valueOf(page, 'size'), '3');
  });
});

describe('saving', () => {
  test('work that was saved in version 1 opens, and what cannot be read is left alone', async () => {
    const page = await openBench({
      beforeLoad: `localStorage['classroom-arcade.work.old'] ??= ${JSON.stringify(SAMPLE)};
        localStorage['classroom-arcade.work.new'] ??= '{"version":99}';`,
    });
    expect(await tabs(page)).toEqual(['Bounce.pde', 'Ball.pde']);
    await variable(page, 'ball').waitFor();
    await typeCode(page, '// changed');
    await press(page, 'Open…');
    await shows(page, '.saved-list', 'cannot read');
    expect(await page.evaluate(() => localStorage['classroom-arcade.work.new'])).toBe(
      '{"version":99}',
    );
  });

  test('another sketch, another view and a second tab lose nothing', async () => {
    const page = await openBench();
    await typeCode(page, '// first');
    await drop(page, ['Other.pde', '// second\nvoid draw() {}']);
    await soon(() => tabs(page), ['Other.pde']);
    await press(page, 'Open…');
    await page.getByRole('button', { name: /^Open Sketch,/ }).click();
    await soon(() => code(page), '// first');
    await page.getByRole('link', { name: 'Centipede' }).click();
    await page.getByRole('link', { name: 'Workbench' }).click();
    await typeCode(page, '// first, again');

    const second = await page.context().newPage();
    await second.goto(page.url());
    await soon(() => code(second), '// first, again');
    await typeCode(second, '// from the second tab');
    await soon(() => code(page), '// from the second tab');

    // A tab that slept through the other's change must not write over it.
    await page.evaluate(() => {
      const key = Object.keys(localStorage).find((each) =>
        localStorage[each].includes('second tab'),
      );
      localStorage[key] = localStorage[key].replace('second tab', 'third tab');
    });
    await typeCode(page, '// mine');
    await shows(page, '.workbench .notice', 'saved as a copy');
    const stored = await page.evaluate(() => Object.values(localStorage).join());
    expect(['third tab', '// mine', '// second'].filter((text) => !stored.includes(text))).toEqual(
      [],
    );
  });

  test.each([
    [
      'full',
      () =>
        void (Storage.prototype.setItem = () => {
          throw new DOMException('Full', 'QuotaExceededError');
        }),
    ],
    [
      'blocked',
      () =>
        void Object.defineProperty(window, 'localStorage', {
          get() {
            throw new DOMException('No', 'SecurityError');
          },
        }),
    ],
  ])('with storage %s, it says so and holds on to the work', async (_, beforeLoad) => {
    const page = await openBench({ beforeLoad });
    await typeCode(page, '// precious');
    await shows(page, '.desk', 'Not saved');
    await shows(page, '.workbench .notice', 'Download it before you leave');
    await press(page, 'Open…');
    await press(page, 'p5.js sketch');
    await soon(() => tabs(page), ['sketch.js', 'index.html']);
    const mayLeave = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
    expect(await page.evaluate(mayLeave)).toBe(false);
    await press(page, 'Open…');
    await page.getByRole('button', { name: /^Open Sketch,/ }).click();
    await soon(() => code(page), '// precious');
    expect(strFromU8((await downloaded(page))['Sketch/Sketch.pde'])).toBe('// precious');
  });
});

test('the single file has the workbench, which a sketch dropped on another game opens', async () => {
  const page = await open('#centipede', {
    ...PHONE,
    realTime: true,
    file: 'dist/classroom-arcade.html',
  });
  await drop(page, ['Dot.pde', 'int dot = 4;\nvoid draw() {}']);
  await soon(() => valueOf(page, 'dot'), '4');
  expect([await overflows(page), await axeViolations(page)]).toEqual([false, []]);
});

test('a click on a sketch that has no size yet is ignored', async () => {
  const page = await open('#workbench', LAPTOP);
  const count =
    'int presses;\nvoid setup() { size(600, 400); }\nvoid draw() {}\nvoid mousePressed() { presses++; }';
  await page.evaluate(() => {
    // Holds back every frame that is asked of the sandbox, until the test lets them go.
    const { postMessage } = Worker.prototype;
    const held = [];
    Worker.prototype.postMessage = function (...message) {
      if (message[0]?.path?.[0] === 'frame') held.push(() => postMessage.apply(this, message));
      else postMessage.apply(this, message);
    };
    window.letGo = () => {
      Worker.prototype.postMessage = postMessage;
      for (const send of held) send();
    };
    window.heldCount = () => held.length;
  });
  await drop(page, ['Moles.pde', count]);
  await shows(page, '.desk', 'Moles');
  await soon(async () => (await play(page), page.evaluate(() => window.heldCount() > 0)), true);
  await play(page, 2);
  await page.locator('canvas').click();
  await page.evaluate(() => window.letGo());
  const presses = async () => (
    await play(page, 4),
    page.locator('.variable .value').allTextContents()
  );
  await soon(async () => (await presses(), (await frameOf(page)) > 30), true);
  await soon(presses, ['0']);
  await page.locator('canvas').click();
  await soon(presses, ['1']);
});

test('a folder with other files is saved once, until one of them changes', async () => {
  const page = await openBench();
  const saved = () =>
    page.evaluate(() => Object.keys(localStorage).filter((key) => key.includes('work.')).length);
  for (const [words, count] of [
    ['one', 1],
    ['one', 1],
    ['two', 2],
  ]) {
    await drop(page, [
      'Words.zip',
      zipSync({
        'Words/Words.pde': strToU8(
          'void setup() { println(loadStrings("words.txt")[0]); }\nvoid draw() {}',
        ),
        'Words/data/words.txt': strToU8(words),
      }),
    ]);
    await shows(page, '.console', words);
    await shows(page, '.desk', 'Saved');
    expect(await saved()).toBe(count);
    await press(page, 'Open…');
    await press(page, 'p5.js sketch');
    await page.locator('.console', { hasText: words }).waitFor({ state: 'detached' });
  }
});

test('the marks name the rows and the lines at fault, and a moment leaves with its row', async () => {
  const page = await openBench();
  const faulty = PONG.replace('= -abs(yVelocity)', '= -abs(yVelocity) / 2');
  await drop(page, ['Pong.pde', faulty.replace(/^ +/gm, '')]);
  await shows(page, '.desk', 'Pong');
  await press(page, 'Check');
  await shows(page, '.total', /not met\. It needs full marks for “1\. Walls”\./);
  await press(page, /1\. Walls/);
  await shows(page, '.play-status', /recorded|Paused/);
  await press(page, /10\. Style/);
  await shows(page, '.play-status', 'Click the canvas');
  const example = page.locator('.example').first();
  await example.getByRole('button').click();
  await shows(page, '.cm-activeLine', await example.locator('code').textContent());

  await run(page, 'void setup() { again(); }\nvoid again() { again(); }\nvoid draw() {}');
  await shows(page, '.variables', 'stopped before any variables');
});
