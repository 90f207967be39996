import type { Place } from '../../runner/source/sketchError';
import type { SourceFile } from '../../runner/source/sketchSource';
import { commentToHtml, type Html, markup } from './html';
import type { LineComment } from './result';

/** The student's code with numbered lines, and links to those lines from the rest of the report. */
export class SourceListing {
  constructor(private readonly files: SourceFile[]) {}

  /** The place that a message such as `Pong.pde:12: …` starts with. */
  placeIn(message: string): Place | undefined {
    const file = this.files.find(({ name }) => message.startsWith(`${name}:`))?.name;
    const line = file ? Number.parseInt(message.slice(file.length + 1)) : NaN;
    return file && line > 0 ? { file, line } : undefined;
  }

  linkTo({ file, line }: Place): Html {
    const index = this.files.findIndex(({ name }) => name === file);
    return markup`<a href="#${anchor(index, line)}">${file}:${line}</a>`;
  }

  lineAt({ file, line }: Place): string {
    const text = this.files.find(({ name }) => name === file)?.text ?? '';
    return text.split('\n')[line - 1]?.trim() ?? '';
  }

  toHtml(comments: LineComment[], fault?: Place): Html | false {
    const listings = this.files.map(({ name, text }, index) => {
      const lines = text
        .trimEnd()
        .split('\n')
        .map((code, at) => {
          const atFault = fault?.file === name && fault.line === at + 1;
          const here = comments.filter(({ file, line }) => file === name && line === at + 1);
          const said = here.map(({ comment }) => commentToHtml(comment));
          return markup`<li id="${anchor(index, at + 1)}"${atFault && markup` class="fault"`}>${code}${said}</li>`;
        });
      return markup`<h3>${name}</h3><ol class="source">${lines}</ol>`;
    });
    return listings.length > 0 && markup`<h2>Your code</h2>${listings}`;
  }
}

function anchor(fileIndex: number, line: number): string {
  return `file${fileIndex + 1}-line${line}`;
}
