import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { UsageError } from './usageError';

/** Prints the page's address, and opens it in the default browser if there is one. */
export async function openPage(file: string): Promise<void> {
  if (!existsSync(file)) throw new UsageError(`The page is missing: ${file}`);
  const address = pathToFileURL(file).href;
  console.log(`Classroom Arcade is at ${address}`);
  try {
    const { default: open } = await import('open');
    await open(address);
  } catch {
    console.log('No browser could be started. Open that address in one.');
  }
}
