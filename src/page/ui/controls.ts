import type { Game } from '../../games/core/game';
import type { InputSource, Session } from '../../games/core/session';
import { SKILLS, type Skill } from '../../games/core/paddleAim';
import { el, type Child } from './dom';

export function button(label: string, onClick: () => void, className = ''): HTMLButtonElement {
  const element = el('button', { type: 'button', class: className }, label);
  element.addEventListener('click', onClick);
  return element;
}

/** A button that stays down until it is pressed again. */
export function toggle(label: string, onChange: (on: boolean) => void): HTMLButtonElement {
  const element = button(label, () => {
    const on = element.ariaPressed !== 'true';
    setPressed(element, on);
    onChange(on);
  });
  setPressed(element, false);
  return element;
}

export function setPressed(element: HTMLElement, on: boolean): void {
  if (element.ariaPressed !== String(on)) element.setAttribute('aria-pressed', String(on));
}

/** A drop-down list of `[value, text]` pairs. */
export function dropDown<Value extends string>(
  options: readonly (readonly [Value, string])[],
  onChange: (value: Value) => void,
): HTMLSelectElement {
  const select = el('select', {}, ...options.map(([value, text]) => el('option', { value }, text)));
  select.addEventListener('change', () => onChange(select.value as Value));
  return select;
}

let fieldCount = 0;

/** A control with its label. */
export function field(label: string, control: HTMLElement): HTMLElement {
  control.id = `field-${++fieldCount}`;
  return el('div', { class: 'field' }, el('label', { for: control.id }, label), control);
}

export function section(title: string, ...children: Child[]): HTMLElement {
  return el('section', {}, el('h2', {}, title), ...children);
}

/** Extras stay folded away until someone asks for them. */
export function foldOut(title: string, ...children: Child[]): HTMLDetailsElement {
  const details = el('details', {}, el('summary', {}, title), ...children);
  details.addEventListener('toggle', () => {
    if (details.open) details.scrollIntoView({ block: 'nearest' });
  });
  return details;
}

/** Rows of keys, each with what it does. */
export function keyList(rows: [keys: string[], meaning: string][]): HTMLElement {
  const cells = rows.flatMap(([keys, meaning]) => [
    el('dt', {}, ...keys.map((key) => el('kbd', {}, key))),
    el('dd', {}, meaning),
  ]);
  return el('dl', { class: 'keys' }, ...cells);
}

/** A button that opens the file chooser. */
export function fileButton(
  label: string,
  attributes: { accept?: string; multiple?: boolean; webkitdirectory?: boolean },
  onFiles: (files: File[]) => void,
): HTMLElement {
  const input = el('input', { type: 'file', hidden: true, ...attributes });
  input.addEventListener('change', () => {
    const files = [...(input.files ?? [])];
    input.value = ''; // Or choosing the same file again would do nothing.
    if (files.length > 0) onFiles(files);
  });
  return el(
    'span',
    { class: 'file-button' },
    button(label, () => input.click()),
    input,
  );
}

/** Chooses whether a person or the computer plays one side. */
export function playerChoice<G extends Game>(
  label: string,
  session: Session<G>,
  makeComputer: (skill: Skill) => InputSource<G>,
): HTMLElement {
  let computer: InputSource<G> | undefined;
  const levels = SKILLS.map((skill) => [skill, `Computer: ${skill}`] as const);
  const select = dropDown<Skill | 'person'>([['person', 'Person'], ...levels], (choice) => {
    if (computer) session.sources.delete(computer);
    session.releaseKeys();
    computer = choice === 'person' ? undefined : makeComputer(choice);
    if (computer) session.sources.add(computer);
  });
  return field(label, select);
}
