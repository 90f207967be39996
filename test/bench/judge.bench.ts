// Grades every labelled Pong: how many rows come out right, and how long one sketch takes.
import { gradeSketch } from '../../src/gradePong';
import { BATCHES } from '../fixtures/pongs/batches';
import { misjudgedRows, sourceOf, STYLE_ROW, SUBMISSIONS } from '../rubrics/pong/corpus';
import { median, percentile, report } from './measure';

async function main() {
  const seconds: number[] = [];
  const count = { rows: 0, misjudged: 0, markedDown: 0, faults: 0, faultsLeftOpen: 0 };

  for (const variant of [SUBMISSIONS, ...BATCHES].flat()) {
    const { base, about, less = [], either = [] } = variant;
    const source = await sourceOf(variant);
    const before = process.cpuUsage();
    const grade = await gradeSketch(source);
    const { user, system } = process.cpuUsage(before);
    seconds.push((user + system) / 1e6);

    const misjudged = misjudgedRows(grade, variant);
    for (const { number, status } of misjudged) {
      console.log(`  Row ${number} is ${status}, against its label: ${base}, ${about}`);
    }
    count.rows += STYLE_ROW - 1 - either.length;
    count.misjudged += misjudged.length;
    count.markedDown += Number(less.length === 0 && misjudged.length > 0);
    count.faults += less.length;
    count.faultsLeftOpen += less.filter(
      (row) => grade.rows[row - 1].status === 'notReached',
    ).length;
  }

  const rowsRight = 100 * (1 - count.misjudged / count.rows);
  report(`Rows right, of ${count.rows} in ${seconds.length} Pongs`, rowsRight, '%', {
    atLeast: 98,
  });
  report('Correct Pongs marked down', count.markedDown, 'Pongs');
  report(`Faulty rows left to a person, of ${count.faults}`, count.faultsLeftOpen, 'rows');
  report('CPU for one sketch, median', median(seconds), 's', { atMost: 2.3 });
  report('CPU for one sketch, 99th percentile', percentile(seconds, 0.99), 's');
  if (count.misjudged > 0) process.exitCode = 1;
}

void main();
