// Joins another marker's copy to a gradebook. No mark is chosen over another: both stand, as a clash.
import { sortBy } from 'es-toolkit';
import { type Book, type Entry, GradebookError, inOrder } from './book';
import { firstFree, tellApart } from './enrol';
import { recognise } from './identity';
import { replacedIn } from './replacements';
import { hasSameRows } from './rubricChange';

export interface Merged {
  book: Book;
  newEdits: number;
  /** Students who are new here, or whose work is later in the copy. Their files must be brought. */
  brought: Entry[];
  /** The work that the copy's new edits replaced, whose files an undo would need. */
  replaced: Entry[];
}

export function merge(ours: Book, theirs: Book): Merged {
  if (!hasSameRows(ours.rubric, theirs.rubric)) {
    throw new GradebookError(
      'Its rubric has another name or other rows. Grade both with one rubric first.',
    );
  }
  const known = matchUp(ours.students, theirs.students);
  const students = new Map(ours.students.map((entry) => [entry.key, { ...entry }]));
  const keys = new Set(students.keys());
  const keyHere = new Map<string, string>();
  const brought: Entry[] = [];
  const [replacedHere, replacedThere] = [
    replacedOnlyIn(ours, theirs),
    replacedOnlyIn(theirs, ours),
  ];
  for (const entry of theirs.students) {
    const here = known.get(entry);
    const key = here?.key ?? firstFree(entry.key, keys);
    keyHere.set(entry.key, key);
    // An undo makes older work the present work, which only the history can tell.
    const [movedHere, movedThere] = [replacedHere.has(key), replacedThere.has(entry.key)];
    if (here && !(movedHere === movedThere ? isLater(entry, here) : movedThere)) continue;
    brought.push({ ...entry, key });
    students.set(key, brought[brought.length - 1]);
  }
  if (brought.length > 0 && ours.fingerprint !== theirs.fingerprint) {
    throw new GradebookError(
      `It has ${brought[0].submission}, graded by another version of the rubric. Grade both with one rubric first.`,
    );
  }
  tellApart([...students.values()], (entry) => brought.some(({ key }) => key === entry.key));

  const seen = new Set(ours.edits.map(({ id }) => id));
  const fresh = theirs.edits
    .filter(({ id }) => !seen.has(id))
    .map((edit) => ({
      ...edit,
      changes: edit.changes.map((change) => ({
        ...change,
        student: keyHere.get(change.student) ?? change.student,
      })),
      replacements: edit.replacements?.map((each) => ({
        ...each,
        old: { ...each.old, key: keyHere.get(each.old.key) ?? each.old.key },
      })),
    }));
  const edits = sortBy([...ours.edits, ...fresh], ['time']);
  const book = { ...ours, students: inOrder([...students.values()]), edits };
  return { book, newEdits: fresh.length, brought, replaced: replacedIn(fresh) };
}

/** The students whose work one copy has replaced, unknown to the other. */
function replacedOnlyIn(book: Book, other: Book): Set<string> {
  const shared = new Set(other.edits.map(({ id }) => id));
  return new Set(replacedIn(book.edits.filter(({ id }) => !shared.has(id))).map(({ key }) => key));
}

function matchUp(ours: Entry[], theirs: Entry[]): Map<Entry, Entry> {
  const byKey = new Map(ours.map((entry) => [entry.key, entry]));
  const known = new Map<Entry, Entry>();
  for (const entry of theirs) {
    const here = byKey.get(entry.key);
    if (here && (here.code === entry.code || follows(here, entry) || follows(entry, here)))
      known.set(entry, here);
  }
  const taken = new Set(known.values());
  // Where the work lay on another machine says nothing of whose it is.
  const rest = theirs
    .filter((entry) => !known.has(entry))
    .map((entry) => ({ ...entry, location: '?', path: '?', entry }));
  const others = recognise(
    rest,
    ours.filter((entry) => !taken.has(entry)),
    () => true,
  );
  for (const [{ entry }, here] of others) known.set(entry, here);
  return known;
}

function follows(later: Entry, earlier: Entry): boolean {
  return later.earlier.some(({ code }) => code === earlier.code);
}

function isLater(theirs: Entry, ours: Entry): boolean {
  const [sequence, kept] = [theirs.account?.sequence, ours.account?.sequence];
  if (sequence && kept && sequence !== kept) return sequence > kept;
  return theirs.code !== ours.code && follows(theirs, ours) && !follows(ours, theirs);
}
