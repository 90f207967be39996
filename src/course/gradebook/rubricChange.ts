// A gradebook has one rubric. It may be edited, but swapped for another only while no one has marked.
import { isEqual } from 'es-toolkit';
import type { RubricOutline } from '../../checks/grade';
import { type Book, GradebookError } from './book';
import { History } from './history';

const namesOf = ({ rows }: RubricOutline): string[] => rows.map(({ name }) => name);

/** Whether grades that were given by the book's rubric could differ under this one. */
export function isEdited(book: Book, rubric: RubricOutline, fingerprint: string): boolean {
  return book.fingerprint !== fingerprint || !hasSameRows(book.rubric, rubric);
}

export function hasSameRows(one: RubricOutline, other: RubricOutline): boolean {
  const shapeOf = ({ rows }: RubricOutline): unknown =>
    rows.map(({ name, maxPoints, kind }) => [name, maxPoints, kind]);
  return one.name === other.name && isEqual(shapeOf(one), shapeOf(other));
}

export function withRubric(book: Book, rubric: RubricOutline, fingerprint: string): Book {
  const [before, after] = [namesOf(book.rubric), namesOf(rubric)];
  if (book.rubric.name !== rubric.name) {
    const history = new History(book.edits);
    if (!book.students.some(({ key }) => history.isMarked(key))) {
      return { ...book, rubric, fingerprint, earlierRows: [] };
    }
    throw new GradebookError(
      `This folder has a person's marks by the rubric "${book.rubric.name}", not "${rubric.name}". Give that one as --rubric, or use another --out folder.`,
    );
  }
  const isAsBefore = book.students.length === 0 || isEqual(before, after);
  const earlierRows = isAsBefore ? book.earlierRows : [...book.earlierRows, before];
  return { ...book, rubric, fingerprint, earlierRows };
}

/** Whether a row left the rubric with no new one that could be it under another name. */
export function wasDropped({ earlierRows, rubric }: Book, row: string): boolean {
  const versions = [...earlierRows, namesOf(rubric)];
  const last = versions.findLastIndex((names) => names.includes(row));
  return last >= 0 && (versions[last + 1]?.every((name) => versions[last].includes(name)) ?? false);
}
