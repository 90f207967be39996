import { range } from 'es-toolkit';
import { gradeSketch } from '../../src/gradePong';
import { disguised, mistakesIn } from '../rubrics/pong/disguiser';
import { FAULTS } from '../rubrics/pong/faults';

// Each fault comes twice, and as many Pongs have none.
test.each(range(4 * FAULTS.length).map(disguised))(
  'only a fault costs a row: $about',
  async (pong) => {
    expect(mistakesIn(await gradeSketch(await pong.source()), pong.fault)).toEqual([]);
  },
);
