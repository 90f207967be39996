// What opens over the page: the class, a student's history, and a pair of similar sketches.
import { plainly } from '../../course/gradebook/identity';
import type { PairView, Progress } from '../../course/gradebook/views';
import { counted, pointsText } from '../../course/reports/wording';
import type { SourceFile } from '../../runner/source/sketchSource';
import { scrollBox } from '../ui/codeView';
import { button, dropDown, field } from '../ui/controls';
import { type Child, el } from '../ui/dom';
import { keyButton } from './fields';
import type { Submission, MarkingState } from './markingState';
import { sourceLines } from './sourceLines';

const PROGRESS: Record<Progress, string> = {
  waiting: 'for you',
  toCheck: 'to check',
  done: '✓ done',
};

export function showDialog(
  title: string,
  className: string,
  ...children: Child[]
): HTMLDialogElement {
  const close = keyButton('Close', 'Esc', () => dialog.close());
  close.setAttribute('aria-keyshortcuts', 'Escape');
  const heading = el('div', { class: 'heading' }, el('h2', {}, title), close);
  const dialog = el('dialog', { class: className, 'aria-label': title }, heading, ...children);
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

export function showClass(state: MarkingState): void {
  const search = el('input', { type: 'text', autocomplete: 'off', autofocus: true });
  const list = el('div', { class: 'students' });
  const byKey = new Map(state.klass.students.map((student) => [student.key, student]));

  function fill(): void {
    const typed = plainly(search.value).split(/[\s,]+/);
    const students = state.order
      .flatMap((key) => byKey.get(key) ?? [])
      .filter(({ name, submission }) =>
        typed.every((word) => plainly(`${name} ${submission}`).includes(word)),
      );
    const lines = students.map(({ key, name, submission, total, progress }) => {
      const line = button(
        '',
        () => {
          dialog.close();
          void state.open(key);
        },
        progress,
      );
      line.append(
        el('span', { class: 'name' }, name || submission, el('small', {}, name && submission)),
        el('span', { class: 'state' }, PROGRESS[progress]),
        el('b', { class: 'score' }, total === undefined ? '?' : pointsText(total)),
      );
      return line;
    });
    list.replaceChildren(
      ...(lines.length > 0 ? lines : [el('p', { class: 'hint' }, 'No one has that name.')]),
    );
  }

  search.addEventListener('input', fill);
  fill();
  const dialog = showDialog('The class', 'class-list', field('Find a student', search), list);
  dialog.addEventListener('keydown', (event) => {
    const stops = [search, ...list.querySelectorAll('button')];
    const at = stops.indexOf(event.target as HTMLButtonElement);
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0) stops[1]?.click();
    else return;
    event.preventDefault();
  });
}

export function showHistory(state: MarkingState, submission: Submission): void {
  const edits = submission.marks.history.map(({ id, time, by, told, students }) => {
    const undo = button(students > 1 ? `Undo, for all ${students} students` : 'Undo', () => {
      dialog.close();
      state.undo(submission, id);
    });
    const when = el('p', { class: 'hint' }, `${new Date(time).toLocaleString()} · ${by}`);
    return el('li', {}, el('div', {}, when, ...told.map((line) => el('p', {}, line))), undo);
  });
  const dialog = showDialog(
    `History of ${submission.marks.summary.submission}`,
    'history',
    edits.length > 0 ? el('ol', {}, ...edits) : el('p', {}, 'No one has marked this student yet.'),
  );
}

export function showPairs({ evidence, marks }: Submission): void {
  const { pairs, sketch } = evidence;
  if (pairs.length === 0) return;
  const nameOf = ({ other, isEarlier }: PairView): string =>
    isEarlier ? `${other} (an earlier term)` : other;
  const why = el('p', { role: 'status' });
  const sides = el('div', { class: 'sides' });
  let showNext = (): void => {};

  function show(pair: PairView): void {
    const mine = sideOf(
      marks.summary.submission,
      sketch?.files ?? [],
      pair.passages.map(({ first }) => first),
    );
    const theirs = sideOf(
      nameOf(pair),
      pair.files,
      pair.passages.map(({ second }) => second),
    );
    sides.replaceChildren(mine.element, theirs.element);
    why.textContent = `${pair.why} ${counted(pair.passages.length, 'passage')} in common. This changes no mark.`;
    let at = -1;
    showNext = () => {
      at = (at + 1) % pair.passages.length;
      for (const side of [mine, theirs]) side.show(at);
    };
    showNext();
  }

  const choice = dropDown(
    pairs.map((pair, index) => [`${index}`, nameOf(pair)] as const),
    (index) => show(pairs[Number(index)]),
  );
  const next = button('Next passage', () => showNext());
  next.autofocus = true;
  showDialog(
    'Similar code',
    'pair',
    el('div', { class: 'tools' }, field('Compare with', choice), next, why),
    sides,
  );
  show(pairs[0]);
}

function sideOf(
  name: string,
  files: SourceFile[],
  passages: PairView['passages'][number]['first'][],
): { element: HTMLElement; show(passage: number): void } {
  const { parts, lines } = sourceLines(files);
  const shared = passages.map(({ file, from, to }) =>
    lines
      .filter((each) => each.file === file && each.line >= from && each.line <= to)
      .map(({ element }) => element),
  );
  for (const line of shared.flat()) line.classList.add('shared');
  return {
    element: el(
      'div',
      {},
      el('h3', {}, name),
      scrollBox('source', `The code of ${name}`, ...parts),
    ),
    show(passage) {
      for (const line of shared.flat()) line.classList.remove('chosen');
      for (const line of shared[passage] ?? []) line.classList.add('chosen');
      shared[passage]?.[0]?.scrollIntoView({ block: 'start' });
    },
  };
}
