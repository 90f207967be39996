import { CentipedeComputer } from '../../../src/games/centipede/computer';
import { centipede } from '../../../src/games/centipede/rules';
import { FairPlay } from '../../../src/games/centipede/fairPlay';
import { command, keyDown } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { framesUntil, run } from './scene';

let session;
let fairPlay;

function start() {
  session.send(command('start'));
  run(session, 10);
}

function lose() {
  const { game } = session;
  game.score.lives = 1;
  game.die();
  framesUntil(session, () => game.phase === 'over');
}

function letComputerPlay(frames: number) {
  const computer = new CentipedeComputer();
  session.sources.add(computer);
  run(session, frames);
  session.sources.delete(computer);
}

beforeEach(() => {
  session = new Session(new Match(centipede, 1));
  fairPlay = new FairPlay(session);
  session.sources.add(fairPlay);
});

const HELP = [
  ['M was used', () => session.send(keyDown('m'))],
  ['rewound or replayed', () => session.seek(session.match.frame - 5)],
  ['the computer played', () => letComputerPlay(1)],
  ['slowed down', () => ((session.speed = 0.5), session.step(), (session.speed = 1))],
  ['slowed down', () => ((session.paused = true), session.step(), (session.paused = false))],
];

test.each(HELP)('objects that %s, until the next game', (objection, help) => {
  start();
  expect(fairPlay.objection).toBeUndefined();
  help();
  run(session, 20);
  lose();
  expect(fairPlay.objection).toBe(objection);
  start();
  expect(fairPlay.objection).toBeUndefined();
});

test('does not mind a rewind, a step or M before Start', () => {
  run(session, 10).seek(5);
  session.send(keyDown('m'));
  session.paused = true;
  session.step();
  session.paused = false;
  start();
  expect(fairPlay.objection).toBeUndefined();
});

test('does not mind a pause, or play that is speeded up', () => {
  start();
  session.paused = true;
  session.advance(100);
  Object.assign(session, { paused: false, speed: 2 });
  session.advance(100);
  expect([session.game.frame, fairPlay.objection]).toEqual([22, undefined]);
});

test('forgets help that was given in another match', () => {
  letComputerPlay(50);
  session.begin(new Match(centipede, 2));
  start();
  expect(fairPlay.objection).toBeUndefined();
});

test('objects to a replay, watched or taken over', () => {
  start();
  const { log, length } = session.match;
  expect(log).toEqual([{ frame: 0, input: command('start') }]);
  session.load(new Match(centipede, 1, centipede.defaults, [...log], length));
  run(session, 5);
  expect(fairPlay.objection).toBe('rewound or replayed');
  session.send(keyDown(' '));
  run(session, 20);
  expect(fairPlay.objection).toBe('rewound or replayed');
});
