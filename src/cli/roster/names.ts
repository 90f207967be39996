// What a folder's name suggests that it is: a piece of work, a class, or else a person's.
import { stem, wordsOf } from '../../runner/files/paths';

const WORK_WORDS = new Set(
  `pong p pa hw project proj assignment sketch game my code src source js lib data assets final new
  v version copy of old older backup backups bak orig screenshot screenshots images docs`.split(
    /\s+/,
  ),
);
const CLASS_WORD = /\b(class|section|submissions|students)\b/;

/** `Pong_v2` and `P3 copy.zip` do, and `pong-alice` and `1234` do not. */
export function namesTheWork(name: string): boolean {
  return wordsOf(stem(name))
    .split(' ')
    .every((word) => WORK_WORDS.has(word));
}

export function namesAClass(name: string): boolean {
  return CLASS_WORD.test(wordsOf(name));
}

/** The very names that the handout and p5 give. */
export function namesTheAnswer(name: string): boolean {
  return /^(pong|p3|sketch)$/i.test(stem(name));
}
