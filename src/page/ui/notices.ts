import { button } from './controls';
import { el } from './dom';

const REMEMBERED_ANNOUNCEMENTS = 5;

export const noticeBar = el('div', { class: 'notice', role: 'alert' });
export const liveRegion = el('div', { class: 'unseen', role: 'log', 'aria-live': 'polite' });

/** Shows a short message until it is dismissed or replaced. */
export function notify(message: string): void {
  noticeBar.replaceChildren(el('p', {}, message), button('Dismiss', clearNotice));
}

export function clearNotice(): void {
  noticeBar.replaceChildren();
}

export function clearAnnouncements(): void {
  liveRegion.replaceChildren();
}

/** Says something to a screen reader. */
export function announce(message: string): void {
  liveRegion.append(el('p', {}, message));
  if (liveRegion.childElementCount > REMEMBERED_ANNOUNCEMENTS) liveRegion.firstChild?.remove();
}
