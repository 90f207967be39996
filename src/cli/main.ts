#!/usr/bin/env node
import { join } from 'node:path';
import { load } from './compiled';
import { newGrader } from './graderProcess';

const args = process.argv.slice(2);
// A grader takes as long to get ready as the commands take to load, so they do it side by side.
const grader = args[0] === 'grade' ? newGrader() : undefined;
const { runProgram } = load(join(__dirname, 'command.js')) as typeof import('./program');
void runProgram(args, grader);
