import { gradeWith } from '../../src/checks/grader';
import { rubric } from '../../src/checks';
import { Subject } from '../../src/checks/subject';

export const sourceOf = (text: string, name = 'Test.pde') => ({
  name: 'Test',
  language: name.endsWith('.pde') ? ('processing' as const) : ('p5' as const),
  files: [{ name, text }],
});

/** A 200 by 200 Processing sketch on black, with this in its `draw()`. */
export const drawing = (draw: string, rest = '') =>
  `void setup() { size(200, 200); noStroke(); }\nvoid draw() { background(0); fill(255); ${draw} }\n${rest}`;

export async function open(text: string, name?: string) {
  return (await Subject.load(sourceOf(text, name))).start(1);
}

/** The result of a rubric's one row. */
export async function marked(text: string, check, options = {}, settings = {}) {
  const made = rubric('Test', ({ row }) => row('It works', 10, options, check), settings);
  return (await gradeWith(made, sourceOf(text))).rows[0];
}
