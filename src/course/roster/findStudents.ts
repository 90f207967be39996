// Decides whether a folder or zip is one student's or a class's, and who is in the class.
import { attempt } from 'es-toolkit';
import { MAX_ZIP_BYTES, MAX_ZIP_DEPTH } from '../../runner/files/limits';
import {
  isBackupOf,
  isExported,
  isPde,
  isZip,
  soundsLikeBackup,
  stem,
} from '../../runner/files/paths';
import { isNamedForFolder } from '../../runner/submission/candidates';
import { childrenOf, holdsSketch, type Item, openZip } from './folder';
import { readGradescopeExport } from './gradescopeExport';
import { submissionOf, joinRosters, type Roster } from './submission';
import {
  type Assignment,
  namesAClass,
  namesPaperwork,
  namesTheAnswer,
  namesTheWork,
} from './names';
import { sortUploads } from './uploads';

/** Found at the top of one project, which may hold its sketch twice: as source, and as built. */
const PROJECT_FILE = /^(package\.json|tsconfig\.json|sketch\.properties)$/i;
/** What Blackboard, Brightspace and Gradescope call their downloads. */
const SITE_DOWNLOAD = /^gradebook_| Download .*\d{4}|^assignment_\d+_export/;

/** The class that an item holds, or nothing if it is one student's. */
export function findStudents(item: Item, assignment: Assignment, zipDepth = 0): Roster | undefined {
  if (!item.isFolder) return findStudentsInZip(item, assignment, zipDepth);

  const children = childrenOf(item);
  const exported = readGradescopeExport(children);
  if (exported) return exported;
  const classOf = (items: Item[]): Roster => rosterOf(items, assignment, zipDepth);
  const { submissions, rest } = sortUploads(children, assignment);
  if (submissions.length > 0) return joinRosters([{ submissions, leftOut: [] }, classOf(rest)]);

  const holders = children.filter(
    (child) => holdsSketch(child) && !isSpare(child, children, assignment),
  );
  const students = holders.filter((holder) => looksLikeStudent(holder, assignment));
  if (students.length >= 2) return classOf(children);
  if (holders.length === 1) {
    const [only] = holders;
    const isClassOfOne = namesAClass(item.name) && !namesTheWork(only.name, assignment);
    // A class is often wrapped in one more folder or zip.
    return (
      findStudents(only, assignment, zipDepth) ?? (isClassOfOne ? classOf(children) : undefined)
    );
  }
  const isOneStudents =
    namesTheAnswer(item.name, assignment) ||
    holders.some((holder) => isTheAnswer(holder, assignment)) ||
    children.some(({ name }) => PROJECT_FILE.test(name));
  return holders.length === 0 || isOneStudents ? undefined : classOf(children);
}

function findStudentsInZip(
  item: Item,
  assignment: Assignment,
  zipDepth: number,
): Roster | undefined {
  // A zip inside another has to be unpacked into memory to be looked at.
  const isTooLarge = zipDepth > 0 && item.files[0].size > MAX_ZIP_BYTES;
  if (!isZip(item.name) || isTooLarge || zipDepth >= MAX_ZIP_DEPTH) return undefined;
  // A zip that will not open becomes one submission, and its report says what is wrong.
  const [, opened] = attempt(() => openZip(item));
  return opened ? findStudents(opened, assignment, zipDepth + 1) : undefined;
}

/** Each child is a student, but for a section of the class, and a file that is no one's work. */
function rosterOf(children: Item[], assignment: Assignment, zipDepth: number): Roster {
  const works = new Set(children.filter((it) => it.isFolder || isPde(it.name) || holdsSketch(it)));
  const names = new Set([...works].map(({ name, isFolder }) => (isFolder ? name : stem(name))));
  // `ben.pdf` may be all that Ben handed in, but not if `ben.zip` is beside it.
  const isSomeones = ({ name }: Item): boolean =>
    !namesPaperwork(name) && !namesTheWork(name, assignment) && !names.has(stem(name));
  return joinRosters(
    children.map((child) => {
      const section = isSection(child, assignment) && findStudents(child, assignment, zipDepth);
      if (section) return section;
      return works.has(child) || isSomeones(child)
        ? { submissions: [submissionOf(child)], leftOut: [] }
        : { submissions: [], leftOut: [child.path] };
    }),
  );
}

function isSection(item: Item, assignment: Assignment): boolean {
  if (namesAClass(item.name) || SITE_DOWNLOAD.test(item.name)) return true;
  return item.isFolder && sortUploads(childrenOf(item), assignment).submissions.length >= 2;
}

function isSpare({ name }: Item, siblings: Item[], assignment: Assignment): boolean {
  if (isExported(`${name}/`)) return true;
  if (!soundsLikeBackup(name)) return false;
  return namesTheWork(name, assignment) || siblings.some((other) => isBackupOf(name, other.name));
}

function looksLikeStudent(item: Item, assignment: Assignment): boolean {
  const isSketchFolder = item.isFolder && childrenOf(item).some(isMainTab);
  return !namesTheWork(item.name, assignment) && !isSketchFolder;
}

/** The folder `Pong` or the file `sketch.js`. A `P3.zip` may be the first of a pile of downloads. */
function isTheAnswer(item: Item, assignment: Assignment): boolean {
  return isMainTab(item) || (namesTheAnswer(item.name, assignment) && !isZip(item.name));
}

function isMainTab({ path }: Item): boolean {
  return isPde(path) && isNamedForFolder(path);
}
