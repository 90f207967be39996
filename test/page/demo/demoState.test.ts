import fc from 'fast-check';
import { FRAME_MS } from '../../../src/games/core/clock';
import { keyDown, keyUp, tap } from '../../../src/games/core/input';
import { Match } from '../../../src/games/core/match';
import { Session } from '../../../src/games/core/session';
import { pong } from '../../../src/games/pong/rules';
import { backToHandout, triedSettings, tryValue } from '../../../src/games/pong/settings';
import { readReplay } from '../../../src/games/replay/readReplay';
import { writeReplay } from '../../../src/games/replay/writeReplay';
import { DemoState } from '../../../src/page/demo/demoState';
import { Director } from '../../../src/page/games/pong/director';
import { INTERFERENCE, SCENES } from '../../../src/page/games/pong/scenes';
import { check } from '../../support/properties';
import { PONG_KEYS, randomKeyLog } from '../../support/randomPlay';

const [OWN_SEED, REPLAY_SEED] = [1, 2];
const REPLAY_FRAMES = 200;
const REPLAY_LOG = randomKeyLog(3, REPLAY_FRAMES, PONG_KEYS);
const replay = () => new Match(pong, REPLAY_SEED, { ballSpeed: 9 }, [...REPLAY_LOG], REPLAY_FRAMES);

const scenes = [SCENES[3], SCENES[8], INTERFERENCE].map(({ direct, speed = 1 }) => {
  const director = new Director();
  direct(director);
  return { match: director.match, captions: director.captions, speed };
});

/** The page without its DOM: each method is one control. */
class Room {
  session = new Session(new Match(pong, OWN_SEED));
  demo = new DemoState(this.session, backToHandout);

  wait(frames) {
    for (let frame = 0; frame < frames; frame++) this.session.advance(FRAME_MS);
  }
  send(...inputs) {
    inputs.forEach((input) => this.session.send(input));
  }
  pause() {
    this.session.paused = !this.session.paused;
  }
  step() {
    this.session.paused = true;
    this.session.step();
  }
  jump(frame) {
    this.session.paused = true;
    this.session.seek(frame);
  }
  speed(speed) {
    this.session.speed = speed;
  }
  touch() {
    this.session.takeOver();
  }
  newMatch() {
    this.session.begin(new Match(pong, OWN_SEED));
  }
  openReplay() {
    this.session.load(replay());
  }
  playScene(index) {
    this.demo.playScene(scenes[index]);
  }
  backToMatch() {
    this.demo.backToMatch();
  }
  backToOldPath() {
    this.demo.backToOldPath();
  }
  closeAndOpen() {
    this.demo.close();
    expectJustTheGame(this);
    this.demo = new DemoState(this.session, backToHandout);
  }
}

function expectJustTheGame(room) {
  const { session } = room;
  expect(session).toMatchObject({ paused: false, speed: 1, live: true, firstFrame: 0 });
  expect([session.match.seed, session.watchers.size]).toEqual([OWN_SEED, 0]);
  room.send(...tap('n'), ...tap('t'));
  room.wait(5);
  expect(session.game.settings).toEqual(pong.defaults);
  expect(Math.abs(session.game.ball.x - 400)).toBe(20);
}

const recordOf = ({ seed, log, length }) => JSON.stringify([seed, log, length]);

/** Whatever was pressed, the screen holds what the demo says that it holds. */
function expectTruth({ session, demo }) {
  const original = { replay: replay(), scene: demo.scene?.match }[demo.showing];
  expect(session.match.seed).toBe(original?.seed ?? OWN_SEED);
  expect(demo.matchToSave.seed).toBe(demo.showing === 'replay' ? REPLAY_SEED : OWN_SEED);
  if (original && !demo.hasTakenOver) expect(recordOf(session.match)).toBe(recordOf(original));
  if (demo.scene) expect(session.frame).toBeGreaterThanOrEqual(demo.scene.captions[0].frame);
  // No control in these sequences chooses the scene's own speed.
  if (!demo.scene || demo.hasTakenOver) expect(session.speed).not.toBe(0.25);
}

