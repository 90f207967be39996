import { type ChildProcess, fork } from 'node:child_process';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';

const MOST_HELPERS = 4;
const NEWEST_NODE_TRIED = 26;

/** A thread cannot be given these, which is why a grader is a process. */
export const GRADER_FLAGS = [
  '--max-old-space-size=512',
  // With room for new objects, most of what a sketch leaves behind is collected at no cost.
  '--max-semi-space-size=32',
  // With more helper threads than spare cores, V8 would take the grader's own core from it.
  `--v8-pool-size=${Math.min(Math.max(availableParallelism() - 1, 1), MOST_HELPERS)}`,
  // Each full collection drops optimised code. Node does not promise this flag, and stops at a strange one.
  ...(parseInt(process.versions.node) <= NEWEST_NODE_TRIED ? ['--initial-old-space-size=128'] : []),
];

/** A process that grades sketches. It does not keep the command from ending, and ends with it. */
export function newGrader(file = join(__dirname, 'grader.cjs')): ChildProcess {
  const grader = fork(file, {
    execArgv: GRADER_FLAGS,
    // Node is slow to read these, and a grader makes no network request.
    env: { ...process.env, NODE_EXTRA_CA_CERTS: undefined },
    serialization: 'advanced',
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });
  grader.unref();
  grader.channel?.unref();
  return grader;
}
