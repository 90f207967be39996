import { basename, dirname, resolve } from 'node:path';
import type { SketchSource } from '../runner/source/sketchSource';
import { findStoredSketch } from '../runner/submission/findSketch';
import { isPde, isScript } from '../runner/files/paths';
import type { StoredFile } from '../runner/files/storedFile';
import { isNamedForFolder } from '../runner/submission/candidates';
import { readCodeFiles } from '../runner/submission/codeFile';
import { sketchAround } from '../runner/submission/sketchAround';
import { fileOnDisk, filesIn, listFolder, statOf } from './disk';

/** Reads a sketch from a folder, a zip, or one of its files. */
export async function readSketch(path: string): Promise<SketchSource> {
  const location = resolve(path);
  const name = visibleName(location);
  if (statOf(path).isDirectory()) return findStoredSketch(listFolder(location, name).files);
  if (!isPde(name) && !isScript(name)) return findStoredSketch([fileOnDisk(location, name)]);

  const folder = visibleName(dirname(location));
  const chosen = fileOnDisk(location, `${folder}/${name}`);
  const near = filesNear(chosen, dirname(location), folder);
  return sketchAround(
    chosen,
    near.filter((file) => file.path !== chosen.path),
  );
}

/** A project's folder counts whole. In any other, only the folders that the code names do. */
function filesNear(chosen: StoredFile, location: string, folder: string): StoredFile[] {
  const isProject = filesIn(location, folder).some(({ path }) =>
    isPde(chosen.path) ? isPde(path) && isNamedForFolder(path) : path === `${folder}/index.html`,
  );
  const [{ text }] = readCodeFiles([chosen]);
  const isStranger = (inner: string): boolean =>
    dirname(inner) === location &&
    basename(inner) !== 'data' &&
    !text.includes(`${basename(inner)}/`);
  return listFolder(location, folder, (inner) => !isProject && isStranger(inner)).files;
}

/** What the user names is never clutter, even if its name starts with a dot. */
export function visibleName(location: string): string {
  return basename(location).replace(/^\.+/, '') || 'submission';
}
