// The commands that work on a gradebook that `grade` has made.
import type { Command } from 'commander';
import { type Book, GradebookError } from '../../course/gradebook/book';
import { History } from '../../course/gradebook/history';
import { studentCalled } from '../../course/gradebook/identity';
import { merge } from '../../course/gradebook/merge';
import { type Problem, presentMarks } from '../../course/gradebook/results';
import { describeEdit } from '../../course/gradebook/views';
import { listPaths } from '../../runner/files/paths';
import { OutFolder } from '../outFolder';
import { counted, say } from '../terminal';
import { expandWildcards } from '../wildcards';
import { changeGradebook, userName, withUndo } from './changeGradebook';
import { updateSimilar } from './updateSimilar';
import { explaining } from './explaining';
import { type Gradebook, readGradebook } from './gradebook';

const DIR = "the gradebook, which was grade's --out";

export function addGradebookCommands(program: Command): void {
  program
    .command('merge')
    .description("bring in the marks from other markers' copies of a gradebook")
    .argument('<dir>', DIR)
    .argument('<copy...>', 'the copies, which are only read')
    .action(explaining(mergeCopies));
  program
    .command('history')
    .description('list every change to a mark, and all work that was replaced')
    .argument('<dir>', DIR)
    .action(explaining(showHistory));
  program
    .command('undo')
    .description('undo a change to the marks, or put back work that was replaced')
    .argument('<dir>', DIR)
    .argument('[change]', 'as history names it (default: the latest)')
    .action(explaining(undo));
  program
    .command('remove')
    .description('take students who were graded by mistake out of a gradebook')
    .argument('<dir>', DIR)
    .argument('<name...>', 'as in the first column of grades.csv')
    .action(explaining(remove));
}

export async function mergeCopies(dir: string, typed: string[]): Promise<void> {
  const out = new OutFolder(dir);
  const copies = typed
    .flatMap(expandWildcards)
    .map((path) => ({ path, copy: readGradebook(path) }));
  const told: string[] = [];
  const after = await changeGradebook(out, ({ book: first, store }) =>
    copies.reduce((ours, { path, copy }) => {
      try {
        const { book, newEdits, brought, replaced } = merge(ours, copy.book);
        for (const entry of [...brought, ...replaced]) store.bring(entry, copy.store);
        const names = listPaths(brought.map(({ submission }) => submission));
        told.push(
          `${path}: ${counted(newEdits, 'new change')}${brought.length > 0 ? `, and the work of ${names}` : ''}.`,
        );
        return book;
      } catch (error) {
        if (!(error instanceof GradebookError)) throw error;
        throw new GradebookError(`Cannot merge ${path}. ${error.message} Nothing was changed.`);
      }
    }, first),
  );
  updateSimilar(out);
  told.forEach(say);
  const outdated = problemsIn(after, 'outdated');
  if (outdated.length > 0) say(`Given to earlier code, for you to look at: ${outdated.length}.`);
  outdated.forEach(say);
  const clashes = problemsIn(after, 'clash');
  if (clashes.length === 0) return say('No marks clash.');
  say(
    `Marks that clash: ${clashes.length}. None counts until you choose, with classroom-arcade mark.`,
  );
  clashes.forEach(say);
}

function problemsIn({ book, history }: Gradebook, kind: Problem['kind']): string[] {
  return book.students.flatMap((entry) =>
    presentMarks(book, history, entry).flatMap(({ problem }) =>
      problem?.kind === kind ? `  ${entry.submission}: ${problem.why}` : [],
    ),
  );
}

function showHistory(dir: string): void {
  const { book } = readGradebook(dir);
  if (book.edits.length === 0) say('No one has given a mark yet.');
  tellEdits(book, book.edits);
}

function tellEdits(book: Book, edits: Book['edits']): void {
  const history = new History(book.edits);
  const names = new Map(book.students.map(({ key, submission }) => [key, submission]));
  for (const edit of edits) {
    const { id, time, by, undoes } = edit;
    say(`${id}  ${time}  ${by}${undoes ? `, undoing ${undoes}` : ''}`);
    for (const { student, text } of describeEdit(edit, history)) {
      const line = `${names.get(student) ?? student}  ${text}`;
      say(`  ${line.replaceAll('\n', ' ')}`);
    }
  }
}

export async function undo(dir: string, typed?: string): Promise<void> {
  const out = new OutFolder(dir);
  const { book } = await changeGradebook(out, (before) => {
    const id = typed ?? before.history.undoable()[0]?.id;
    if (id === undefined) throw new GradebookError('There is nothing to undo.');
    return withUndo(before, userName(), id);
  });
  if (book.edits.at(-1)?.replacements) updateSimilar(out);
  tellEdits(book, book.edits.slice(-1));
}

export async function remove(dir: string, names: string[]): Promise<void> {
  const out = new OutFolder(dir);
  const { book } = await changeGradebook(out, ({ book, history }) => {
    const leaving = names.map((name) => studentCalled(name, book.students));
    const marked = leaving.find(({ key }) => history.isMarked(key));
    if (marked)
      throw new GradebookError(
        `${marked.submission} has a person's marks, so no one was removed. If those are a mistake too, undo them first.`,
      );
    return { ...book, students: book.students.filter((entry) => !leaving.includes(entry)) };
  });
  updateSimilar(out);
  say(`The gradebook now has ${counted(book.students.length, 'student')}.`);
}
