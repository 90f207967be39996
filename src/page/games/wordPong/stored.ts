// All that Word Pong keeps in the browser. The names and shapes are a stored format.
import * as v from 'valibot';
import { WORDS_SCHEMA, type WordPongSettings } from '../../../games/wordPong/settings';
import { THEMES, type ThemeName } from '../../../games/wordPong/themes';
import { notify } from '../../ui/notices';
import { Remembered } from './remembered';

export const OWN_TOPIC = 'Class list';
const JPEG_URL = 'data:image/jpeg;base64,';

export type ListName = ThemeName | 'own';
export const THEME_NAMES = Object.keys(THEMES) as ThemeName[];

export const ownWords = new Remembered('word-pong.words', 'word list', WORDS_SCHEMA, notify);

export const chosenList = new Remembered<ListName>(
  'word-pong.list',
  'theme',
  v.picklist([...THEME_NAMES, 'own']),
  notify,
);

/** Nothing but a data URL may reach `loadImage`, which would fetch any other address. */
export const ownPicture = new Remembered(
  'word-pong.picture',
  'arena picture',
  v.pipe(v.string(), v.startsWith(JPEG_URL), v.check(holdsBase64)),
  notify,
);

/** The teacher's picture stays stored while the built-in one is in use. */
export const prefersBuiltInPicture = new Remembered(
  'word-pong.built-in-picture',
  'choice of picture',
  v.boolean(),
  notify,
);

export const chosenPicture = {
  get: (): string | undefined => (prefersBuiltInPicture.get() ? undefined : ownPicture.get()),
  markUnreadable: (): void => ownPicture.markUnreadable(),
};

function holdsBase64(url: string): boolean {
  const data = url.slice(JPEG_URL.length);
  return data.length % 4 === 0 && /^[a-z\d+/]+={0,2}$/i.test(data);
}

export function chosenSettings(): WordPongSettings {
  const name = chosenList.get() ?? 'mixed';
  const words = ownWords.get();
  if (name !== 'own') return THEMES[name];
  return words ? { topic: OWN_TOPIC, words } : THEMES.mixed;
}
