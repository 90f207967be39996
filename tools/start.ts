import { resolve } from 'node:path';
import { build } from 'esbuild';
import { openPage } from '../src/cli/openPage';
import { PAGE } from './buildPage';

void build(PAGE).then(() => openPage(resolve('index.html')));
