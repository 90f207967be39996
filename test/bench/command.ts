import { execFileSync } from 'node:child_process';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { sumBy } from 'es-toolkit';
import { millisecondsOf } from './measure';

// A grader is killed when the command ends, so it saves its figures with each answer.
const SAVE_USAGE = `if (require('worker_threads').isMainThread) {
  const save = () =>
    require('fs').writeFileSync(__dirname + '/' + process.pid + '.json', JSON.stringify(process.resourceUsage()));
  const { send } = process;
  if (send) process.send = (...args) => (save(), send.apply(process, args));
  else process.on('exit', save);
}`;

/** Runs a built project's command. The CPU time and the peak memory are the sums for its processes. */
export function timeCommand(project: string, args: string[]) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'arcade-usage-'));
  try {
    fs.writeFileSync(join(folder, 'usage.js'), SAVE_USAGE);
    const env = { ...process.env, NODE_OPTIONS: `-r ${JSON.stringify(join(folder, 'usage.js'))}` };
    const command = [join(project, 'dist/cli.js'), ...args];
    const run = () => execFileSync(process.execPath, command, { stdio: 'pipe', env });
    const seconds = millisecondsOf(run) / 1000;
    const usages = fs
      .readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => JSON.parse(fs.readFileSync(join(folder, name), 'utf8')));
    return {
      seconds,
      cpu: sumBy(usages, (usage) => usage.userCPUTime + usage.systemCPUTime) / 1e6,
      megabytes: sumBy(usages, (usage) => usage.maxRSS) / 1024,
    };
  } finally {
    fs.rmSync(folder, { recursive: true, force: true });
  }
}
