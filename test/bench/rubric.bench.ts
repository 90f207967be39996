import { BATTLESHIPS, gradeBattleship, misjudgedRows } from '../rubrics/battleship/labelled';
import { median, report } from './measure';

async function millisecondsOf(work: () => Promise<unknown>) {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function main() {
  const first = await millisecondsOf(() => gradeBattleship('sketch/original/Battleship'));
  report('The model Battleship, first in its process', first / 1000, 's', { atMost: 1.5 });

  const times = [];
  let wrong = 0;
  for (const name of BATTLESHIPS) {
    times.push(await millisecondsOf(async () => (wrong += (await misjudgedRows(name)).length)));
  }
  report(`A Battleship, median of ${times.length}`, median(times) / 1000, 's', { atMost: 1.5 });
  report('The slowest', Math.max(...times) / 1000, 's');
  report('Rows right, on sketches that it has met', 100 - (100 * wrong) / (7 * times.length), '%', {
    atLeast: 98,
  });
}

void main();
