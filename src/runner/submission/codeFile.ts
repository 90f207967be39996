// A glance at a file of code, to tell a sketch from a tab. It must work on code that does not compile.
import { attempt, sumBy } from 'es-toolkit';
import {
  checkCount,
  checkSize,
  MAX_ALL_SOURCE_BYTES,
  MAX_SOURCE_BYTES,
  MAX_SOURCE_FILES,
} from '../files/limits';
import { isJava, isPage, isPde } from '../files/paths';
import { readAll, type StoredFile } from '../files/storedFile';
import { tokenise } from '../source/tokens';

const CLASS_WORDS = new Set(['class', 'interface', 'enum']);
const VARIABLE_WORDS = new Set(['let', 'const', 'var']);
const FUNCTION_WORDS = new Set('function void int float boolean char color String'.split(' '));
const CONSTANT = /^[A-Z][A-Z\d_]+$/;

export interface CodeFile {
  path: string;
  size: number;
  text: string;
  isNotUtf8: boolean;
  /** The classes, functions and constants at the top level, and a script's variables. */
  declares: Set<string>;
  mentions: Set<string>;
  /** Whether it has a `setup()` of its own: a method of that name in a class does not count. */
  hasSetup: boolean;
  /** What it imports or exports from, as it is written: `./ball`. */
  imports: string[];
  isModule: boolean;
}

/** Checks every limit before it reads anything. */
export function readCodeFiles(files: StoredFile[]): CodeFile[] {
  checkCount('files of code', files.length, MAX_SOURCE_FILES);
  for (const file of files) checkSize(file.path, file.size, MAX_SOURCE_BYTES);
  const bytes = sumBy(files, (file) => file.size);
  checkSize('The code, with all its copies,', bytes, MAX_ALL_SOURCE_BYTES);
  return files.map(readCodeFile);
}

function readCodeFile(file: StoredFile): CodeFile {
  const bytes = readAll(file);
  const text = new TextDecoder().decode(bytes).replace(/\r\n?/g, '\n');
  const [failure] = attempt(() => new TextDecoder('utf-8', { fatal: true }).decode(bytes));
  const read = { path: file.path, size: file.size, text, isNotUtf8: failure !== null };
  return { ...read, ...outline(isPage(file.path) ? '' : text, file.path) };
}

export function outline(
  code: string,
  path: string,
): Pick<CodeFile, 'declares' | 'mentions' | 'hasSetup' | 'imports' | 'isModule'> {
  const isScript = !isPde(path) && !isJava(path);
  const tokens = tokenise(code).filter(({ kind }) => kind !== 'comment');
  const declares = new Set<string>();
  const mentions = new Set<string>();
  const imports: string[] = [];
  let [depth, startsP5, isModule] = [0, false, false];

  for (const [index, { kind, text }] of tokens.entries()) {
    const before = tokens[index - 1]?.text;
    const after = tokens[index + 1]?.text;
    if (text === '{') depth++;
    if (text === '}') depth = Math.max(0, depth - 1);
    const isImported =
      before === 'from' ||
      before === 'import' ||
      (before === '(' && tokens[index - 2]?.text === 'import');
    if (kind === 'string' && isScript && isImported) imports.push(text.slice(1, -1));
    if (kind !== 'name') continue;

    mentions.add(text);
    startsP5 ||=
      text === 'p5' ? before === 'new' && after === '(' : text === 'setup' && after === '=';
    if (before === '.' && tokens[index - 2]?.text === 'window' && after === '=') declares.add(text);
    if (depth > 0) continue;
    isModule ||= (text === 'import' || text === 'export') && before !== '.';
    const isFunction = FUNCTION_WORDS.has(before) && after === '(';
    const isVariable =
      (isScript && VARIABLE_WORDS.has(before)) || (CONSTANT.test(text) && after === '=');
    if (CLASS_WORDS.has(before) || isFunction || isVariable) declares.add(text);
  }
  const hasSetup = !isJava(path) && ((isScript && startsP5) || declares.has('setup'));
  return { declares, mentions, hasSetup, imports, isModule: isScript && isModule };
}
