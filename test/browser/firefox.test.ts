// Playwright needs its own build of Firefox. Puppeteer drives the one that people have.
import { readdirSync, readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findBrowser, pageUrl } from './browser';
import { fixLuck } from './fixLuck';
import { watchFrames } from './watchFrames';

const SAMPLES = 'test/fixtures/replays';
let browser;
let page;
let errors;

beforeAll(async () => {
  const executablePath = findBrowser('FIREFOX', ['firefox-esr', 'firefox']);
  browser = await puppeteer.launch({ browser: 'firefox', executablePath });
});
afterAll(() => browser?.close());
afterEach(async () => {
  await page.close();
  expect(errors).toEqual([]);
});

async function open(address) {
  errors = [];
  page = await browser.newPage();
  page.on('pageerror', (error) => errors.push(error.message));
  await page.setViewport({ width: 1024, height: 768 });
  await page.evaluateOnNewDocument(fixLuck);
  await page.evaluateOnNewDocument(watchFrames, true);
  await page.goto(pageUrl(address));
  await waitFor(() => document.querySelector('canvas[role]'));
}

// Frames pass only when a test says so, so waiting cannot go by them.
const waitFor = (condition, ...values) =>
  page.waitForFunction(condition, { polling: 50 }, ...values);
const textsAfter = async (frames, until = '') =>
  (await page.evaluate((...values) => window.playFrames(...values), frames, until)).texts.join(
    '\n',
  );
const press = async (label) => (await page.$(`button::-p-text(${label})`)).click();
const announced = () => page.$eval('[aria-live]', (region) => region.textContent);

test('Pong is played to Game Over', async () => {
  await open('?seed=42#pong');
  await page.keyboard.down('w');
  await page.keyboard.down('k');
  await page.keyboard.press('t');
  while (/Press C/.test(await textsAfter(3000, 'Press C|Game Over')))
    await page.keyboard.press('c');
  expect(await textsAfter(1)).toMatch(/Game Over\nPlayer (One|Two) wins!/);
});

test('Battleship is played to Game Over', async () => {
  await open('?seed=42#battleship');
  const box = await (await page.$('canvas')).boundingBox();
  for (let cell = 0; cell < 120; cell++) {
    const [column, row] = [cell % 12, Math.floor(cell / 12)];
    await page.mouse.click(
      box.x + ((column + 0.5) * box.width) / 12,
      box.y + ((row + 0.5) * box.height) / 10,
    );
  }
  expect(await textsAfter(90)).toContain('Game Over!');
});

test('Word Pong is guessed, and its rally played', async () => {
  await open('?seed=42#word-pong');
  for (const key of [' ', ...'etaoinsrhldcumfpgwybvkxjqz']) {
    await page.keyboard.press(key);
    await textsAfter(10);
  }
  await textsAfter(1200);
  expect(await announced()).toMatch(/point|heart/i);
});

test('Centipede is started and lost, and Space does not press the last button again', async () => {
  await open('?seed=42#centipede');
  await press('Start');
  await page.keyboard.press(' ');
  for (let minute = 0; minute < 5 && !/game over/i.test(await announced()); minute++)
    await textsAfter(1800);
  expect(await announced()).toMatch(/game over/i);
});

test.each(readdirSync(SAMPLES))('%s ends on the same checksum', async (name) => {
  const { frames } = JSON.parse(readFileSync(`${SAMPLES}/${name}`, 'utf8'));
  await open('');
  await press('Demo');
  await (await page.$('input[accept=".json"]')).uploadFile(resolve(SAMPLES, name));
  await waitFor((end) => {
    window.playFrames(1);
    return document.querySelector('[aria-label=Timeline]').max === String(end);
  }, frames);
  expect(await page.$eval('[role=alert]', (notice) => notice.textContent)).toBe('');
});

test('the original runs beside the port, and agrees with it', async () => {
  await open('?seed=42#compare');
  await page.keyboard.press('t');
  await waitFor(() => {
    window.playFrames(10);
    return /agree.* \d{3} frames/.test(document.querySelector('.agreement').textContent);
  });
  await press('Pause');
  await waitFor(() => {
    window.playFrames(1);
    return document.querySelector('.screen-message').textContent === '';
  });
  expect(await page.$eval('.agreement', (line) => line.textContent)).toMatch(/They agree/);
});

test('the workbench runs what is typed, places a fault, and keeps the work', async () => {
  await open('#workbench');
  await page.click('.cm-content');
  await page.keyboard.type('int depth = sink(0); int sink(int n) { return sink(n + 1); }');
  await page.reload();
  await waitFor(() => {
    window.playFrames(1);
    return /Sketch.pde:\d.*too deep/.test(document.querySelector('.mistake')?.textContent);
  });
  expect(await page.$eval('.cm-content', (code) => code.textContent)).toContain('int depth');
});
