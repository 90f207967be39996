import { partition } from 'es-toolkit';
import { shortened } from '../../sandbox/faults';
import type { Script } from '../../sandbox/script';
import { gap, type Place, SketchError } from '../../source/sketchError';
import type { SketchSource, SourceFile } from '../../source/sketchSource';
import { Mistake } from './syntax/mistake';
import { parse } from './syntax/parse';
import { type Token, tokenise } from './syntax/tokens';
import { translateSketch } from './translate/sketch';

export interface Compiled extends Script {
  /** P2D does not pass on the repeats of a held key, unless it is asked to. */
  keysRepeat: boolean;
}

interface Tab {
  name: string;
  text: string;
  isPlainJava: boolean;
  /** Lines are counted through all the tabs. */
  firstLine: number;
}

function tabsOf({ files }: SketchSource): Tab[] {
  const isPlainJava = ({ name }: SourceFile): boolean => /\.java$/i.test(name);
  let nextLine = 1;
  return partition(files, (file) => !isPlainJava(file))
    .flat()
    .map((file) => {
      const lines = file.text.split(/\r\n?|\n/);
      const firstLine = nextLine;
      nextLine += lines.length;
      return { name: file.name, text: lines.join('\n'), isPlainJava: isPlainJava(file), firstLine };
    });
}

function keysRepeat(tokens: Token[]): boolean {
  const has = (word: string): boolean => tokens.some(({ text }) => text === word);
  return !has('P2D') || has('ENABLE_KEY_REPEAT');
}

/** Translates a Processing sketch to JavaScript, or throws a `SketchError`. */
export function compile(source: SketchSource): Compiled {
  const tabs = tabsOf(source);
  const placeOf = (line: number): Place => {
    const { name, firstLine } = tabs.findLast((tab) => tab.firstLine <= line) ?? tabs[0];
    return { file: name, line: line - firstLine + 1 };
  };
  try {
    // Processing joins its own tabs into one text, and leaves each `.java` tab by itself.
    const [javaTabs, ownTabs] = partition(tabs, (tab) => tab.isPlainJava);
    const tokens = tokenise(ownTabs.map(({ text }) => text).join('\n'), 1, false);
    const code = translateSketch(
      parse(tokens),
      javaTabs.map(({ text, firstLine }) => parse(tokenise(text, firstLine, true))),
      source.name,
    );
    return {
      code,
      keysRepeat: keysRepeat(tokens),
      placeOf(line) {
        const mark = /^\/\*(\d+)/.exec(code.split('\n', line).at(-1) ?? '');
        return mark ? placeOf(Number(mark[1])) : undefined;
      },
    };
  } catch (error) {
    if (error instanceof Mistake)
      throw new SketchError(error.kind, shortened(error.message), placeOf(error.line));
    // The limits on nesting leave a few ways to fill the stack, such as a long chain of constants.
    if (/call stack|too much recursion/.test((error as Error).message))
      throw gap('Code that is nested this deeply');
    throw error;
  }
}
