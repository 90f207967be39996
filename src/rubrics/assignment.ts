import type { Work } from '../runner/submission/work';
import type { PackedRubric } from './selfCheck';

/** All that the `student-page` command puts into the page that it writes, as JSON. */
export interface Assignment {
  title: string;
  rubric: PackedRubric;
  /** The name of the file that students hand in. */
  handIn?: string;
  instructions?: string;
  starter?: Omit<Work, 'others'> & { others: { path: string; base64: string }[] };
  /** `packed` is a p5 sketch that has lost its names, deflated, in base 64. */
  finishedGame?: { packed: string; howToPlay: string };
}
