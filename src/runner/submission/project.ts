// What a p5 project's `index.html` and `package.json` say of it.
import { attempt } from 'es-toolkit';
import { type DefaultTreeAdapterMap, parse } from 'parse5';
import { MAX_SOURCE_BYTES } from '../files/limits';
import { fileName, findImport, folderOf, isLibrary, joinPath } from '../files/paths';
import { readAll, type StoredFile } from '../files/storedFile';
import type { SketchSource } from '../source/sketchSource';
import { type CodeFile, outline } from './codeFile';

type Node = DefaultTreeAdapterMap['node'];
type Element = DefaultTreeAdapterMap['element'];

const JAVASCRIPT_TYPE = /^(module|(text|application)\/(java|ecma)script|)$/i;
const ON_THE_WEB = /^(\w+:)?\/\//;
const P5_ITSELF = /(^|\/)p5([@-][\d.^~]+|@latest)?((\.esm)?(\.min)?\.js|\/\+esm|\/?)$/i;
/** These two have stand-ins. */
const P5_ADD_ON = /(^|\/)p5\.(sound|dom)[^/]*$/i;
const VERSION_IN_ADDRESS = /\bp5(?:\.js)?(?:@[~^]?|[/-]v?)(\d+(?:\.\d+){0,2})\b/i;
const VERSION_IN_BANNER = /p5\.js v(\d+\.\d+\.\d+)/;
const BANNER_BYTES = 200;

export interface Page {
  path: string;
  /** The student's own scripts, in the order that they run. */
  scripts: CodeFile[];
  /** The addresses of all the others. */
  others: string[];
}

export function readPage(page: CodeFile, scripts: CodeFile[]): Page {
  const byPath = new Map(scripts.map((script) => [script.path.toLowerCase(), script]));
  const loaded = new Set<CodeFile>();
  const others: string[] = [];
  let inline = '';
  let inlineAt = 0;
  for (const { attrs, childNodes } of scriptElements(page.text)) {
    const { src, type = '' } = Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
    if (!JAVASCRIPT_TYPE.test(type)) continue;
    const [body] = childNodes;
    if (src !== undefined) {
      const address = src.trim().split(/[?#]/)[0];
      const path = pathOf(address, page.path).toLowerCase();
      const script = ON_THE_WEB.test(address) ? undefined : findImport(path, byPath);
      if (script) loaded.add(script);
      else others.push(address);
    } else if (body && 'value' in body) {
      // The HTML between scripts becomes empty lines, so that line numbers stay true.
      const skipped = (body.sourceCodeLocation?.startLine ?? 1) - inline.split('\n').length;
      inline += (skipped > 0 ? '\n'.repeat(skipped) : inline && ';') + body.value;
      inlineAt = loaded.size;
    }
  }
  const own = [...loaded];
  const written = { ...page, text: inline, size: inline.length, ...outline(inline, page.path) };
  if (isPartOfSketch(written, own)) own.splice(inlineAt, 0, written);
  return { path: page.path, scripts: own, others };
}

/** A page may also hold a script that counts visitors, or one that reloads it. */
function isPartOfSketch({ hasSetup, imports, declares }: CodeFile, files: CodeFile[]): boolean {
  const isUsed = (name: string): boolean =>
    files.some((file) => file.mentions.has(name)) && !files.some((file) => file.declares.has(name));
  return hasSetup || imports.length > 0 || [...declares].some(isUsed);
}

function scriptElements(html: string): Element[] {
  const found: Element[] = [];
  const waiting: Node[] = [parse(html, { sourceCodeLocationInfo: true })];
  for (let node = waiting.pop(); node; node = waiting.pop()) {
    if (node.nodeName === 'script') found.push(node);
    if ('childNodes' in node)
      for (const child of [...node.childNodes].reverse()) waiting.push(child);
  }
  return found;
}

function pathOf(address: string, pagePath: string): string {
  const [, decoded] = attempt(() => decodeURI(address));
  return joinPath(folderOf(pagePath), decoded ?? address);
}

/** A script of the student's own that is not there is no library: a browser would lack it too. */
export function librariesOf({ others }: Page): string[] {
  return others
    .filter((address) => !P5_ITSELF.test(address) && !P5_ADD_ON.test(address))
    .filter(
      (address) => ON_THE_WEB.test(address) || /^(\.\.)?\//.test(address) || isLibrary(address),
    )
    .map((address) => fileName(address) || address);
}

/** The nearest `package.json` at or above a file. */
export function packageFileOf(path: string, files: StoredFile[]): StoredFile | undefined {
  return files
    .filter((file) => fileName(file.path) === 'package.json' && file.size <= MAX_SOURCE_BYTES)
    .filter((file) => path.startsWith(file.path.slice(0, -'package.json'.length)))
    .sort((a, b) => b.path.length - a.path.length)[0];
}

export function versionOf(
  main: CodeFile,
  page: Page | undefined,
  files: StoredFile[],
): SketchSource['p5Version'] {
  const address = page?.others.find((other) => P5_ITSELF.test(other));
  if (page && address) {
    const copy = files.find(({ path }) => path === pathOf(address, page.path));
    const number = versionInBanner(copy) ?? VERSION_IN_ADDRESS.exec(address)?.[1];
    if (number) return { number, namedIn: fileName(page.path) };
  }
  const packageFile = packageFileOf(main.path, files);
  const [, number] = attempt(() => {
    const json = JSON.parse(new TextDecoder().decode(packageFile && readAll(packageFile)));
    const range: string = json.dependencies?.p5 ?? json.devDependencies.p5;
    // `^1.9.0` allows any later release of p5 1.
    return /^[\s=v]*(\d+(?:\.\d+){0,2})|^[\s^~]*(\d+)/.exec(range)?.slice(1).join('');
  });
  return number ? { number, namedIn: 'package.json' } : undefined;
}

function versionInBanner(copy: StoredFile | undefined): string | undefined {
  const [, start] = attempt(() => copy?.peek?.(BANNER_BYTES) ?? copy?.open()(0, BANNER_BYTES));
  return VERSION_IN_BANNER.exec(new TextDecoder().decode(start ?? undefined))?.[1];
}
