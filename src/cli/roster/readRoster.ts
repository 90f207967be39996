import { realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { isPde, isScript } from '../../runner/files/paths';
import { fileOnDisk, listFolder, statOf } from '../disk';
import { readSketch, visibleName } from '../readSketch';
import { sortUploads } from './courseSites';
import { findStudents } from './findStudents';
import type { Item } from './folder';
import { type HandIn, handInOf, joinRosters, type Roster } from './handIn';
import { withUniqueNames } from './uniqueNames';

export interface RosterOptions {
  /** Each path is one student's, whatever it looks like. */
  single: boolean;
  /** Whether a folder holds our own reports. */
  isOutput(location: string): boolean;
}

/** Everyone whose work is under the paths that the user typed, each with a name of their own. */
export function readRoster(paths: string[], { single, isOutput }: RosterOptions): Roster {
  paths.forEach(statOf);
  const classes: Roster[] = [];
  const alone = new Map<Item, string>();
  for (const typed of uniqBy(paths, (path) => realpathSync(path))) {
    const item = itemAt(typed, isOutput);
    const students = single ? undefined : findStudents(item);
    if (students) classes.push(students);
    else alone.set(item, typed);
  }

  // A shell makes `submissions/*` into many paths, and several may be one student's.
  const items = [...alone.keys()];
  const uploads = single ? { handIns: [], rest: items } : sortUploads(items);
  const others = [...alone].filter(([item]) => uploads.rest.includes(item)).map(handInAt);
  const all = joinRosters([...classes, { handIns: [...uploads.handIns, ...others], leftOut: [] }]);
  return { ...all, handIns: withUniqueNames(all.handIns) };
}

function itemAt(typed: string, isOutput: RosterOptions['isOutput']): Item {
  const location = resolve(typed);
  const name = visibleName(location);
  const path = join(typed, '..', name).replaceAll(sep, '/');
  if (statOf(typed).isDirectory()) {
    return { name, path, isFolder: true, ...listFolder(location, path, isOutput) };
  }
  return { name, path, isFolder: false, files: [fileOnDisk(location, path)], folders: [] };
}

/** A file of code brings the other tabs of its sketch. */
function handInAt([item, typed]: [Item, string]): HandIn {
  const isOneTab = !item.isFolder && (isPde(item.name) || isScript(item.name));
  return { ...handInOf(item), ...(isOneTab && { read: () => readSketch(typed) }) };
}
