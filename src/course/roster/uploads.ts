// Makes one submission for each student out of the files that a course site has named.
import { groupBy } from 'es-toolkit';
import { isCode, isZip } from '../../runner/files/paths';
import type { StoredFile } from '../../runner/files/storedFile';
import { SketchError } from '../../runner/source/sketchError';
import { findStoredSketch } from '../../runner/submission/findSketch';
import { type Chosen, lastAttempt, lastOfEachFile, type Upload } from './attempts';
import { type Item, textOf } from './folder';
import { type Submission, submissionOf, MORE_THAN_ONCE } from './submission';
import { type Assignment, namesTheWork } from './names';
import { readSiteName } from './siteNames';

/** Its first line: `Name: Ann Lee (alee)`. */
const RECEIPT_NAME = /^[^:\n]+: *(.+) \((.+)\) *\r?(?:\n|$)/;
const RECEIPT_FILE = /^\s*Original filename: (.+)\r?\n\s*Filename: (.+)/gm;
const LINK = /https?:\/\/[^\s"'<>]{1,300}/;

/** The items that a course site named, as one submission for each student, and the rest. */
export function sortUploads(
  items: Item[],
  assignment: Assignment,
): { submissions: Submission[]; rest: Item[] } {
  const uploads = items
    .flatMap((item) => {
      const name = readSiteName(item.name);
      return name ? { ...name, item } : [];
    })
    .filter(
      (upload) =>
        hasLongIds(upload) || !isCanvas(upload) || !namesTheWork(upload.student, assignment),
    );
  // `tile_1_2_grass.png` does not make a folder Canvas's.
  const isDownload =
    uploads.some((upload) => !isCanvas(upload) || upload.entry || mayHoldSketch(upload)) ||
    (uploads.length === items.length && uploads.every(hasLongIds));
  if (!isDownload) return { submissions: [], rest: items };

  const taken = new Set(uploads.map(({ item }) => item));
  const byStudent = groupBy(uploads, ({ student, account }) => `${student}/${account.id}`);
  return {
    submissions: Object.values(byStudent).map((own) => submissionFrom(own, assignment)),
    rest: items.filter((item) => !taken.has(item)),
  };
}

function submissionFrom(uploads: Upload[], assignment: Assignment): Submission {
  const { current, doubt } = choose(uploads, assignment);
  const work = current.filter(mayHoldSketch);
  const main =
    work.find(({ fileName, item }) => namesTheWork(fileName || item.name, assignment)) ??
    work[0] ??
    current.find((upload) => !isReceipt(upload)) ??
    current[0];
  const late = [main, ...work].some((upload) => upload.late);
  const replaced = uploads.some(
    (upload) => mayHoldSketch(upload) && !current.some(({ item }) => item === upload.item),
  );
  const receipt = current.find(isReceipt);
  const receiptText = receipt ? textOf(receipt.item) : '';
  const [, receiptName, username] = RECEIPT_NAME.exec(receiptText) ?? [];
  const isNamed = ['moodle', 'brightspace'].includes(main.account.site);
  const fullName = isNamed ? main.student : receiptName;
  const sequence = Math.max(...uploads.map(({ account }) => account.sequence));
  return {
    ...submissionOf(main.item),
    aliases: [main.item.name, main.student, `${main.student}_${main.account.id}`].concat(
      receiptName ? [receiptName, username] : [],
    ),
    fullName,
    account: { ...main.account, sequence, ...(username && { logins: [username] }) },
    late,
    remarks: [...(late ? ['Late.'] : []), ...(replaced && !doubt ? [MORE_THAN_ONCE] : [])],
    doubt,
    read() {
      if (main.entry) throw new SketchError('submission', whyNotRead(main));
      return findStoredSketch(filesOf(current, receiptText));
    },
  };
}

function choose(uploads: Upload[], assignment: Assignment): Chosen {
  const [first] = uploads;
  if (isCanvas(first)) return lastOfEachFile(uploads, assignment);
  return first.account.site === 'moodle' ? { current: uploads } : lastAttempt(uploads);
}

/** With the names that the student gave them. Blackboard mangles some, and its receipt has both. */
function filesOf(uploads: Upload[], receipt: string): StoredFile[] {
  const originals = new Map(
    [...receipt.matchAll(RECEIPT_FILE)].map(([, own, given]) => [given, own]),
  );
  return uploads
    .filter((upload) => !isReceipt(upload))
    .flatMap(({ item, fileName }) => {
      const name = originals.get(item.name) ?? (fileName || item.name);
      return item.files.map((file) => ({
        ...file,
        path: name + file.path.slice(item.path.length),
      }));
    });
}

function whyNotRead({ entry, item }: Upload): string {
  if (entry === 'text') return `Text was handed in, and no file. It is in ${item.name}.`;
  const address = LINK.exec(textOf(item))?.[0] ?? `it is in ${item.name}`;
  return `A link was handed in (${address}), and no file.`;
}

function isCanvas({ account }: Upload): boolean {
  return account.site === 'canvas';
}

/** They tell the group `pong1_101_9001_P3.zip` from a student's own `Pong_1_2_final.zip`. */
function hasLongIds({ account }: Upload): boolean {
  return account.id.length >= 3 && account.sequence >= 100;
}

/** Blackboard writes one for each attempt, with the student's name, comments and list of files. */
function isReceipt({ account, fileName, item }: Upload): boolean {
  return account.site === 'blackboard' && fileName === '' && !item.isFolder;
}

function mayHoldSketch({ item }: Upload): boolean {
  return item.files.some(({ path }) => isZip(path) || isCode(path));
}
