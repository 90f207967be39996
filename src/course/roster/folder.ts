import { attempt, groupBy } from 'es-toolkit';
import { MEGABYTE } from '../../runner/files/limits';
import { isClutter, isCode, isOtherArchive, isPde, isZip } from '../../runner/files/paths';
import { readAll, type StoredFile } from '../../runner/files/storedFile';
import { entriesInZip } from '../../runner/files/zip';
import { readCodeFiles } from '../../runner/submission/codeFile';

/** A file, or a folder with all that is under it. A zip is a file until it is opened. */
export interface Item {
  name: string;
  /** The start of the path of every file in it. */
  path: string;
  isFolder: boolean;
  files: StoredFile[];
  /** Those with no files too: a student's folder may be empty. */
  folders: string[];
}

/** The files and folders directly in a folder. */
export function childrenOf({ path, files, folders }: Item): Item[] {
  const childName = (inner: string): string => `/${inner.slice(path.length + 1).split('/', 1)[0]}`;
  // The slash keeps a name such as `__proto__` from meaning anything to these two objects.
  const filesUnder = groupBy(files, (file) => childName(file.path));
  const foldersUnder = groupBy(folders, childName);
  return Object.keys({ ...filesUnder, ...foldersUnder })
    .sort()
    .map((key) => {
      const name = key.slice(1);
      const childPath = path + key;
      const inside = filesUnder[key] ?? [];
      return {
        name,
        path: childPath,
        isFolder: inside[0]?.path !== childPath,
        files: inside,
        folders: (foldersUnder[key] ?? []).filter((folder) => folder !== childPath),
      };
    });
}

/** Reads only the zip's table of contents, so a class's zip may be of any size. */
export function openZip(zip: Item): Item {
  const entries = [...entriesInZip(zip.files[0])].filter(
    ({ path }) => path.length > zip.path.length + 1 && !isClutter(path.slice(zip.path.length)),
  );
  return {
    ...zip,
    isFolder: true,
    files: entries.filter((entry) => !entry.isFolder),
    folders: entries.filter((entry) => entry.isFolder).map(({ path }) => path),
  };
}

export function holdsSketch({ files, isFolder }: Item): boolean {
  return (
    files.some(({ path }) => isZip(path) || isOtherArchive(path) || (isFolder && isPde(path))) ||
    files.some((file) => isCode(file.path) && hasSetup(file))
  );
}

/** A file that cannot be read may have one, and must not drop out of the class unseen. */
function hasSetup(file: StoredFile): boolean {
  const [, read] = attempt(() => readCodeFiles([file]));
  return read?.[0].hasSetup ?? true;
}

/** A course site's own note. If it cannot be read, it is empty: the class can do without it. */
export function textOf({ files: [file] }: Item, limit = MEGABYTE): string {
  if (!file || file.size > limit) return '';
  const [, bytes] = attempt(() => readAll(file));
  return bytes ? new TextDecoder().decode(bytes) : '';
}
