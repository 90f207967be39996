// Makes Pongs that the judge has never met: a labelled one, disguised at random and perhaps broken.
import type { Grade } from '../../../src/checks/grade';
import { Random } from '../../../src/games/core/random';
import type { SketchSource } from '../../../src/runner/source/sketchSource';
import { seedNumber } from '../../../src/checks/recording';
import { sourceOf, STYLE_ROW } from './corpus';
import { DISGUISES } from './disguises';
import { FAULTS, type Fault } from './faults';

export interface Disguised {
  about: string;
  fault?: Fault;
  source(): Promise<SketchSource>;
}

/** An odd number has a fault. Each fault comes in turn, and the rest is by chance. */
export function disguised(number: number): Disguised {
  const random = new Random(seedNumber(number));
  const isHeads = () => random.below(2) === 0;
  const pick = <T>(all: T[]) => all[random.below(all.length)];
  const chosen = DISGUISES.filter(isHeads).map((group) => pick(Object.entries(group)));
  const fault = number % 2 === 1 ? FAULTS[((number - 1) / 2) % FAULTS.length] : undefined;
  const isP5 = isHeads();
  const about = [
    fault?.about ?? 'no fault',
    isP5 ? 'in p5' : 'in Processing',
    ...chosen.map(([name]) => name),
  ].join(', ');
  const edits = [...chosen.flatMap(([, edits]) => edits), ...(fault ? [fault.edit] : [])];
  const source = async () => {
    const original = await sourceOf({ base: 's09', about, edits });
    return isP5 ? inP5(original) : original;
  };
  return { about, fault, source };
}

/** Translates just the part of Processing that s09 and its disguises use. */
function inP5({ name, files: [file] }: SketchSource): SketchSource {
  const TYPE = String.raw`\b(?:int|float|boolean|String|PGraphics)(?:\[\])? `;
  const text = file.text
    .replace(
      /^(?:void|boolean) (\w+\(.*?\))/gm,
      (_, head) => `function ${head.replace(new RegExp(TYPE, 'g'), '')}`,
    )
    .replace(
      new RegExp(`^${TYPE}([\\w, ]+);`, 'gm'),
      (_, names) => `let ${names.replace(/\w+/g, '$& = 0')};`,
    )
    .replace(new RegExp(`(?:final )?${TYPE}`, 'g'), 'let ')
    .replace(/new float\[(\w+)\]/g, 'Array($1).fill(0)')
    .replace(/\w+\.(begin|end)Draw\(\);/g, '')
    .replace('size(800', 'createCanvas(800');
  return { name, language: 'p5', files: [{ name: 'sketch.js', text }] };
}

/** What is wrong with a grade: a disguise must cost nothing, and a fault just its own row. */
export function mistakesIn({ rows }: Grade, fault?: Fault): string[] {
  return rows.flatMap(({ number, status, findings }) => {
    const seen = findings.map((finding) => finding.seen).join(' ');
    const isRight =
      number === fault?.row
        ? status !== 'notReached' && fault.says.test(seen)
        : status === 'full' || (status === 'notReached' && fault?.hides.includes(number));
    return isRight || number === STYLE_ROW ? [] : `Row ${number} is ${status}. ${seen}`;
  });
}
