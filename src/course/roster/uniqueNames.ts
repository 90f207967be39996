import { groupBy } from 'es-toolkit';
import { folderOf } from '../../runner/files/paths';
import type { Submission } from './submission';
import { type Assignment, namesTheWork } from './names';

/** Not allowed in a name on Windows, or not visible anywhere. */
const UNSAFE = /[<>:"/\\|?*\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com[\d¹²³]|lpt[\d¹²³])(?= *(\.|$))/i;
const OUR_FILES = /^(index\.html|(grades(\.previous)?|similar)\.csv)$/i;
/** A file system allows 255. */
const LONGEST_NAME_BYTES = 150;

const byName = new Intl.Collator('en', { numeric: true }).compare;

/**
 * Gives each submission a name that is safe for a folder on any system, and sorts them by it. The names
 * do not depend on the order of the paths, or a person's marks could land on the wrong student.
 */
export function withUniqueNames(submissions: Submission[], assignment: Assignment): Submission[] {
  const safe = submissions
    .map((submission) => ({ ...submission, name: safeName(submission.name) }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const withName = groupBy(safe, ({ name }) => `/${sameness(name)}`);
  const wanted = safe.map((submission) => {
    const namesakes = withName[`/${sameness(submission.name)}`];
    const owner = ownerOf(submission, assignment);
    const isToldByOwner = namesakes.some((other) => ownerOf(other, assignment) !== owner);
    return isToldByOwner ? safeName(`${submission.name}-${owner}`) : submission.name;
  });

  const reserved = new Set(wanted.map(sameness));
  const given = new Set<string>();
  const named = safe.map((submission, index) => {
    let name = wanted[index];
    const isTaken = (): boolean =>
      given.has(sameness(name)) || (name !== wanted[index] && reserved.has(sameness(name)));
    for (let count = 2; isTaken(); count++) name = `${wanted[index]}-${count}`;
    given.add(sameness(name));
    return { ...submission, name, aliases: [submission.name, ...submission.aliases] };
  });
  return named.sort((a, b) => byName(a.name, b.name));
}

/** The nearest folder above that does not just name the work: `ann`, for `ann/Pong/Pong.pde`. */
function ownerOf({ path }: Submission, assignment: Assignment): string {
  const folders = folderOf(path).split('/');
  return (
    folders.findLast((folder) => !namesTheWork(folder, assignment)) ?? folders[folders.length - 1]
  );
}

/** Windows and macOS do not tell letter cases apart. */
function sameness(name: string): string {
  return name.toUpperCase().toLowerCase();
}

function safeName(name: string): string {
  const letters = [...name.normalize().replace(UNSAFE, '_')].slice(0, LONGEST_NAME_BYTES);
  while (new TextEncoder().encode(letters.join('')).length > LONGEST_NAME_BYTES) letters.pop();
  const trimmed = letters.join('').replace(/^[\s.]+|[\s.]+$/g, '');
  return trimmed.replace(WINDOWS_DEVICE, '$&_').replace(OUR_FILES, '$&_') || 'submission';
}
