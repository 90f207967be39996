// Fields that save as you go.
import { debounce } from 'es-toolkit';
import type { MarkSubject } from '../../course/gradebook/book';
import { pointsIn } from '../../course/gradebook/marksFile';
import { LONGEST_COMMENT, topicOf } from '../../course/gradebook/views';
import { pointsText } from '../../course/reports/wording';
import { button, field } from '../ui/controls';
import { el, setText } from '../ui/dom';
import { isDisputed, markOn, type Submission, type MarkingState } from './markingState';

const PAUSE_MS = 1500;
const MOST_OFFERED = 5;

export interface Field {
  element: HTMLElement;
  focus(text?: string): void;
  /** Shows what is saved, unless someone is typing. */
  update(): void;
}

/** `done` is called when Enter or Escape ends the typing. */
export function commentField(
  label: string,
  {
    state,
    submission,
    subject,
  }: { state: MarkingState; submission: Submission; subject: MarkSubject },
  done: () => void,
): Field {
  const box = el('textarea', { rows: 1, maxlength: LONGEST_COMMENT });
  const offers = el('div', {
    class: 'offers',
    role: 'group',
    'aria-label': 'Comments used before',
  });
  const element = el('div', { class: 'comment-field' }, field(label, box), offers);
  let isTyped = false;

  function save(): void {
    saveSoon.cancel();
    if (!isTyped) return;
    isTyped = false;
    state.mark(submission, subject, { comment: box.value.trim() });
  }
  const saveSoon = debounce(save, PAUSE_MS);

  function offer(): void {
    const typed = box.value.trim().toLowerCase();
    const used = state.klass.comments.filter(
      ({ on, comment }) =>
        on === topicOf(subject) && comment.toLowerCase().includes(typed) && comment !== box.value,
    );
    const buttons = used.slice(0, MOST_OFFERED).map(({ comment }) =>
      button(comment, () => {
        [box.value, isTyped] = [comment, true];
        save();
        done();
      }),
    );
    offers.replaceChildren(...buttons);
  }

  box.addEventListener('focus', offer);
  box.addEventListener('input', () => {
    isTyped = true;
    saveSoon();
    offer();
  });
  // Safari gives a button no focus, so a click on one would otherwise close the list first.
  offers.addEventListener('mousedown', (event) => event.preventDefault());
  element.addEventListener('focusout', ({ relatedTarget }) => {
    if (element.contains(relatedTarget as Node | null)) return;
    save();
    offers.replaceChildren();
  });
  element.addEventListener('keydown', (event) => {
    const stops = [box, ...offers.querySelectorAll('button')];
    const at = stops.indexOf(event.target as HTMLButtonElement);
    const isAtEnd = at > 0 || box.selectionStart === box.value.length;
    const isEnter = event.key === 'Enter' && at === 0 && !event.shiftKey && !event.isComposing;
    if (isEnter || event.key === 'Escape') done();
    else if (event.key === 'ArrowDown' && isAtEnd) stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp' && at > 0) stops[at - 1].focus();
    else return;
    event.preventDefault();
  });

  function update(): void {
    box.disabled = isDisputed(submission, subject);
    if (element.contains(document.activeElement) || state.isSaving) return;
    box.value = markOn(submission, subject)?.comment ?? '';
  }
  box.value = markOn(submission, subject)?.comment ?? '';
  update();
  return { element, update, focus: () => box.focus() };
}

export interface PointsOptions {
  most: number;
  saved(): number | undefined;
  save(points: number | undefined): void;
  /** Enter or Escape has ended the typing. */
  done(): void;
  /** Enter has given points. */
  goOn?(): void;
}

export function pointsField(
  label: string,
  { most, saved, save, done, goOn }: PointsOptions,
): Field {
  const box = el('input', { type: 'text', inputmode: 'decimal', autocomplete: 'off', size: 5 });
  const mistake = el('p', { class: 'mistake', role: 'alert' });
  const element = el('div', { class: 'points-field' }, field(label, box), mistake);
  let isTyped = false;

  /** Whether what is typed is a mark. */
  function commit(): boolean {
    const typed = box.value.trim();
    const points = pointsIn(typed, most);
    const isRight = typed === '' || points !== undefined;
    box.ariaInvalid = String(!isRight);
    setText(mistake, isRight ? '' : `Not saved. Give 0 to ${most}, with at most two decimals.`);
    if (isRight && isTyped) save(points);
    isTyped &&= !isRight;
    return isRight;
  }

  function show(): void {
    const points = saved();
    box.value = points === undefined ? '' : pointsText(points);
  }

  box.addEventListener('input', () => (isTyped = true));
  box.addEventListener('blur', commit);
  box.addEventListener('keydown', (event) => {
    if (event.key !== 'Enter' && event.key !== 'Escape') return;
    event.preventDefault();
    const givesPoints = event.key === 'Enter' && isTyped && box.value.trim() !== '';
    if (!commit() && event.key === 'Enter') return;
    done();
    if (givesPoints) goOn?.();
  });
  show();
  return {
    element,
    update: () => void (document.activeElement !== box && !isTyped && show()),
    focus(text) {
      box.focus();
      if (text === undefined) box.select();
      else [box.value, isTyped] = [text, true];
    },
  };
}

/** A button that shows the key which does the same. */
export function keyButton(label: string, key: string, onClick: () => void): HTMLButtonElement {
  const element = button(label, onClick);
  element.append(el('kbd', { 'aria-hidden': 'true' }, key));
  element.setAttribute('aria-keyshortcuts', key);
  return element;
}
