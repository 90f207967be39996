import { existsSync } from 'node:fs';
import { delimiter, join, resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';

/** A browser named by an environment variable, or else found on the PATH. */
export function findBrowser(variable: string, names: string[]) {
  const candidates = (process.env.PATH ?? '')
    .split(delimiter)
    .flatMap((folder) =>
      names.flatMap((name) => [join(folder, name), join(folder, `${name}.exe`)]),
    );
  const found = process.env[variable] ?? candidates.find((path) => existsSync(path));
  if (!found) throw new Error(`Put ${names[0]} on the PATH, or give its path in ${variable}.`);
  return found;
}

export function launchChromium() {
  const names = ['chromium', 'chromium-browser', 'google-chrome', 'chrome'];
  return chromium.launch({
    executablePath: findBrowser('CHROMIUM', names),
    args: ['--disable-gpu', '--disable-quic'],
  });
}

export const pageUrl = (address = '', file = 'index.html') =>
  pathToFileURL(resolve(file)).href + address;
