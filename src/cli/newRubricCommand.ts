import { cpSync, existsSync, mkdirSync, readdirSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { Command } from 'commander';
import { devDependencies } from '../../package.json';
import { say } from './terminal';
import { UsageError } from './usageError';

/** The installed package, which holds the example. */
const PACKAGE = resolve(__dirname, '..');

const TEST = `const { testRubric } = require('classroom-arcade/rubric');

// To check another sketch, name its file, folder or zip here.
testRubric('rubric.ts', 'Breakout');
`;

export function addNewRubricCommand(program: Command): void {
  program
    .command('new-rubric')
    .description('write a small working rubric, a sketch to try it on, and a jest set-up')
    .argument('<dir>', 'a new or empty folder')
    .action(newRubricCommand);
}

function newRubricCommand(folder: string): void {
  if (existsSync(folder) && readdirSync(folder).some((name) => !name.startsWith('.'))) {
    throw new UsageError(
      `${folder} is not empty. Name a new folder, so that nothing is overwritten.`,
    );
  }
  const project = {
    private: true,
    scripts: { test: 'jest --verbose' },
    devDependencies: { 'classroom-arcade': `file:${PACKAGE}`, jest: devDependencies.jest },
    // Jest would otherwise run any test that came in a submission, outside the sandbox.
    jest: { testMatch: ['<rootDir>/*.test.js'], transform: {} },
  };
  mkdirSync(folder, { recursive: true });
  cpSync(join(PACKAGE, 'src', 'rubrics', 'breakout'), folder, { recursive: true });
  writeFileSync(join(folder, 'rubric.test.js'), TEST);
  writeFileSync(join(folder, 'package.json'), `${JSON.stringify(project, null, 2)}\n`);

  say(`Wrote rubric.ts, the sketch Breakout and a jest set-up. In ${folder}, you can now run:`);
  say('  npm install');
  say('  npm test');
  say('  npx classroom-arcade try-rubric --rubric rubric.ts');
  say('  npx classroom-arcade grade Breakout --rubric rubric.ts --out graded');
}
