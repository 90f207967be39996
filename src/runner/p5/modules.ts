// Turns a module into a plain script, which hands itself to our p5 to be run when it is imported.
import type { AnyNode } from 'acorn';
import { attempt } from 'es-toolkit';
import { findImport, importedPath, isLibrary, isPictureOrFont } from '../files/paths';
import { holds, isFunction } from '../source/nodes';
import { gap, SketchError } from '../source/sketchError';
import type { Asset, SketchSource } from '../source/sketchSource';
import { HOOKS, type Module } from './hooks';
import { instrument } from './script';
import { declaredBy, type ParsedFile, translate } from './syntax';

type Import = Module['imports'][string];

const P5_ITSELF = /^p5$|(^|\/)p5(@[\w.^~]+)?((\.esm)?(\.min)?\.js|\/\+esm)?$/;
/** Style sheets and sounds change nothing on the canvas, and p5.sound has a stand-in. */
const HARMLESS = /\.(s?css|mp3|wav|ogg)$|(^|\/)p5\.(sound|dom)[^/]*$/;

const importsOf = (file: ParsedFile, source: SketchSource): Module['imports'] =>
  Object.fromEntries(file.nodes.flatMap((node) => importOf(node, file, source)));

/** A file that is imported only for its types never runs, so what it imports does not matter. */
export function modulesThatRun(files: ParsedFile[], source: SketchSource): ParsedFile[] {
  const running = new Set(files.filter(({ isImported }) => !isImported));
  for (const file of running) {
    const names = Object.values(importsOf(file, source)).map(
      (each) => each !== 'p5' && 'module' in each && each.module,
    );
    for (const other of files) if (names.includes(other.name)) running.add(other);
  }
  return [...running].filter(({ isModule }) => isModule);
}

export async function moduleCode(file: ParsedFile, source: SketchSource): Promise<string> {
  const imports = importsOf(file, source);
  const { text, getters } = withoutExportedDeclarations(file);
  const code = await translate({ ...file, text: instrument({ ...file, text }) }, 'imports');
  const run = `${awaitsAtTop(file) ? 'async ' : ''}run(exports,require){"use strict";${getters}${code}\n}`;
  return `${HOOKS}.define(${JSON.stringify(file.name)},{imports:${JSON.stringify(imports)},${run}})`;
}

/** Sucrase misreads `export const a = 1, b = 2`, and exports a function too late for a circle of imports. */
function withoutExportedDeclarations(file: ParsedFile): { text: string; getters: string } {
  let { text } = file;
  let getters = '';
  for (const node of file.tree.body) {
    if (node.type !== 'ExportNamedDeclaration' || !node.declaration) continue;
    text = text.slice(0, node.start) + text.slice(node.start).replace('export', ';     ');
    for (const name of declaredBy(node)) {
      getters += `Object.defineProperty(exports,"${name}",{enumerable:true,get:()=>${name}});`;
    }
  }
  return { text, getters };
}

function importOf(node: AnyNode, file: ParsedFile, source: SketchSource): [string, Import][] {
  const from = 'source' in node ? node.source : undefined;
  if (from?.type !== 'Literal') return [];
  const specifier = String(from.value);
  const found = find(specifier.split('?')[0], file.name, source);
  if (found) return [[specifier, found]];

  const place = { file: file.name, line: file.text.slice(0, node.start).split('\n').length };
  if (!/^\.\.?\//.test(specifier) || isLibrary(specifier)) {
    throw gap(`The library \`${specifier}\``, place);
  }
  throw new SketchError('submission', `It imports ${specifier}, which is not here.`, place);
}

function find(specifier: string, importer: string, source: SketchSource): Import | undefined {
  const path = importedPath(importer, specifier);
  const names = source.files.map(({ name }) => name);
  // `/src/ball.ts` starts at the project's folder, which may lie above the one that names start at.
  const get = (wanted: string): string | undefined =>
    names.find((name) => name === wanted) ??
    names.find((name) => specifier.startsWith('/') && wanted.endsWith(`/${name}`));
  const module = path === undefined ? undefined : findImport(path, { get });
  if (module) return { module };
  if (P5_ITSELF.test(specifier)) return 'p5';
  if (HARMLESS.test(specifier)) return { value: specifier };
  const asset = source.assets?.find((each) => `/${each.path}`.endsWith(`/${path}`));
  if (isPictureOrFont(specifier)) return { value: asset?.path ?? specifier };
  return asset && { value: valueOf(asset) };
}

/** As a bundler does it: JSON is read, and any other file gives its address. */
function valueOf({ path, bytes }: Asset): unknown {
  if (!path.endsWith('.json')) return path;
  const [error, value] = attempt(() => JSON.parse(new TextDecoder().decode(bytes)));
  if (error) throw new SketchError('syntax', `${path} is not JSON: ${(error as Error).message}.`);
  return value;
}

function awaitsAtTop({ nodes }: ParsedFile): boolean {
  const functions = nodes.filter(isFunction);
  return nodes.some(
    (node) => node.type === 'AwaitExpression' && !functions.some((each) => holds(each, node)),
  );
}
