import type p5 from 'p5';
import type { Game } from '../../games/core/game';
import { click, keyDown, keyUp } from '../../games/core/input';
import type { Session } from '../../games/core/session';

/**
 * What the page gives a model answer in place of a game of its own. Its fields are those of the
 * session's game, however that is rewound or swapped. Its `step()` keeps to the steady clock, and
 * its input goes into the match's log, from where the real game gets it.
 */
export function standInFor<G extends Game>(p: p5, session: Session<G>, changes?: Partial<G>): G {
  const calls = {
    step: () => session.advance(p.deltaTime),
    keyPressed: (key: string) => session.send(keyDown(key)),
    keyReleased: (key: string) => session.send(keyUp(key)),
    mouseClicked: (x: number, y: number) => session.send(click(x, y)),
  };
  return new Proxy({} as G, {
    get: (_, name) =>
      Reflect.get(calls, name) ??
      (changes && Reflect.get(changes, name)) ??
      Reflect.get(session.game, name),
  });
}
