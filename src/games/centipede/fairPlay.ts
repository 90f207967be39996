import type { Input } from '../core/input';
import type { InputSource, Session } from '../core/session';
import { CentipedeComputer } from './computer';
import type { CentipedeGame } from './game';

/** Watches every new frame of a session, to tell whether a score was fairly made. */
export class FairPlay implements InputSource<CentipedeGame> {
  /** The latest help that was given, and when. */
  private help?: { reason: string; game: CentipedeGame; frame: number };

  constructor(private readonly session: Session<CentipedeGame>) {}

  /** It gives no input. Being a source is how it gets to look before each frame. */
  inputs(game: CentipedeGame): Input[] {
    const reason = game.canStart ? undefined : this.helpNow();
    if (reason) this.help = { reason, game, frame: game.frame };
    return [];
  }

  /** Why the latest game's score cannot be a high score, if it cannot. */
  get objection(): string | undefined {
    const { game, liveSince } = this.session;
    if (liveSince > game.startFrame) return 'rewound or replayed';
    if (this.help?.game === game && this.help.frame > game.startFrame) return this.help.reason;
    return game.scattered ? 'M was used' : undefined;
  }

  private helpNow(): string | undefined {
    const { sources, speed, paused } = this.session;
    for (const source of sources) {
      if (source instanceof CentipedeComputer) return 'the computer played';
    }
    // A frame that is played while paused is one that someone stepped to.
    return speed < 1 || paused ? 'slowed down' : undefined;
  }
}
