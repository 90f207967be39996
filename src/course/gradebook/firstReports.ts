// Reads a grade and a sketch back from the reports that version 1 wrote.
import { unescape } from 'es-toolkit';
import * as v from 'valibot';
import type { Finding, Grade, RowResult, RubricOutline } from '../../checks/grade';
import { FAULT_TITLES, type FaultKind } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { notGraded } from '../reports/result';

const ROWS = {
  Walls: 10,
  'Paddle bounce': 10,
  Trail: 15,
  'Paddle keys': 15,
  'Game Over': 10,
  Lives: 10,
  Start: 5,
  Reset: 5,
  Continue: 10,
  Style: 10,
};

/** The only rubric that version 1 had. Its marks go by these rows' numbers. */
export const RUBRIC: RubricOutline = {
  name: 'Pong',
  rows: Object.entries(ROWS).map(([name, maxPoints], index) => ({
    ...{ number: index + 1, name, maxPoints, asks: name },
    kind: name === 'Style' ? 'style' : 'played',
  })),
  settings: {
    goodFaith: { points: 50, rows: ['Walls', 'Trail', 'Paddle keys', 'Start'] },
    ...{ header: true, pledge: true, handIn: 'P3.zip' },
  },
};

const Results = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    output: v.string(),
    tests: v.pipe(
      v.array(v.object({ score: v.number(), output: v.string() })),
      v.length(RUBRIC.rows.length),
    ),
  }),
);

export function gradeIn(json: string): Grade {
  const results = v.safeParse(Results, json);
  if (!results.success) {
    const message = 'Only the marks of this submission were kept. Grade it again.';
    return notGraded(RUBRIC, { kind: 'unsupported', message });
  }
  const { output, tests } = results.output;
  const rows = tests.map(({ score, output }, index): RowResult => {
    const { number, name, maxPoints } = RUBRIC.rows[index];
    const overruled = /^A person gave this mark\. The grader (?:\w+ (\d+(?:\.\d+)?))?/.exec(output);
    const isOpen = overruled ? overruled[1] === undefined : output.startsWith('Not judged.');
    const isHalved = output.startsWith('Halved');
    const points = overruled ? Number(overruled[1] ?? 0) : score * (isHalved ? 2 : 1);
    const scored = points === maxPoints ? 'full' : points === 0 ? 'zero' : 'half';
    const findings = [...output.matchAll(/^Expected: (.*)\nSeen: (.*)/gm)].map(
      ([, expected, seen]): Finding => ({ expected, seen }),
    );
    const notes = notesIn(output, isHalved);
    return {
      number,
      name,
      maxPoints,
      points,
      status: isOpen ? 'notReached' : scored,
      findings,
      notes,
    };
  });
  return { rows, style: [], notes: notesIn(output, false), fault: faultIn(output) };
}

function notesIn(output: string, breaksHandout: boolean): Grade['notes'] {
  return [...output.matchAll(/^Note: (.*)/gm)].map(([, text]) => ({ text, breaksHandout }));
}

function faultIn(output: string): Grade['fault'] {
  const [told] = output.split(/^(?:There is no grade yet|The total |Good Faith Attempt:)/m);
  if (told.trim() === '') return undefined;
  const kinds = Object.keys(FAULT_TITLES) as FaultKind[];
  const kind = kinds.find((each) => told.startsWith(`${FAULT_TITLES[each]}. `)) ?? 'runaway';
  return { kind, message: told.replace(`${FAULT_TITLES[kind]}. `, '').trim() };
}

export function sketchIn(report: string): SketchSource | undefined {
  const listings = [...report.matchAll(/<h3>([^<]*)<\/h3><ol class="source">(.*?)<\/ol>/gs)];
  const files = listings.map(([, name, listing]) => ({
    name: unescape(name),
    text: [...listing.matchAll(/<li[^>]*>([^<]*)/g)]
      .map(([, line]) => `${unescape(line)}\n`)
      .join(''),
  }));
  if (files.length === 0) return undefined;
  const language = /\.pde$/i.test(files[0].name) ? 'processing' : 'p5';
  return { name: files[0].name.replace(/\.\w+$/, ''), language, files };
}
