// Loading and saving. A file is looked for in `data/` first, and is saved beside the sketch.
import { hasFile, readBytes, readText, saveBytes, saveText } from '../../guest/files';
import { notice, skip, unsupported } from '../../guest/host';
import { wasNull } from '../java/errors';
import { File, fileClasses, linesOf, pathOf, SKETCH_FOLDER } from '../java/files';
import { JSONArray, JSONObject } from './json';
import { parseJson } from './jsonText';
import { sketch } from './state';
import type { Table } from './table';
import { readTable, writeTable } from './tableText';

/** The path of a file to be loaded. Where there is none, Processing says so and carries on. */
export function locate(file: File | string | null): string | undefined {
  if (file === null) return undefined;
  const name = pathOf(file);
  if (/^(https?|ftp):/i.test(name)) unsupported(`Loading ${name} from the network`);
  const isPlain = typeof file === 'string' && !file.startsWith(`${SKETCH_FOLDER}/`);
  const path = (isPlain ? [`data/${name}`, name] : [name]).find(hasFile);
  if (path === undefined) {
    if (/(^|\/)\.\.\//.test(name))
      unsupported(`Loading "${name}" from outside the sketch's folder`);
    sketch.missingFile ??= name;
    notice(`The sketch asked for the file "${name}", which is not in its folder.`);
  }
  return path;
}

function load<T>(file: File | string, read: (path: string) => T): T | null {
  const path = locate(file);
  return path === undefined ? null : read(path);
}

const textAt = (path: string): string => readText(path) ?? '';

/** Text that is not JSON of this type gives null. */
function tryJson(text: string, type: typeof JSONObject | typeof JSONArray): object | null {
  const value = parseJson(text ?? wasNull());
  return value instanceof type ? value : null;
}

function sketchPath(name = ''): string {
  return name.startsWith('/') ? name : String(new File().init(SKETCH_FOLDER, name));
}

const dataPath = (name: string): string => sketchPath(name.startsWith('/') ? name : `data/${name}`);
const listFiles = (folder: File | string): File[] | null =>
  new File().init(sketchPath(String(folder))).listFiles();

export const fileFunctions = {
  ...{ sketchPath, dataPath, listFiles },
  sketchFile: (name: string) => new File().init(sketchPath(name)),
  dataFile: (name: string) => new File().init(dataPath(name)),
  listPaths: (folder: File | string) => listFiles(folder)?.map(String) ?? null,
  chooseFile: () => skip('A window for choosing a file'),

  loadStrings: (file: File | string) => load(file, (path) => linesOf(textAt(path))),
  loadBytes: (file: File | string) => load(file, (path) => new Int8Array(readBytes(path) ?? [])),
  createReader: (file: File | string) =>
    load(file, (path) => new fileClasses.BufferedReader().init(path)),
  loadTable: (file: string, options?: string) =>
    load(file, (path) => readTable(textAt(path), path, options)),
  loadJSONObject: (file: File | string) => load(file, (path) => JSONObject.parse(textAt(path))),
  loadJSONArray: (file: File | string) => load(file, (path) => JSONArray.parse(textAt(path))),
  parseJSONObject: (text: string) => tryJson(text, JSONObject),
  parseJSONArray: (text: string) => tryJson(text, JSONArray),

  saveStrings: (file: File | string, lines: string[]) =>
    saveText(pathOf(file), lines.map((line) => `${line}\n`).join('')),
  saveBytes: (file: File | string, bytes: Int8Array) => saveBytes(pathOf(file), bytes),
  createWriter: (file: File | string) => new fileClasses.PrintWriter().init(file),
  saveTable(table: Table, file: string, options?: string): boolean {
    saveText(pathOf(file), writeTable(table, file, options));
    return true;
  },
  saveJson(json: JSONObject | JSONArray, file: string, options = ''): boolean {
    const indent = Number(/indent=(\d+)/.exec(options)?.[1] ?? 2);
    saveText(pathOf(file), json.format(options.includes('compact') ? -1 : indent));
    return true;
  },
};
