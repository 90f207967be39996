// The page's own Centipede stage, with handles for the benchmark.
import { centipedeTab } from '../../../src/page/games/centipede/tab';
import { liveRegion } from '../../../src/page/ui/notices';
import { Stage } from '../../../src/page/stage/stage';
import { CentipedeComputer } from '../../../src/games/centipede/computer';
import { command } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { keepCrowded } from './crowd';

const stage = new Stage(centipedeTab, 1);
const { session } = stage;
document.querySelector('main').append(liveRegion, stage.element);
stage.open();

/** Draws this many frames. The field is filled again between them, outside the frame's script. */
window.playCrowded = (frames: number) =>
  new Promise((done) => {
    session.send(command('start'));
    stage.afterDraw.add(function refill() {
      setTimeout(() => keepCrowded(session.game));
      if (--frames === 0) done(stage.afterDraw.delete(refill));
    });
  });

const computer = new CentipedeComputer();

/** Lets the computer play, drawing about once a second of play, and then drops the record. */
window.playMinutes = (minutes: number) => {
  session.sources.add(computer);
  session.speed = 4;
  while (session.match.frame < minutes * 3600) window.playFrames(1, '', 240);
  const { rules, seed, settings, game } = session.match;
  session.match = Object.assign(new Match(rules, seed, settings), { game });
};
