// What a file's or folder's name suggests that it is: a piece of work, a class, or else a person's.
import type { RubricOutline } from '../../checks/grade';
import { stem, wordsOf } from '../../runner/files/paths';

/** What the roster needs of a rubric: the words that its students will name their work with. */
export type Assignment = Pick<RubricOutline, 'name' | 'settings'>;

const WORK_WORDS = `p pa hw project proj assignment sketch game my code src source js ts lib data
  assets dist build public final new v version copy of old older backup backups bak orig screenshot
  screenshots images docs`.split(/\s+/);
const CLASS_WORD = /\b(class|section|submissions|students)\b/;
const PAPERWORK_WORD =
  /\b(read ?me|index|licen[cs]e|notes?|todo|roster|grades?|grading|gradebook|marks|rubric|handout|instructions|makefile)\b/;
const TABLE_OR_TOOL = /\.(csv|tsv|xlsx?|ods|json|ya?ml|xml|log|sh|bat|ps1|py)$/i;

/** For Pong, `Pong_v2` and `P3 copy.zip` do, and `pong-alice` and `1234` do not. */
export function namesTheWork(name: string, assignment: Assignment): boolean {
  const own = answerNames(assignment).map(wordsOf);
  const words = [...WORK_WORDS, ...own.flatMap((each) => [...each.split(' '), squeezed(each)])];
  return wordsOf(stem(name))
    .split(' ')
    .every((word) => word !== '' && words.includes(word));
}

/** The very names that the handout and p5 give. */
export function namesTheAnswer(name: string, assignment: Assignment): boolean {
  return answerNames(assignment)
    .map(squeezed)
    .includes(squeezed(stem(name)));
}

export function namesAClass(name: string): boolean {
  return CLASS_WORD.test(wordsOf(name));
}

/** What a teacher or a course site leaves beside the students' work. */
export function namesPaperwork(name: string): boolean {
  return TABLE_OR_TOOL.test(name) || PAPERWORK_WORD.test(wordsOf(stem(name)));
}

function answerNames({ name, settings: { handIn } }: Assignment): string[] {
  return ['sketch', name, ...(handIn ? [stem(handIn)] : [])];
}

/** `Word Pong` is `WordPong` or `word_pong` as a file's name. */
function squeezed(name: string): string {
  return name.toLowerCase().replace(/[\s_]/g, '');
}
