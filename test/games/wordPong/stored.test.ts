import { readFileSync } from 'node:fs';
import { THEMES } from '../../../src/games/wordPong/themes';

const SAMPLE = JSON.parse(readFileSync('test/fixtures/wordPong/storage-v1.json', 'utf8'));
const WORDS = 'classroom-arcade.word-pong.words';
const PICTURE = 'classroom-arcade.word-pong.picture';

const mockNotify = jest.fn();
jest.mock('../../../src/page/ui/notices', () => ({ notify: mockNotify }));

function refuse() {
  throw new Error('Refused');
}

/** The storage module as a newly opened page has it, over these stored items. */
function openPage(items, faults = {}) {
  globalThis.localStorage = {
    getItem: (name) => items[name] ?? null,
    setItem: (name, text) => (items[name] = text),
    removeItem: (name) => delete items[name],
    ...faults,
  };
  mockNotify.mockClear();
  jest.resetModules();
  return jest.requireActual('../../../src/page/games/wordPong/stored');
}

afterAll(() => delete globalThis.localStorage);

test('what version 1 stored is still read, and is still what is written', () => {
  const { chosenSettings, ownPicture } = openPage({ ...SAMPLE });
  const words = ['jalapeño', 'ice cream', "shepherd's pie"];
  const picture = ownPicture.get();
  expect(chosenSettings()).toEqual({ topic: 'Class list', words });
  expect(picture).toMatch(/^data:image\/jpeg/);

  const items = {};
  const page = openPage(items);
  page.ownWords.set(words);
  page.chosenList.set('own');
  page.ownPicture.set(picture);
  expect(items).toEqual(SAMPLE);
});

test('with nothing stored, the built-in words are used and nothing is written or said', () => {
  const items = {};
  expect(openPage(items).chosenSettings()).toEqual(THEMES.mixed);
  expect([items, mockNotify.mock.calls]).toEqual([{}, []]);
});

describe.each([
  ['cut short', SAMPLE[WORDS].slice(0, 30)],
  ['from a newer version', '{"version":2,"value":["fig"]}'],
  ['of the wrong shape', '{"version":1,"value":[]}'],
])('a stored list that is %s', (_, text) => {
  test('gives way to the built-in words, with a notice', () => {
    expect(openPage({ ...SAMPLE, [WORDS]: text }).chosenSettings()).toEqual(THEMES.mixed);
    expect(mockNotify).toHaveBeenCalledWith(expect.stringMatching(/word list is damaged/));
  });

  test('is set aside before a new list is stored', () => {
    const items = { [WORDS]: text };
    expect(openPage(items).ownWords.set(['pear'])).toBe(true);
    expect(items[`${WORDS}.unreadable-1`]).toBe(text);
    expect(openPage(items).ownWords.get()).toEqual(['pear']);
  });

  test('stays where it is if there is no room to set it aside', () => {
    const items = { [WORDS]: text };
    const setItem = (name, value) => (name in items ? (items[name] = value) : refuse());
    expect(openPage(items, { setItem }).ownWords.set(['pear'])).toBe(false);
    expect(items).toEqual({ [WORDS]: text });
  });
});

test.each([
  ['full', { setItem: refuse }],
  ['blocked', { setItem: refuse, getItem: refuse }],
])('with storage %s, a list lasts until the page is closed', (_, faults) => {
  const { ownWords, chosenList, chosenSettings } = openPage({}, faults);
  expect([ownWords.set(['pear']), chosenList.set('own')]).toEqual([false, false]);
  expect(chosenSettings().words).toEqual(['pear']);
});

test.each(['arena.jpg', 'data:image/jpeg;base64,@@@@'])('%s never reaches loadImage', (value) => {
  const { ownPicture } = openPage({ [PICTURE]: JSON.stringify({ version: 1, value }) });
  expect(ownPicture.get()).toBeUndefined();
});

test('a picture that would not load is set aside, and one that did is simply removed', () => {
  const items = { [PICTURE]: SAMPLE[PICTURE] };
  const { ownPicture } = openPage(items);
  ownPicture.markUnreadable();
  ownPicture.set(undefined);
  expect(items).toEqual({ [`${PICTURE}.unreadable-1`]: SAMPLE[PICTURE] });

  const sound = { [PICTURE]: SAMPLE[PICTURE] };
  openPage(sound).ownPicture.set(undefined);
  expect(sound).toEqual({});
});
