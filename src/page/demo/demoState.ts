import type { Input } from '../../games/core/input';
import { Match } from '../../games/core/match';
import type { Session, SessionChange } from '../../games/core/session';
import type { Scene, ScenePlayer } from '../stage/gameTab';

/** A match that has left the screen, and how it was being watched. */
interface Bookmark {
  match: Match;
  frame: number;
  speed: number;
  paused: boolean;
  liveSince: number;
}

/** `own` is the person's match, set aside. `oldPath` is a record that they have played over. */
type State =
  | { showing: 'match'; oldPath?: Bookmark }
  | { showing: 'replay'; own: Bookmark; oldPath?: Bookmark }
  | { showing: 'scene'; own: Bookmark; oldPath?: Bookmark; scene: Scene };

/**
 * What the demo has put on screen, and the ways back. It hears of every change from the session, so
 * it does not matter which control, key or finger made it.
 */
export class DemoState implements ScenePlayer {
  private state: State = { showing: 'match' };

  constructor(
    private readonly session: Session,
    /** The input that undoes whatever the game's lessons have changed in a match. */
    private readonly undoLessons: (match: Match) => Input[] = () => [],
  ) {
    session.watchers.add(this.beforeChange);
  }

  get showing(): State['showing'] {
    return this.state.showing;
  }

  get hasTakenOver(): boolean {
    return this.state.oldPath !== undefined;
  }

  get scene(): Scene | undefined {
    return this.state.showing === 'scene' ? this.state.scene : undefined;
  }

  /** A scene is never saved. Input that is waiting for the next frame is played, so that it is. */
  get matchToSave(): Match {
    const match = this.state.showing === 'scene' ? this.state.own.match : this.session.match;
    const isWaiting = match.log.at(-1)?.frame === match.length;
    return isWaiting ? copyOf(match, match.length + 1) : match;
  }

  playScene(scene: Scene): void {
    const own = this.ownMatch();
    this.session.load(copyOf(scene.match), scene.captions[0].frame);
    this.session.speed = scene.speed;
    this.state = { showing: 'scene', own, scene };
  }

  backToOldPath(): void {
    const { state } = this;
    if (!state.oldPath) return;
    if (state.showing === 'scene') return this.playScene(state.scene);
    this.returnTo(state.oldPath);
    this.state = { ...state, oldPath: undefined };
  }

  backToMatch(): void {
    if (this.state.showing === 'match') return;
    this.returnTo(this.state.own);
    this.state = { showing: 'match' };
  }

  /** Leaves the person's own match running by the usual rules, since no control is left to do so. */
  close(): void {
    const { session } = this;
    this.backToMatch();
    session.watchers.delete(this.beforeChange);
    session.takeOver();
    session.paused = false;
    session.speed = 1;
    for (const input of this.undoLessons(session.match)) session.send(input);
  }

  private readonly beforeChange = (change: SessionChange): void => {
    const { state, session } = this;
    if (state.showing === 'scene' && !state.oldPath) session.speed = state.own.speed;

    if (change === 'begin') this.state = { showing: 'match' };
    else if (change === 'load') this.state = { showing: 'replay', own: this.ownMatch() };
    // The way back from a replay or a scene leads to the original, however often it is left.
    else if (state.showing === 'match' ? !session.match.atEnd : !state.oldPath) {
      this.state = { ...state, oldPath: { ...this.bookmark(), match: copyOf(session.match) } };
    }
  };

  private ownMatch(): Bookmark {
    return this.state.showing === 'match' ? this.bookmark() : this.state.own;
  }

  private bookmark(): Bookmark {
    const { match, frame, speed, paused, liveSince } = this.session;
    return { match, frame, speed, paused, liveSince };
  }

  private returnTo({ match, frame, speed, paused, liveSince }: Bookmark): void {
    const { session } = this;
    match.seek(frame);
    session.load(match);
    session.speed = speed;
    session.paused = paused || (match.atEnd && liveSince === Infinity);
    if (liveSince === Infinity) return;
    session.takeOver();
    session.liveSince = liveSince;
  }
}

function copyOf(match: Match, length = match.length): Match {
  return new Match(match.rules, match.seed, match.settings, [...match.log], length);
}
