import { Random } from '../../src/games/core/random';
import { busyMatch } from '../support/busyMatch';
import { ALL_MODES } from '../support/games';
import { millisecondsOf, report } from './measure';

const THIRTY_MINUTES = 108_000;
const JUMPS = 200;

for (const [name, rules, settings] of ALL_MODES) {
  const match = busyMatch(rules, settings, THIRTY_MINUTES);
  const random = new Random(1);
  const jumps = Array.from({ length: JUMPS }, () =>
    millisecondsOf(() => match.seek(random.below(THIRTY_MINUTES))),
  );
  report(`Slowest jump in 30 minutes: ${name}`, Math.max(...jumps), 'ms', { atMost: 100 });
}
