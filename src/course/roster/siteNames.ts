// The names that course sites give to the files in a download of a whole class.
import type { Account } from './account';

/** All that one such name says. */
export interface SiteName {
  account: Account;
  /** The student or group, as the name spells them. */
  student: string;
  /** As the student named it. Empty for a folder of the site's own, and for Blackboard's receipt. */
  fileName: string;
  late?: boolean;
  /** Canvas lets a student hand in a link, or type some text, in place of a file. */
  entry?: 'link' | 'text';
}

const MOODLE = /^(.+?)(?:_(\d+))?_assign(?:submission|feedback)_[a-z]+_?(.*)$/;
const BLACKBOARD = /^(.+_(.+?))_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)?$/;
const BRIGHTSPACE =
  /^(\d+-\d+) - (.+?) - ((?:\p{L}+\.? \d\d?|\d\d? \p{L}+\.?),? \d{4},? \d\d?[:_]?\d\d(?:\s?[AP]\.?M\.?)?)(?: - (.+))?$/iu;
const BRIGHTSPACE_TIME = /(\d{4}),? (\d\d?)[:_]?(\d\d)\s?([AP])?/i;
const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');

const CANVAS_ANONYMOUS = /^(?:late_)?(?<id>anon_[a-z\d]{5})_(?<rest>.+)$/i;
/** A group may be called `team_2`. Such a small number before two large ones is no ID. */
const CANVAS =
  /^(?<student>.+?(?:_\d\d?(?=_[1-9]\d{2,}_[1-9]\d{2,}_))?)_(?:late_)?(?<id>\d+)_(?:late_)?(?<rest>\d+_.+|(?:link|text)\.html)$/i;
const CANVAS_FILE = /^(?:(\d+)_(?:late_)?(.+)|(link|text)\.html)$/i;
/** As the p5.js web editor, a camera or a person puts one in a name. */
const DATE = /^(20\d\d_\d\d?_\d\d?|\d\d?_\d\d?_20\d\d|20\d\d[01]\d[0-3]\d_[0-2]\d{5})(?![^\W_])/;

export function readSiteName(name: string): SiteName | undefined {
  // Canvas's form comes last, since the others can have two numbers in a row by chance.
  return fromMoodle(name) ?? fromBlackboard(name) ?? fromBrightspace(name) ?? fromCanvas(name);
}

export function isAnonymous({ site, id }: Account): boolean {
  return site === 'canvas' && id.startsWith('anon_');
}

/** `Ann Lee_11_assignsubmission_file`. Those in no group have no number. */
function fromMoodle(upload: string): SiteName | undefined {
  const [, student, id = student, fileName] = MOODLE.exec(upload) ?? [];
  if (!student) return undefined;
  return { account: { site: 'moodle', id, upload, sequence: 0 }, student, fileName };
}

/** `ASSIGNMENT_USERNAME_attempt_TIME_FILE`. Both may hold a `_`, so together they are the ID. */
function fromBlackboard(upload: string): SiteName | undefined {
  const [, id, student, time, fileName = ''] = BLACKBOARD.exec(upload) ?? [];
  if (!id) return undefined;
  const sequence = Number(time.replaceAll('-', ''));
  return { account: { site: 'blackboard', id, upload, sequence }, student, fileName };
}

/** `3901-2557 - Ann Lee - Oct 5, 2026 926 PM`. Two students can have the same numbers. */
function fromBrightspace(upload: string): SiteName | undefined {
  const [, numbers, who, time, fileName = ''] = BRIGHTSPACE.exec(upload) ?? [];
  if (!numbers) return undefined;
  const pieces = who.split(' - ');
  // Some schools add a student number.
  const logins = pieces.length > 1 ? pieces.filter((piece) => /\d/.test(piece)) : [];
  const student = pieces.filter((piece) => !logins.includes(piece)).join(' - ');
  const id = `${numbers} - ${who.normalize()}`;
  const account: Account = { site: 'brightspace', id, upload, sequence: timeOf(time), logins };
  return { account, student, fileName };
}

/** 0 where the month is not in English, and so the order is not known. */
function timeOf(text: string): number {
  const month = MONTHS.findIndex((name) => text.toLowerCase().includes(name));
  const [, year, hour, minute, half] = BRIGHTSPACE_TIME.exec(text) ?? [];
  const hours = half ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const day = Number(/\d+/.exec(text));
  return month < 0 ? 0 : Date.UTC(Number(year), month, day, hours, Number(minute));
}

/** `leeann_LATE_101_9001_P3.zip`, `anon_aB3xZ_9001_P3.zip` or `leeann_101_link.html`. */
function fromCanvas(upload: string): SiteName | undefined {
  const found = (CANVAS_ANONYMOUS.exec(upload) ?? CANVAS.exec(upload))?.groups;
  if (!found || DATE.test(`${found.id}_${found.rest}`)) return undefined;
  const { id, student = id, rest } = found;
  const [whole, fileId = 0, fileName = rest, entry] = CANVAS_FILE.exec(rest) ?? [];
  if (!whole) return undefined;
  const fields = upload.slice(found.student?.length ?? 0, -fileName.length);
  return {
    account: { site: 'canvas', id, upload, sequence: Number(fileId) },
    student,
    fileName,
    late: /(^|_)late_/i.test(fields),
    entry: entry?.toLowerCase() as SiteName['entry'],
  };
}
