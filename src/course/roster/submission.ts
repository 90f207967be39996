import type { SketchSource } from '../../runner/source/sketchSource';
import { findStoredSketch } from '../../runner/submission/findSketch';
import { stem } from '../../runner/files/paths';
import type { Account } from './account';
import type { Item } from './folder';

export const MORE_THAN_ONCE = 'Handed in more than once: the latest was graded.';

/** What one student handed in. It is read only when its turn comes. */
export interface Submission {
  name: string;
  /** Other names for it in a marks file. */
  aliases: string[];
  /** The student's name, where the course site spells it out. */
  fullName?: string;
  /** Missing if the work did not come from a course site. */
  account?: Account;
  /** Whether the site says so. Only Canvas does. */
  late: boolean;
  path: string;
  remarks: string[];
  /** Why a person should check that the right work was graded. */
  doubt?: string;
  read(): SketchSource | Promise<SketchSource>;
}

export interface Roster {
  submissions: Submission[];
  /** Loose files that are taken to be no student's, such as a README. */
  leftOut: string[];
}

export function submissionOf(item: Item): Submission {
  // Paths start at the student's own name: it is all of the class's layout that they need see.
  const start = item.path.length - item.name.length;
  return {
    name: item.isFolder ? item.name : stem(item.name),
    aliases: [item.name],
    path: item.path,
    late: false,
    remarks: [],
    read: () =>
      findStoredSketch(item.files.map((file) => ({ ...file, path: file.path.slice(start) }))),
  };
}

export function joinRosters(rosters: Roster[]): Roster {
  return {
    submissions: rosters.flatMap((roster) => roster.submissions),
    leftOut: rosters.flatMap((roster) => roster.leftOut),
  };
}
