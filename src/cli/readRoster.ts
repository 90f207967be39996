import { realpathSync } from 'node:fs';
import { join, resolve, sep } from 'node:path';
import { countBy, uniqBy } from 'es-toolkit';
import { findStudents } from '../course/roster/findStudents';
import type { Item } from '../course/roster/folder';
import {
  type Submission,
  submissionOf,
  joinRosters,
  type Roster,
} from '../course/roster/submission';
import type { Assignment } from '../course/roster/names';
import { withoutRepeats } from '../course/roster/repeats';
import { withUniqueNames } from '../course/roster/uniqueNames';
import { sortUploads } from '../course/roster/uploads';
import { isPde, isScript } from '../runner/files/paths';
import { fileOnDisk, listFolder, statOf } from './disk';
import { readSketch, visibleName } from './readSketch';

export interface RosterOptions {
  /** Each path is one student's, whatever it looks like. */
  single: boolean;
  /** Whether a folder holds our own reports. */
  isOutput(location: string): boolean;
  rubric: Assignment;
}

/** Everyone whose work is under the paths that the user typed, each with a name of their own. */
export function readRoster(paths: string[], options: RosterOptions): Roster {
  const { single, isOutput, rubric } = options;
  paths.forEach(statOf);
  const typed = new Map(
    uniqBy(paths, (path) => realpathSync(path)).map((path) => [itemAt(path, isOutput), path]),
  );
  const { submissions, leftOut } = single ? oneForEach(typed, rubric) : everyoneIn(typed, rubric);
  return { submissions: withUniqueNames(submissions, rubric), leftOut };
}

function everyoneIn(typed: Map<Item, string>, rubric: Assignment): Roster {
  const classes: Roster[] = [];
  const alone: Item[] = [];
  for (const item of typed.keys()) {
    const students = findStudents(item, rubric);
    if (students) classes.push(students);
    else alone.push(item);
  }
  // A shell makes `submissions/*` into many paths, and several may be one student's.
  const { submissions, rest } = sortUploads(alone, rubric);
  const others = [...typed].filter(([item]) => rest.includes(item)).map(submissionAt);
  const all = joinRosters([...classes, { submissions: [...submissions, ...others], leftOut: [] }]);
  return { ...all, submissions: withoutRepeats(all.submissions) };
}

/** These are never joined, but a course site's name still says whose each is. */
function oneForEach(typed: Map<Item, string>, rubric: Assignment): Roster {
  const named = [...typed.keys()].map((item) => sortUploads([item], rubric).submissions.at(0));
  const counts = countBy(named, (each) => `/${each?.account?.id}`);
  const submissions = [...typed].map(submissionAt).map((submission, at) => {
    const { account, fullName, late = false } = named[at] ?? {};
    const isOnlyOne = account && counts[`/${account.id}`] === 1;
    return isOnlyOne ? { ...submission, account, fullName, late } : submission;
  });
  return { submissions, leftOut: [] };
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
function submissionAt([item, typed]: [Item, string]): Submission {
  const isOneTab = !item.isFolder && (isPde(item.name) || isScript(item.name));
  return { ...submissionOf(item), ...(isOneTab && { read: () => readSketch(typed) }) };
}
