// The page that a teacher hands out: the workbench, the instructions and the finished game.
import { inflateSync, strFromU8 } from 'fflate';
import type { Assignment } from '../../rubrics/assignment';
import { SketchView } from '../player/sketchView';
import { randomSeed, readAddress } from '../ui/address';
import { button } from '../ui/controls';
import { el } from '../ui/dom';
import { watchDrops } from '../ui/drop';
import { instructionsView } from './instructions';
import { Workbench } from './workbench';

interface Section {
  name: string;
  title: string;
  element: HTMLElement;
  open?(signal: AbortSignal): void;
}

const bytesOf = (base64: string): Uint8Array =>
  Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));

function finishedGame({ packed, howToPlay }: NonNullable<Assignment['finishedGame']>): Section {
  const place = el('div', { class: 'screens' });
  let view: SketchView | undefined;
  const again = button('Start again', () => view?.playLive(randomSeed()));
  return {
    name: 'finished-game',
    title: 'Finished game',
    element: el('div', { class: 'finished-game' }, place, el('p', {}, howToPlay, again)),
    open(signal): void {
      const files = [{ name: 'game.js', text: strFromU8(inflateSync(bytesOf(packed))) }];
      view = new SketchView({ name: 'game', language: 'p5', files });
      place.replaceChildren(view.element);
      view.playLive(randomSeed());
      signal.addEventListener('abort', () => view?.close());
    },
  };
}

function openPage(assignment: Assignment): void {
  const { title, instructions, starter } = assignment;
  const workbench = new Workbench({
    ...assignment,
    seed: readAddress(new URL(location.href), ['']).seed,
    starter: starter && {
      ...starter,
      others: starter.others.map(({ path, base64 }) => ({ path, bytes: bytesOf(base64) })),
    },
  });
  const sections: Section[] = [
    {
      name: 'workbench',
      title: 'Workbench',
      element: workbench.element,
      open: (signal) => workbench.open(signal),
    },
  ];
  if (instructions)
    sections.push({
      name: 'instructions',
      title: 'Instructions',
      element: instructionsView(instructions),
    });
  if (assignment.finishedGame) sections.push(finishedGame(assignment.finishedGame));

  const links = sections.map(({ name, title }) => el('a', { href: `#${name}` }, title));
  const main = el('main');
  let leaving: AbortController | undefined;
  const followAddress = (): void => {
    const section = sections.find(({ name }) => `#${name}` === location.hash) ?? sections[0];
    if (main.contains(section.element)) return;
    leaving?.abort();
    leaving = new AbortController();
    main.replaceChildren(section.element);
    links.forEach(
      (link, index) => (link.ariaCurrent = sections[index] === section ? 'page' : null),
    );
    section.open?.(leaving.signal);
  };

  document.title = `${title} · Workbench`;
  const header = el(
    'header',
    {},
    el('h1', {}, title),
    el('nav', { 'aria-label': 'Sections' }, ...links),
  );
  document.body.replaceChildren(header, main);
  window.addEventListener('hashchange', followAddress);
  watchDrops((files) => {
    location.hash = sections[0].name;
    void workbench.openFiles(files);
  });
  followAddress();
}

openPage(JSON.parse(document.querySelector('#assignment')?.textContent ?? '') as Assignment);
