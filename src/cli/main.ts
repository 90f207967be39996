#!/usr/bin/env node
import { join } from 'node:path';
import { load } from './compiled';
import { newThread } from './thread';

const args = process.argv.slice(2);
// A thread takes as long to get ready as the commands take to load, so they do it side by side.
const thread = args[0] === 'grade' ? newThread() : undefined;
const { runProgram } = load(join(__dirname, 'command.js')) as typeof import('./program');
void runProgram(args, thread);