const control = (name, ...values) => fc.tuple(fc.constant(name), ...values);
const anyControl = fc.oneof(
  control('wait', fc.constantFrom(1, 30, 300)),
  control('send', fc.constantFrom(...[...'tnwc'].flatMap((key) => [keyDown(key), keyUp(key)]))),
  control(
    'send',
    fc.constantFrom(tryValue('lives', 7), tryValue('ballSpeed', 2), tryValue('singleKey', 1)),
  ),
  control('jump', fc.nat(400)),
  control('speed', fc.constantFrom(0.5, 1, 4)),
  control('playScene', fc.nat(scenes.length - 1)),
  ...'pause step touch newMatch openReplay backToMatch backToOldPath closeAndOpen'
    .split(' ')
    .map((name) => control(name)),
);
const anyControls = fc.array(anyControl, { maxLength: 30, size: 'max' });

test('after any controls, the demo tells the truth, and closing it leaves just the game', () => {
  check(
    fc.property(anyControls, (controls) => {
      const room = new Room();
      for (const [name, value] of controls) {
        room[name](value);
        expectTruth(room);
      }
      room.closeAndOpen();
    }),
    200,
  );
});

test('nothing that is done to a replay or a scene touches the match that waits behind it', () => {
  const returns = ['newMatch', 'backToMatch', 'closeAndOpen'];
  check(
    fc.property(anyControls, fc.constantFrom('openReplay', 'playScene'), (controls, opening) => {
      const room = new Room();
      room.send(...tap('t'));
      room.wait(40);
      room.speed(2);
      const before = [recordOf(room.session.match), room.session.game.summary()];
      room[opening](0);
      for (const [name, value] of controls) if (!returns.includes(name)) room[name](value);
      room.backToMatch();
      expect([recordOf(room.session.match), room.session.game.summary()]).toEqual(before);
      expect(room.session).toMatchObject({ speed: 2, paused: false, liveSince: 0 });
    }),
  );
});

test.each([
  ['a replay', (room) => (room.openReplay(), room.wait(50))],
  ['a rewound match', (room) => (room.wait(90), room.jump(50))],
])('a stray key or touch in %s can be taken back', (_, prepare) => {
  for (const slip of [(room) => room.touch(), (room) => room.send(...tap('w'))]) {
    const room = new Room();
    prepare(room);
    const whole = recordOf(room.session.match);
    slip(room);
    room.wait(20);
    expect(room.demo.hasTakenOver).toBe(true);
    room.backToOldPath();
    expect([recordOf(room.session.match), room.session.frame]).toEqual([whole, 50]);
    expect(room.demo.hasTakenOver).toBe(false);
  }
});

test('a value that is tried while paused is saved, and the match does not move', async () => {
  const room = new Room();
  room.wait(10);
  room.pause();
  room.send(tryValue('paddleHeight', 200));
  const { match, endsAsRecorded } = await readReplay(
    new Blob([writeReplay(room.demo.matchToSave)]),
    [pong],
  );
  match.seek(match.length);
  expect([match.game.settings.paddleHeight, endsAsRecorded]).toEqual([200, true]);
  expect([room.session.frame, triedSettings(room.session.match).paddleHeight]).toEqual([10, 200]);
});

test.each([[[7]], [[1]], [[9, 1, 2]]])(
  'trying %j lives and going back keeps the score',
  (tried) => {
    const room = new Room();
    const lives = () =>
      [room.session.game.playerOne.lives, room.session.game.playerTwo.lives].sort();
    room.send(...tap('t'));
    while (room.session.game.phase !== 'missed') room.wait(1);
    for (const value of tried) {
      room.send(tryValue('lives', value));
      room.wait(1);
      expect(lives()).toEqual([Math.max(1, value - 1), value]);
    }
    room.send(...backToHandout(room.session.match));
    room.wait(1);
    expect(lives()).toEqual([2, 3]);
  },
);
