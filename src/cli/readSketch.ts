import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { basename, dirname, join, relative, resolve } from 'node:path';
import { joinPath, isPde, isScript } from '../runner/files/paths';
import type { StoredFile } from '../runner/files/storedFile';
import type { SketchSource } from '../runner/source/sketchSource';
import { type CodeFile, readCodeFiles } from '../runner/submission/codeFile';
import { findStoredSketch } from '../runner/submission/findSketch';
import { marksSketchFolder, sketchAround } from '../runner/submission/sketchAround';
import { fileOnDisk, filesIn, listFolder, statOf } from './disk';

/** Reads a sketch from a folder, a zip, or one of its files. */
export async function readSketch(path: string): Promise<SketchSource> {
  const location = resolve(path);
  const name = visibleName(location);
  if (statOf(path).isDirectory()) return findStoredSketch(listFolder(location, name).files);
  if (!isPde(name) && !isScript(name)) return findStoredSketch([fileOnDisk(location, name)]);

  const folder = dirname(location);
  const [code] = readCodeFiles([fileOnDisk(location, `${visibleName(folder)}/${name}`)]);
  const home = !code.isModule && isLoadedFromAbove(location) ? dirname(folder) : folder;
  const root = code.isModule ? projectRoot(folder) : home;
  const rootName = visibleName(root);
  const chosen = fileOnDisk(location, joinPath(rootName, relative(root, folder), name));
  const lookUp = (inner: string): StoredFile | undefined =>
    inner.startsWith(`${rootName}/`) ? fileUnder(root, inner) : undefined;

  const near = filesNear(code, home, joinPath(rootName, relative(root, home)));
  const packageFile = root === home ? undefined : lookUp(`${rootName}/package.json`);
  const beside = near.filter((file) => file.path !== chosen.path).concat(packageFile ?? []);
  return sketchAround(chosen, beside, lookUp);
}

/** `js/sketch.js` finds its files from the page that loads it. */
function isLoadedFromAbove(location: string): boolean {
  const above = dirname(dirname(location));
  const page = join(above, 'index.html');
  if (existsSync(join(dirname(location), 'index.html')) || !existsSync(page)) return false;
  return readFileSync(page, 'utf8').includes(joinPath(relative(above, location)));
}

/** A module may import from anywhere under its `package.json` or, with none, from one folder up. */
function projectRoot(folder: string): string {
  for (let above = folder; above !== dirname(above); above = dirname(above)) {
    if (existsSync(join(above, 'package.json'))) return above;
  }
  return dirname(folder);
}

/** `path` starts with the root's name. A link is not followed, since it could lead anywhere. */
function fileUnder(root: string, path: string): StoredFile | undefined {
  const location = join(realpathSync(root), path.slice(path.indexOf('/')));
  const isFile =
    existsSync(location) && realpathSync(location) === location && statOf(location).isFile();
  return isFile ? fileOnDisk(location, path) : undefined;
}

/** A project's folder counts whole. In any other, only the folders that the code names do. */
function filesNear({ path, text }: CodeFile, location: string, folder: string): StoredFile[] {
  const isProject = filesIn(location, folder).some((file) =>
    isPde(path) ? marksSketchFolder(file.path) : file.path === `${folder}/index.html`,
  );
  const isStranger = (inner: string): boolean =>
    dirname(inner) === location &&
    basename(inner).toLowerCase() !== 'data' &&
    !text.includes(`${basename(inner)}/`);
  return listFolder(location, folder, (inner) => !isProject && isStranger(inner)).files;
}

/** What the user names is never clutter, even if its name starts with a dot. */
export function visibleName(location: string): string {
  return basename(location).replace(/^\.+/, '') || 'submission';
}
