import { startThread } from './gradePool';

async function main(args: string[]): Promise<void> {
  // A thread takes as long to get ready as the commands take to load, so they do it side by side.
  if (args[0] === 'grade') startThread();
  await (await import('./program')).runProgram(args);
}

void main(process.argv.slice(2));
