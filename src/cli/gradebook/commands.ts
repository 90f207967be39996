// The commands that work on a gradebook that `grade` has made.
import type { Command } from 'commander';
import { type Book, GradebookError } from '../../course/gradebook/book';
import { History } from '../../course/gradebook/history';
import { studentCalled } from '../../course/gradebook/identity';
import { merge } from '../../course/gradebook/merge';
import { problemWith } from '../../course/gradebook/results';
import { describeChange } from '../../course/gradebook/views';
import { listPaths } from '../../runner/files/paths';
import { OutFolder } from '../outFolder';
import { counted, say } from '../terminal';
import { expandWildcards } from '../wildcards';
import { changeGradebook, userName, withEdit } from './changeGradebook';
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
    .description('list every change to a mark')
    .argument('<dir>', DIR)
    .action(explaining(showHistory));
  program
    .command('undo')
    .description('undo a change to the marks')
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
        const { book, newEdits, brought } = merge(ours, copy.book);
        for (const entry of brought) store.bring(entry, copy.store);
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
  const clashes = clashesIn(after);
  if (clashes.length === 0) return say('No marks clash.');
  say(
    `Marks that clash: ${clashes.length}. None counts until you choose, with classroom-arcade mark.`,
  );
  clashes.forEach(say);
}

function clashesIn({ book, history }: Gradebook): string[] {
  return book.students.flatMap((entry) =>
    history.standingFor(entry.key).flatMap((standing) => {
      const problem = problemWith(standing, book, entry);
      return problem?.kind === 'clash' ? `  ${entry.submission}: ${problem.why}` : [];
    }),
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
  for (const { id, time, by, undoes, changes } of edits) {
    say(`${id}  ${time}  ${by}${undoes ? `, undoing ${undoes}` : ''}`);
    for (const change of changes) {
      const line = `${names.get(change.student) ?? change.student}  ${describeChange(change, history)}`;
      say(`  ${line.replaceAll('\n', ' ')}`);
    }
  }
}

export async function undo(dir: string, typed?: string): Promise<void> {
  const { book } = await changeGradebook(new OutFolder(dir), ({ book, history }) => {
    const id = typed ?? history.undoable()[0]?.id;
    if (id === undefined) throw new GradebookError('There is nothing to undo.');
    return withEdit(book, userName(), history.undo(id), id);
  });
  tellEdits(book, book.edits.slice(-1));
}

export async function remove(dir: string, names: string[]): Promise<void> {
  const out = new OutFolder(dir);
  const { book } = await changeGradebook(out, ({ book, history }) => {
    const leaving = names.map((name) => studentCalled(name, book.students));
    const marked = leaving.find(({ key }) => history.isMarked(key));
    if (marked)
      throw new GradebookError(`${marked.submission} has a person's marks. Clear them first.`);
    return { ...book, students: book.students.filter((entry) => !leaving.includes(entry)) };
  });
  updateSimilar(out);
  say(`The gradebook now has ${counted(book.students.length, 'student')}.`);
}
