import type { Code } from './code';

const TAB = '  ';

interface Block {
  /** The indent of the statement that opened it, and of the first line inside it. */
  outer: number;
  inner?: number;
  isSwitch?: boolean;
}

/** The lines that start a statement, but are not lined up with the others in their block. */
export function misindentedLines({ tokens, lines }: Code): number[] {
  const indentOf = (line: number): number => lines[line - 1].replaceAll('\t', TAB).search(/\S/);
  const blocks: Block[] = [{ outer: -1 }];
  const openBrackets: string[] = [];
  const wrong: number[] = [];

  tokens.forEach(({ text, line }, i) => {
    const previous = tokens[i - 1];
    const block = blocks[blocks.length - 1];
    const isInBrackets = openBrackets.length > 0 && openBrackets.at(-1) !== '{';
    const startsLine = !previous || previous.line < line;
    const startsStatement = !previous || (';{}'.includes(previous.text) && !isInBrackets);

    // A switch's labels and statements may be lined up in several ways, all of them fine.
    if (text === 'case') block.isSwitch = true;
    if (startsLine && startsStatement && !block.isSwitch && text !== '{') {
      const indent = indentOf(line);
      if (text !== '}' && indent > block.outer) block.inner ??= indent;
      const isRight = text === '}' ? indent < (block.inner ?? Infinity) : indent === block.inner;
      if (!isRight && text !== 'else') wrong.push(line);
    }

    if (text === '{') blocks.push({ outer: Math.min(block.inner ?? Infinity, indentOf(line)) });
    if (text === '}' && blocks.length > 1) blocks.pop();
    if ('([{'.includes(text)) openBrackets.push(text);
    if (')]}'.includes(text)) openBrackets.pop();
  });
  return wrong;
}
