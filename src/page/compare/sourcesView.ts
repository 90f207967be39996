import portSources from 'virtual:port-sources';
import { findFunction } from '../ui/excerpt';
import type { SketchSource, SourceFile } from '../../runner/source/sketchSource';
import { codeView, scrollBox } from '../ui/codeView';
import { button, setPressed } from '../ui/controls';
import { el } from '../ui/dom';
import type { Handout } from './handouts';

/** Past this, a file is too long for the page to show at once. */
const MOST_CHARACTERS = 50_000;

function codeOf(files: SourceFile[], callback?: string): HTMLElement[] {
  const excerpts = files.flatMap(({ name, text }) =>
    callback ? (findFunction(name, text, callback) ?? []) : { file: name, line: 1, code: text },
  );
  if (excerpts.length === 0)
    return [el('p', { class: 'hint' }, `This sketch has no ${callback}().`)];
  return excerpts.map(({ code, ...place }) =>
    codeView({
      ...place,
      code: code.length > MOST_CHARACTERS ? `${code.slice(0, MOST_CHARACTERS)}…` : code,
    }),
  );
}

/** The sketch's source beside the port's, one callback at a time. */
export function sourcesView(source: SketchSource, handout: Handout): HTMLElement {
  const portFiles = handout.portFiles.map((name) => ({ name, text: portSources[name] }));
  const theirs = scrollBox('excerpts', 'The sketch’s source');
  const ours = scrollBox('excerpts', 'The port’s source');
  const choices = [...handout.callbacks, undefined];
  const buttons = choices.map((callback) =>
    button(callback ? `${callback}()` : 'All', () => show(callback)),
  );

  function show(callback?: string): void {
    theirs.replaceChildren(...codeOf(source.files, callback));
    ours.replaceChildren(...codeOf(portFiles, callback));
    buttons.forEach((element, index) => setPressed(element, choices[index] === callback));
  }

  show('draw');
  return el('div', { class: 'sources' }, el('div', { class: 'row' }, ...buttons), theirs, ours);
}
