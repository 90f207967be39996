import { realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { uniqBy } from 'es-toolkit';
import { findStudents } from '../../course/roster/findStudents';
import type { Item } from '../../course/roster/folder';
import { type HandIn, handInOf, joinRosters, type Roster } from '../../course/roster/handIn';
import type { Assignment } from '../../course/roster/names';
import { withoutRepeats } from '../../course/roster/repeats';
import { withUniqueNames } from '../../course/roster/uniqueNames';
import { sortUploads } from '../../course/roster/uploads';
import { isPde, isScript } from '../../runner/files/paths';
import { fileOnDisk, listFolder, statOf } from '../disk';
import { readSketch, visibleName } from '../readSketch';

export interface RosterOptions {
  /** Each path is one student's, whatever it looks like. */
  single: boolean;
  /** Whether a folder holds our own reports. */
  isOutput(location: string): boolean;
  rubric?: Assignment;
}

/** Everyone whose work is under the paths that the user typed, each with a name of their own. */
export function readRoster(paths: string[], options: RosterOptions): Roster {
  const { single, isOutput, rubric = { name: 'Pong', settings: { handIn: 'P3.zip' } } } = options;
  paths.forEach(statOf);
  const classes: Roster[] = [];
  const alone = new Map<Item, string>();
  for (const typed of uniqBy(paths, (path) => realpathSync(path))) {
    const item = itemAt(typed, isOutput);
    const students = single ? undefined : findStudents(item, rubric);
    if (students) classes.push(students);
    else alone.set(item, typed);
  }

  // A shell makes `submissions/*` into many paths, and several may be one student's.
  const items = [...alone.keys()];
  const uploads = single ? { handIns: [], rest: items } : sortUploads(items, rubric);
  const others = [...alone].filter(([item]) => uploads.rest.includes(item)).map(handInAt);
  const all = joinRosters([...classes, { handIns: [...uploads.handIns, ...others], leftOut: [] }]);
  return { ...all, handIns: withUniqueNames(withoutRepeats(all.handIns), rubric) };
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
