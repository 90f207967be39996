// The built command, and its marking page in a browser.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { resolve } from 'node:path';

const CLI = resolve('dist/cli.js');

export function command(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], {
    cwd,
    encoding: 'utf8',
  });
  if (status !== 0) throw new Error(`${args[0]} ended with ${status}: ${stderr}`);
  return stdout;
}

export async function openMarking(browser, cwd, dir, by = 'Marker A') {
  const server = spawn(process.execPath, [CLI, 'mark', dir, '--no-open', '--by', by], { cwd });
  const [printed] = await once(server.stdout, 'data');
  const [address] = /http:\S+/.exec(String(printed));
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 } });
  const surprises = [];
  page.on('pageerror', (error) => surprises.push(error.message));
  page.on('console', (message) => message.type() === 'error' && surprises.push(message.text()));
  page.on('request', (request) => {
    if (!request.url().startsWith(address) && !/^(blob|data):/.test(request.url()))
      surprises.push(request.url());
  });
  await page.goto(address);
  await page.locator('.rows:focus').waitFor();
  const saved = () => page.getByText('Saved', { exact: true }).waitFor();
  const stopServer = async () => server.kill('SIGINT') && once(server, 'exit');
  return {
    page,
    surprises,
    saved,
    async press(...keys) {
      for (const key of keys) await page.keyboard.press(key);
      await saved();
    },
    async goTo(name) {
      await page.keyboard.press('g');
      await page.keyboard.type(name);
      await page.keyboard.press('Enter');
      await page.waitForFunction((text) => document.title.includes(text), name);
    },
    stopServer,
    async close() {
      await page.close();
      await stopServer();
    },
  };
}
