import { shortened } from '../../sandbox/runHost';
import type { Script } from '../../sandbox/script';
import { gap, type Place, SketchError } from '../../source/sketchError';
import type { SketchSource } from '../../source/sketchSource';
import { Mistake } from './mistake';
import { parse } from './syntax/parse';
import { translateSketch } from './translate/sketch';

/** Processing joins a sketch's tabs into one text. `placeOf` takes a line of it back to its tab. */
function joinTabs({ files }: SketchSource): { text: string; placeOf(line: number): Place } {
  const tabs = files.map(({ name, text }) => ({ name, lines: text.split(/\r\n?|\n/) }));
  return {
    text: tabs.map(({ lines }) => lines.join('\n')).join('\n'),
    placeOf(line) {
      let tab = 0;
      for (; tab < tabs.length - 1 && line > tabs[tab].lines.length; tab++)
        line -= tabs[tab].lines.length;
      return { file: tabs[tab].name, line };
    },
  };
}

/** Translates a Processing sketch to JavaScript, or throws a `SketchError`. */
export function compile(source: SketchSource): Script {
  const { text, placeOf } = joinTabs(source);
  try {
    const code = translateSketch(parse(text), source.name);
    return {
      code,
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
