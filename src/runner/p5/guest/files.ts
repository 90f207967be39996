// Loading and saving. A file is there at once, and what is saved lasts for the run.
import { hasFile, readBytes, readText, saveText, splitLines } from '../../guest/files';
import { unsupported } from '../../guest/host';
import { sketch, watch } from './sketch';
import { mayBe, version } from './state';
import { parseTable, Table, tableText } from './table';

type Callback = (thing: unknown) => unknown;

export const isOnTheWeb = (address: string): boolean => /^(\w+:|\/\/)/.test(address);

/** Where an address leads in the submission. A bundler serves `public/a.png` as `a.png`. */
export function pathOf(address: unknown): string {
  const path = String(address).split('?')[0].replaceAll('%20', ' ');
  return !hasFile(path) && hasFile(`public/${path}`) ? `public/${path}` : path;
}

/** p5 1 gives the thing itself, and p5 2 a promise of it. Both take callbacks for success and failure. */
export function loader(
  load: (address: string, options: unknown[]) => unknown,
): (address: string, ...rest: unknown[]) => unknown {
  return (address, ...rest) => {
    const [loaded, failed] = rest.filter((each) => typeof each === 'function') as (
      Callback | undefined
    )[];
    const later = (callback: Callback | undefined, value: unknown): void => {
      if (!callback) return;
      if (sketch.afterPreload) sketch.afterPreload.push(() => callback(value));
      else setTimeout(() => watch(callback(value)));
    };
    const loadNow = (): unknown => load(address, rest);
    if (version.major === 2 && !(mayBe(1) && sketch.afterPreload)) {
      const promise = new Promise((resolve) => resolve(loadNow()));
      const result = promise.then((thing) => loaded?.(thing) ?? thing, failed);
      if (loaded) watch(result);
      return result;
    }
    try {
      const thing = loadNow();
      later(loaded, thing);
      return thing;
    } catch (error) {
      if (!failed) throw error;
      later(failed, error);
      return {};
    }
  };
}

function read<T>(address: string, reader: (path: string) => T | null): T {
  // `/scores` is a question for the sketch's own server.
  if (isOnTheWeb(address) || /^\/[^.]*$/.test(address))
    unsupported(`Loading ${address.split('?')[0]} from the web`);
  const content = reader(pathOf(address));
  if (content === null) throw new Error(`there is no file named ${address}.`);
  return content;
}

/** p5 1 fills in an object that it has already handed over, so a list is no array in `preload()`. */
function loadJSON(address: string, ...rest: unknown[]): unknown {
  const loaded = loader(() => JSON.parse(read(address, readText)))(address, ...rest);
  return Array.isArray(loaded) && version.isCertain ? { ...loaded } : loaded;
}

function withEnding(name: unknown, ending: string): string {
  const given = String(name ?? 'untitled');
  return /\.\w+$/.test(given) ? given : `${given}.${ending}`;
}

function saveJSON(value: unknown, name?: string, isCompact = false): void {
  saveText(withEnding(name, 'json'), JSON.stringify(value, undefined, isCompact ? 0 : 2));
}

function saveStrings(lines: unknown[], name?: string, ending = 'txt'): void {
  saveText(withEnding(name, ending), lines.map((line) => `${line}\n`).join(''));
}

function saveTable(table: Table, name?: string, format = 'csv'): void {
  const path = withEnding(name, format);
  saveText(path, tableText(table, path.endsWith('.tsv') ? '\t' : ','));
}

export function saveData(data: unknown, name?: string): void {
  if (data instanceof Table) saveTable(data, name);
  else if (Array.isArray(data) && !name?.endsWith('.json')) saveStrings(data, name);
  else saveJSON(data, name);
}

export const fileFunctions = {
  loadJSON,
  loadStrings: loader((address) => splitLines(read(address, readText))),
  loadBytes: loader((address) => {
    const bytes = read(address, readBytes);
    return version.major === 2 ? bytes : { bytes };
  }),
  loadTable: loader((address, options) => parseTable(read(address, readText), address, options)),
  saveJSON,
  saveJSONObject: saveJSON,
  saveJSONArray: saveJSON,
  saveStrings,
  saveTable,
  createWriter(name: string, ending = 'txt'): object {
    let text = '';
    return {
      write: (more: unknown) => void (text += more),
      print: (line: unknown) => void (text += `${line}\n`),
      clear: () => void (text = ''),
      close: () => saveText(withEnding(name, ending), text),
    };
  },
};
