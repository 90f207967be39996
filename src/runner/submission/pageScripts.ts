import { type CodeFile, codeFile } from './codeFile';
import { folderOf, joinPath } from '../files/paths';

const COMMENT_OR_SCRIPT = /<!--[^]*?(?:-->|$)|<script\b([^>]*)>?([^]*?)(?:<\/script|$)/gi;
const SRC = /\bsrc\s*=\s*(?:"([^"?#]*)|'([^'?#]*)|([^\s?#]+))/i;

/** The student's own scripts that a p5 project's `index.html` loads, in its order. */
export function scriptsOfPage(page: CodeFile, scripts: CodeFile[]): CodeFile[] {
  const byPath = new Map(scripts.map((script) => [joinPath(script.path).toLowerCase(), script]));
  const loaded = new Set<CodeFile>();
  let inline = '';
  let copiedTo = 0;
  for (const match of page.text.matchAll(COMMENT_OR_SCRIPT)) {
    const [, attributes, body] = match;
    if (attributes === undefined) continue;
    const src = SRC.exec(attributes)?.slice(1).join('').replaceAll('%20', ' ');
    if (src !== undefined) {
      const script = byPath.get(joinPath(folderOf(page.path), src).toLowerCase());
      if (script) loaded.add(script);
    } else {
      // The HTML between scripts becomes empty lines, so that line numbers stay true.
      const start = match.index + `<script${attributes}>`.length;
      inline += page.text.slice(copiedTo, start).replace(/[^\n]/g, '') + body;
      copiedTo = start + body.length;
    }
  }
  const written = codeFile(page.path, inline.length, inline);
  return written.hasSetup ? [...loaded, written] : [...loaded];
}
