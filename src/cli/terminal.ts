import { plainText } from '../course/reports/wording';

export const EXIT = { sketchFailed: 1, badUsage: 2, interrupted: 130 };

// Messages quote students' names and code, which must not be able to steer the terminal.

export function say(text: string): void {
  process.stdout.write(`${plainText(text)}\n`);
}

export function warn(text: string): void {
  process.stderr.write(`${plainText(text)}\n`);
}

/** A reader such as `head` may stop reading, and the work goes on. */
export function ignoreClosedPipes(): void {
  for (const stream of [process.stdout, process.stderr]) {
    stream.on('error', (error: NodeJS.ErrnoException) => {
      if (error.code !== 'EPIPE') throw error;
    });
  }
}

/** What is still waiting to be printed is lost when a grader or the command is stopped. */
export async function allPrinted(): Promise<void> {
  for (const stream of [process.stdout, process.stderr]) {
    if (stream.writableLength > 0) await new Promise((done) => stream.write('', done));
  }
}

export { counted } from '../course/reports/wording';
