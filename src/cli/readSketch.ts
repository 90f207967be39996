import { basename, dirname, resolve } from 'node:path';
import type { SketchSource } from '../runner/source/sketchSource';
import { findStoredSketch } from '../runner/submission/findSketch';
import { isPde, isScript } from '../runner/files/paths';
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
  const beside = filesIn(dirname(location), folder);
  // A p5 project's page may load scripts from the folders below it.
  const isProject = isScript(name) && beside.some((file) => file.path === `${folder}/index.html`);
  const near = isProject ? listFolder(dirname(location), folder).files : beside;
  return sketchAround(
    chosen,
    near.filter((file) => file.path !== chosen.path),
  );
}

/** What the user names is never clutter, even if its name starts with a dot. */
export function visibleName(location: string): string {
  return basename(location).replace(/^\.+/, '') || 'submission';
}
