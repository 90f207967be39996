import fc from 'fast-check';
import * as v from 'valibot';
import { ALL_SQUARES, nameOf } from '../../../src/games/battleship/fleet/board';
import { battleship } from '../../../src/games/battleship/rules';
import { click, command, keyDown } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { anySeed, check } from '../../support/properties';

const KEYS = ['ArrowLeft', 'ArrowRight', 'ArrowUp', 'ArrowDown', 'Enter', ' ', 'r', 'A', 's', 'N'];

test('the default is the assignment, and a replay may name either mode and no other', () => {
  expect(battleship).toMatchObject({ name: 'battleship', defaults: { mode: 'assignment' } });
  const allows = (mode) => v.is(battleship.settingsSchema, { mode });
  expect(['assignment', 'fleet', 'salvo', undefined].map(allows)).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test("the game's keys are its own, and the rest are left to the browser and the demo", () => {
  expect(KEYS.filter(battleship.usesKey)).toEqual(KEYS);
  expect(['Tab', 'Escape', 'w', ',', '.', '/', '[', ']'].filter(battleship.usesKey)).toEqual([]);
});

test.each(['assignment', 'fleet'])('%s: any input can be rewound and played again', (mode) => {
  const pixel = fc.integer({ min: -50, max: 650 });
  const square = fc.constantFrom(...ALL_SQUARES.map(nameOf));
  const anyInput = fc.oneof(
    fc.constantFrom(...KEYS).map(keyDown),
    fc.tuple(pixel, pixel).map(([x, y]) => click(x, y)),
    fc.tuple(fc.constantFrom('place', 'fire', 'computerFire'), square).map((c) => command(...c)),
    fc.nat(6).map((question) => command('question', question)),
  );
  const inputs = fc.array(anyInput, { minLength: 150, maxLength: 200 });
  const property = fc.property(anySeed, inputs, (seed, list) => {
    const log = list.map((input, frame) => ({ frame, input }));
    const [straight, rewound] = [0, 1].map(() => new Match(battleship, seed, { mode }, log, 200));
    straight.seek(200);
    for (const frame of [200, 130, 10, 200]) rewound.seek(frame);
    expect(rewound.game).toEqual(straight.game);
  });
  check(property, 10);
});
