#!/usr/bin/env node
import { join } from 'node:path';
import { openPage } from './openPage';

void openPage(join(__dirname, '..', 'index.html'));
