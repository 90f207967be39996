import type { Reach, ReachProblem, Value } from '../drawing/playable';
import type { Request } from '../sandbox/protocol';
import { clock } from './clock';
import { draws } from './draws';
import { ask, host } from './host';
import { meterBuiltIns, watchLoops } from './meter';
import { type MouseAction, moveMouse } from './mouse';
import { takeCalls, trace } from './pen';

/** What each language's runtime does for the host. */
export interface Player {
  /** Comes before the sketch's code is run. */
  begin(seed: number): void;
  setup(): void;
  frame(): void;
  keyDown(key: string): void;
  keyUp(key: string): void;
  mouse(action: MouseAction): void;
  reach(request: Reach): { value: Value } | ReachProblem;
  /** A `Whole`, in JSON. */
  variables(): string;
}

const { parse } = JSON;

function carryOut(player: Player, request: Request): void {
  switch (request.type) {
    case 'begin':
      return player.begin(request.seed);
    case 'setup':
      return player.setup();
    case 'flush':
      return;
    case 'keyDown':
    case 'keyUp':
      return player[request.type](request.key);
    case 'call':
    case 'get':
    case 'set':
      return ask('answer', player.reach(request));
    case 'variables':
      return host.variables(player.variables());
    case 'state':
      // A sketch that has looked at the clock in this frame may be waiting for it.
      if (clock.looks === 0) host.variables(draws.count + player.variables());
      return;
    case 'trace':
      return trace(request.isOn);
    default:
      return moveMouse(request, player.mouse);
  }
}

/** `explain` gives what to report for something that the sketch threw. */
export function serve(player: Player, explain: (thrown: unknown) => unknown): void {
  meterBuiltIns();
  watchLoops();
  host.guest = (request) => {
    try {
      if (request === undefined) player.frame();
      else carryOut(player, parse(request) as Request);
    } catch (thrown) {
      throw explain(thrown);
    }
    return takeCalls();
  };
}
