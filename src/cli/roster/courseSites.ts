// The names that Canvas and Moodle give to the files in a download of a whole class.
import { groupBy, sortBy, uniqBy } from 'es-toolkit';
import { findStoredSketch } from '../../runner/submission/findSketch';
import { isCode, isZip } from '../../runner/files/paths';
import type { Item } from './folder';
import { type HandIn, handInOf } from './handIn';
import { namesTheWork } from './names';

/** `NAME_USERID_FILEID_P3.zip`, with `LATE` among the fields if it was. */
const CANVAS = /^(.+?)_(late_)?(\d+)_(late_)?(\d+)_(late_)?(.+)$/i;
/** A folder `NAME_ID_assignsubmission_file_`, or a file whose own name follows that. */
const MOODLE = /^(.+)_(\d+)_assign(?:submission|feedback)_[a-z]+_?(.*)$/;
/** Canvas makes a second `P3.zip` into `P3-1.zip`. */
const ATTEMPT = /(?:-(\d+))+(?=\.\w+$|$)/;

interface Upload {
  item: Item;
  student: string;
  id: string;
  /** As the student named it. */
  fileName: string;
  /** Greater for a later upload. */
  order: number[];
  late: boolean;
}

/** The items that a course site named, as one hand-in for each student, and the rest. */
export function sortUploads(items: Item[]): { handIns: HandIn[]; rest: Item[] } {
  const uploads = items.flatMap((item) => fromMoodle(item) ?? fromCanvas(item) ?? []);
  // `Screenshot_2026_10_05.png` alone does not make a folder Canvas's.
  if (!uploads.some(({ item }) => MOODLE.test(item.name) || mayHoldSketch(item))) {
    return { handIns: [], rest: items };
  }
  const taken = new Set(uploads.map(({ item }) => item));
  const byStudent = groupBy(uploads, ({ student, id }) => `${student}_${id}`);
  return {
    handIns: Object.values(byStudent).map(latestOf),
    rest: items.filter((item) => !taken.has(item)),
  };
}

function fromMoodle(item: Item): Upload | undefined {
  const [, student, id, fileName] = MOODLE.exec(item.name) ?? [];
  if (!student) return undefined;
  return { item, student, id, fileName: fileName || item.name, order: [0, 0], late: false };
}

function fromCanvas(item: Item): Upload | undefined {
  const [, student, late1, id, late2, fileId, late3, name] = CANVAS.exec(item.name) ?? [];
  if (!student || namesTheWork(student)) return undefined;
  const order = [Number(fileId), Number(ATTEMPT.exec(name)?.[1] ?? 0)];
  const late = Boolean(late1 ?? late2 ?? late3);
  return { item, student, id, fileName: name.replace(ATTEMPT, ''), order, late };
}

function mayHoldSketch({ files }: Item): boolean {
  return files.some(({ path }) => isZip(path) || isCode(path));
}

/** Of files with one name, only the last to be uploaded counts. */
function latestOf(uploads: Upload[]): HandIn {
  const newestFirst = sortBy(uploads, [({ order }) => -order[0], ({ order }) => -order[1]]);
  const current = uniqBy(newestFirst, ({ fileName }) => fileName.toLowerCase());
  const work = current.filter(({ item }) => mayHoldSketch(item));
  const main = work.find(({ fileName }) => namesTheWork(fileName)) ?? work[0] ?? current[0];
  const files = current.flatMap(({ item, fileName }) =>
    item.files.map((file) => ({ ...file, path: fileName + file.path.slice(item.path.length) })),
  );
  const replaced = newestFirst.some((each) => !current.includes(each) && mayHoldSketch(each.item));
  return {
    ...handInOf(main.item),
    aliases: [main.item.name, main.student, `${main.student}_${main.id}`],
    ...(MOODLE.test(main.item.name) && { fullName: main.student }),
    remarks: [
      ...([main, ...work].some(({ late }) => late) ? ['Late.'] : []),
      ...(replaced ? ['Handed in more than once: the latest was graded.'] : []),
    ],
    read: () => findStoredSketch(files),
  };
}
