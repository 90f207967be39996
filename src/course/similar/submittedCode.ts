import type { SourceFile } from '../../runner/source/sketchSource';
import type { Account } from '../roster/account';

/** One student's code. */
export interface SubmittedCode {
  name: string;
  files: SourceFile[];
  account?: Account;
}

/** What is shared by so many is the handout's, or was given in a lecture. Three may be a ring. */
export function isMostOfClass(count: number, classSize: number): boolean {
  return count >= 4 && count > classSize / 2;
}
