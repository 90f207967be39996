import type { Request } from '../sandbox/protocol';
import { clearCharges, host } from './host';
import { meterBuiltIns } from './meter';
import { takeCalls } from './pen';

/** What each language's runtime does for the host. */
export interface Player {
  /** Comes before the sketch's code is run. */
  begin(seed: number): void;
  setup(): void;
  frame(): void;
  keyDown(key: string): void;
  keyUp(key: string): void;
  click(x: number, y: number): void;
}

const { parse } = JSON;

function carryOut(player: Player, request: Request): void {
  if (request.type === 'begin') player.begin(request.seed);
  else if (request.type === 'setup') player.setup();
  else if (request.type === 'click') player.click(request.x, request.y);
  else player[request.type](request.key);
}

/** `explain` gives what to report for something that the sketch threw. */
export function serve(player: Player, explain: (thrown: unknown) => unknown): void {
  meterBuiltIns();
  host.guest = (request) => {
    clearCharges();
    try {
      if (request === undefined) player.frame();
      else carryOut(player, parse(request) as Request);
    } catch (thrown) {
      throw explain(thrown);
    }
    return takeCalls();
  };
}
