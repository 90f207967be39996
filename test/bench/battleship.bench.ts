import { mean, range } from 'es-toolkit';
import { densityMap } from '../../src/games/battleship/fleet/density';
import { randomFleet } from '../../src/games/battleship/fleet/ships';
import { STRATEGIES } from '../../src/games/battleship/fleet/strategies';
import { Waters } from '../../src/games/battleship/fleet/waters';
import { Random } from '../../src/games/core/random';
import { shotsToSink } from '../games/battleship/play';
import { median, percentile, report } from './measure';

const FLEETS = 2000;
// Seeds that are next to each other begin with nearly the same number.
const seeder = new Random(1);
const seeds = range(FLEETS).map(() => seeder.below(2 ** 24));

/** Unlike the clock, this does not count the time that other programs took. */
function processorMs(work) {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}

for (const [name, strategy] of Object.entries(STRATEGIES)) {
  const times = [];
  const timed = (chart, random) => {
    let square;
    times.push(processorMs(() => (square = strategy(chart, random))));
    return square;
  };
  const shots = seeds.map((seed) => shotsToSink(timed, seed).length);
  const average = mean(shots);
  const error = Math.sqrt(mean(shots.map((count) => (count - average) ** 2)) / FLEETS);

  const isDensity = name === 'density';
  const label = `${name}: mean shots over ${FLEETS} fleets (± ${error.toFixed(1)})`;
  report(label, average, 'shots', isDensity ? { atMost: 45 } : {});
  if (!isDensity) continue;
  report('density: picking a shot, median', median(times), 'ms', { atMost: 5 });
  report('density: picking a shot, 99.9th percentile', percentile(times, 0.999), 'ms', {
    atMost: 5,
  });
}

// No opponent leaves this many hits unsunk, but a person can.
const worstCharts = seeds.slice(0, 200).map((seed) => {
  const waters = new Waters(randomFleet(new Random(seed)));
  for (const { berth } of waters.ships) berth.slice(1).forEach((square) => waters.fireAt(square));
  return waters.chart;
});
const mapTimes = worstCharts.map((chart) => processorMs(() => densityMap(chart)));
report('heat map with 12 hits and nothing sunk, median', median(mapTimes), 'ms');
