import { cannotTell } from '../../../checks';
import type { Game } from '../playing/game';
import { PATIENCE, REST } from '../playing/start';
import { crashIn, type Pong } from '../pong';
import { distance } from '../seeing/court';
import { casesOf, eitherCase, keyText } from '../words';

export function judgeStart(pong: Pong): void {
  const { keys } = pong.rules;
  const idle = pong.idle();
  if (idle.crash) throw idle.crash;
  if (!idle.cast.ball && !idle.cast.left) pong.served();
  const rests = `The ball rests until ${eitherCase(keys.start)}.`;
  pong.check(rests, idle.isFlying && 'It set off with no key pressed.', () =>
    idle.evidence(idle.now.ball),
  );
  if (idle.isFlying) return;

  const tries = casesOf(keys.start).map((key) => {
    const game = after(idle, key, PATIENCE + 1);
    // The wait may have been cut short, and a key is blamed only after the whole of it.
    const rest = idle.seconds(REST) - idle.now.frame;
    const isSettled = game.isFlying || game.crash || rest <= 0;
    return { key, game: isSettled ? game : after(idle.fork().play(rest), key, PATIENCE + 1) };
  });
  for (const { key, game } of tries) {
    const name = tries.some((other) => other.game.isFlying) ? keyText(key) : eitherCase(keys.start);
    if (!game.cast.ball && !game.crash) {
      const control = idle.fork().play(game.now.frame - idle.now.frame);
      if (game.picture.without(control.picture).length > 0)
        cannotTell(
          `The picture changed after ${name}, but no ball was seen to fly.`,
          game.evidence(),
        );
    }
    if (!game.isFlying) pong.insistOnRest(idle, key);
    const wrong = crashIn(game) ?? (!game.isFlying && `The ball did not start after ${name}.`);
    pong.check(`Pressing ${eitherCase(keys.start)} starts the ball.`, wrong, () =>
      game.evidence(game.now.ball),
    );
  }

  if (!pong.rally().isFlying) return;
  const others = [keys.leftUp, keys.continue, 'x'].filter((key) => key !== keys.start);
  const wait = pong.rally().now.frame / idle.seconds(1);
  pong.note(
    others.some((key) => after(idle, key, wait).isFlying),
    'Another key starts the ball too.',
  );
  pong.note(
    disturbs(pong.rally(), keys.start),
    `Pressing ${keyText(keys.start)} during a rally disturbs the ball.`,
    false,
  );
}

function after(idle: Game, key: string, seconds: number): Game {
  const game = idle.fork().tap(key);
  game.launches(game.seconds(seconds));
  return game;
}

/** Whether the ball goes elsewhere when this key is pressed during a rally. */
export function disturbs(rally: Game, key: string): boolean {
  const [pressed, control] = [
    rally.fork().tap(key).play(2).now.ball,
    rally.fork().play(4).now.ball,
  ];
  return !pressed || !control
    ? pressed !== control
    : distance(pressed, control) > pressed.width / 4;
}
