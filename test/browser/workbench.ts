import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';

export const LAPTOP = { viewport: { width: 1366, height: 768 } };
export const PONG = readFileSync('sketch/original/Pong/Pong.pde', 'utf8');

export const emptyFolder = () => mkdtempSync(join(tmpdir(), 'workbench '));

export const command = (cwd: string, ...args: string[]) =>
  execFileSync(process.execPath, [resolve('dist/cli.js'), ...args], {
    cwd,
    encoding: 'utf8',
    stdio: 'pipe',
  });

/** Types over all the code in the editor's tab. */
export async function typeCode(page, code: string) {
  await page.locator('.cm-content').click();
  await page.keyboard.press('Control+a');
  await page.keyboard.insertText(code);
}

export async function run(page, code: string) {
  await typeCode(page, code);
  await page.keyboard.press('Control+Enter');
}

export const variable = (page, name: string) =>
  page.locator('.variable').filter({ has: page.getByText(name, { exact: true }) });

export const valueOf = (page, name: string) => variable(page, name).locator('.value').textContent();

export const shows = (page, selector: string, text: string | RegExp) =>
  page.locator(selector, { hasText: text }).first().waitFor({ timeout: 60_000 });

/** Waits until `look` gives what is wanted. */
export async function soon(look: () => unknown, wanted: unknown) {
  const deadline = Date.now() + 30_000;
  for (;;) {
    try {
      return expect(await look()).toEqual(wanted);
    } catch (error) {
      if (Date.now() > deadline) throw error;
    }
    await new Promise((done) => setTimeout(done, 50));
  }
}
