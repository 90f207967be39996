import type { WordPongGame } from '../../../games/wordPong/game';
import type { WordPongSettings } from '../../../games/wordPong/settings';
import { THEMES } from '../../../games/wordPong/themes';
import { button, dropDown, field, fileButton, foldOut } from '../../ui/controls';
import { el, setShown, setText } from '../../ui/dom';
import { announce, clearNotice, notify } from '../../ui/notices';
import type { Stage } from '../../stage/stage';
import { ListDialog } from './listDialog';
import { usePictureFile } from './pictureFile';
import {
  chosenList,
  chosenPicture,
  chosenSettings,
  OWN_TOPIC,
  ownPicture,
  ownWords,
  prefersBuiltInPicture,
  THEME_NAMES,
  type ListName,
} from './stored';

export type WordPongStage = Stage<WordPongGame, WordPongSettings>;

export function teacherPanel(stage: WordPongStage): HTMLElement {
  return foldOut('Words and picture', ...wordControls(stage), pictureControls(stage));
}

function wordControls(stage: WordPongStage): HTMLElement[] {
  const choose = (name: ListName): void => {
    if (!chosenList.set(name)) chosenList.tellNotStored();
    stage.newMatch(chosenSettings());
    announce(`New match. Word list: ${stage.settings.topic}.`);
  };
  const themes = THEME_NAMES.map((name) => [name, THEMES[name].topic] as const);
  const select = dropDown<ListName>([...themes, ['own', OWN_TOPIC]], (name) => {
    // A new match replaces the canvas. The page must first have handed it the focus.
    setTimeout(() => choose(name));
  });
  const ownOption = select.options[themes.length];

  // The match on screen may be a replay's, with words of its own.
  let shownSettings: WordPongSettings | undefined;
  stage.afterDraw.add(() => {
    if (shownSettings === stage.settings) return;
    shownSettings = stage.settings;
    ownOption.disabled = !ownWords.get();
    select.selectedIndex = [...select.options].findIndex(
      ({ text }) => text === stage.settings.topic,
    );
  });

  const dialog = new ListDialog(stage, (words) => {
    clearNotice();
    const stored = ownWords.set(words);
    choose('own');
    if (!stored) ownWords.tellNotStored();
  });
  stage.element.append(dialog.element);
  const edit = button('Your own words', () => dialog.open(ownWords.get() ?? []));
  return [field('Word list', select), el('div', { class: 'row' }, edit)];
}

function pictureControls(stage: WordPongStage): HTMLElement {
  const choose = fileButton('Your own picture', { accept: 'image/*' }, async ([file]) => {
    clearNotice();
    const problem = await usePictureFile(file);
    if (problem) return notify(`${problem} The picture has not changed.`);
    prefersBuiltInPicture.set(undefined);
    if (stage.signal.aborted) return;
    stage.restartSketch();
    announce('The arena has your picture.');
  });
  const swap = button('', () => {
    const choice = chosenPicture.get() ? true : undefined;
    if (!prefersBuiltInPicture.set(choice)) prefersBuiltInPicture.tellNotStored();
    stage.restartSketch();
  });
  stage.afterDraw.add(() => {
    setShown(swap, ownPicture.get() !== undefined);
    setText(swap, prefersBuiltInPicture.get() ? 'Back to your picture' : 'Built-in picture');
  });
  return el('div', { class: 'row' }, choose, swap);
}
