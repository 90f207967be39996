// Decides whether a folder or zip is one student's or a class's, and who is in the class.
import { attempt } from 'es-toolkit';
import { isNamedForFolder } from '../../runner/submission/candidates';
import { readCodeFiles } from '../../runner/submission/codeFile';
import { MAX_ZIP_BYTES, MAX_ZIP_DEPTH } from '../../runner/files/limits';
import {
  isBackupOf,
  isCode,
  isExported,
  isOtherArchive,
  isPde,
  isZip,
  soundsLikeBackup,
} from '../../runner/files/paths';
import type { StoredFile } from '../../runner/files/storedFile';
import { sortUploads } from './courseSites';
import { childrenOf, type Item, openZip } from './folder';
import { handInOf, joinRosters, type Roster } from './handIn';
import { namesAClass, namesTheAnswer, namesTheWork } from './names';

/** The class that an item holds, or nothing if it is one student's. */
export function findStudents(item: Item, zipDepth = 0): Roster | undefined {
  if (!item.isFolder) return findStudentsInZip(item, zipDepth);

  const children = childrenOf(item);
  const { handIns, rest } = sortUploads(children);
  if (handIns.length > 0) return joinRosters([{ handIns, leftOut: [] }, rosterOf(rest, zipDepth)]);

  const holders = children.filter((child) => holdsSketch(child) && !isSpare(child, children));
  if (holders.filter(looksLikeStudent).length >= 2) return rosterOf(children, zipDepth);
  if (holders.length === 1) {
    const [only] = holders;
    const isClassOfOne = namesAClass(item.name) && !namesTheWork(only.name);
    // A class is often wrapped in one more folder or zip.
    return (
      findStudents(only, zipDepth) ?? (isClassOfOne ? rosterOf(children, zipDepth) : undefined)
    );
  }
  const isOneStudents = namesTheAnswer(item.name) || holders.some(isTheAnswer);
  return holders.length === 0 || isOneStudents ? undefined : rosterOf(children, zipDepth);
}

function findStudentsInZip(item: Item, zipDepth: number): Roster | undefined {
  // A zip inside another has to be unpacked into memory to be looked at.
  const isTooLarge = zipDepth > 0 && item.files[0].size > MAX_ZIP_BYTES;
  if (!isZip(item.name) || isTooLarge || zipDepth >= MAX_ZIP_DEPTH) return undefined;
  // A zip that will not open becomes one submission, and its report says what is wrong.
  const [, opened] = attempt(() => openZip(item));
  return opened ? findStudents(opened, zipDepth + 1) : undefined;
}

/** Each child is a student, but for a section of the class, and a file that is no sketch. */
function rosterOf(children: Item[], zipDepth: number): Roster {
  return joinRosters(
    children.map((child) => {
      const section = isSection(child) ? findStudents(child, zipDepth) : undefined;
      if (section) return section;
      return child.isFolder || holdsSketch(child) || isPde(child.name)
        ? { handIns: [handInOf(child)], leftOut: [] }
        : { handIns: [], leftOut: [child.path] };
    }),
  );
}

function isSection(item: Item): boolean {
  if (namesAClass(item.name)) return true;
  return item.isFolder && sortUploads(childrenOf(item)).handIns.length >= 2;
}

function holdsSketch({ files, isFolder }: Item): boolean {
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

function isSpare({ name }: Item, siblings: Item[]): boolean {
  if (isExported(`${name}/`)) return true;
  if (!soundsLikeBackup(name)) return false;
  return namesTheWork(name) || siblings.some((sibling) => isBackupOf(name, sibling.name));
}

function looksLikeStudent(item: Item): boolean {
  const isSketchFolder = item.isFolder && childrenOf(item).some(isMainTab);
  return !namesTheWork(item.name) && !isSketchFolder;
}

/** The folder `Pong` or the file `sketch.js`. A `P3.zip` may be the first of a pile of downloads. */
function isTheAnswer(item: Item): boolean {
  return isMainTab(item) || (namesTheAnswer(item.name) && !isZip(item.name));
}

function isMainTab({ path }: Item): boolean {
  return isPde(path) && isNamedForFolder(path);
}
