// Battleships with model-labelled rows.
import { readFileSync } from 'node:fs';
import { gradeWith } from '../../../src/checks/grader';
import { readSketch } from '../../../src/cli/readSketch';
import { battleshipRubric } from '../../../src/rubrics';

const FOLDER = 'test/fixtures/battleships';
const labels = JSON.parse(readFileSync(`${FOLDER}/labels.json`, 'utf8'));

export const BATTLESHIPS = Object.keys(labels);

export const gradeBattleship = async (path: string) =>
  gradeWith(battleshipRubric(), await readSketch(path));

/** The rows that break their labels. A row that is left to a person breaks any but `either`. */
export async function misjudgedRows(name: string) {
  const { rows } = await gradeBattleship(`${FOLDER}/${name}`);
  const allowed = { full: ['full'], less: ['half', 'zero'] };
  return rows.filter(
    ({ number, status }) => allowed[labels[name].rows[number]]?.includes(status) === false,
  );
}
