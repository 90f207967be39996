import { SketchError } from './sketchError';
import type { SketchSource } from './sketchSource';
import { tokenise } from './tokens';

const UNREAD = '\ufffd';

export function notUtf8(file: string): SketchError {
  return new SketchError('submission', `${file} is not UTF-8 text. Save it again as UTF-8.`);
}

/**
 * A byte that could not be read does no harm in a comment. In a name it stops the compiler, and in
 * a text it may name the wrong file, though the sketch ran on the student's own computer.
 */
export function explainEncoding(error: SketchError, { files }: SketchSource): SketchError {
  for (const { name, text, isNotUtf8 } of files) {
    if (!isNotUtf8) continue;
    const isHere = (line: number): boolean =>
      error.place?.file === name && error.place.line === line;
    const cause = tokenise(text).find(
      ({ kind, text: token, line }) =>
        kind !== 'comment' && token.includes(UNREAD) && (kind === 'symbol' || isHere(line)),
    );
    if (!cause) continue;
    const reason = `${notUtf8(name).reason} Until then we cannot read this line, which may be no mistake.`;
    return new SketchError('unsupported', reason, { file: name, line: cause.line });
  }
  return error;
}
