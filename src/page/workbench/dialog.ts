import { button } from '../ui/controls';
import { el, type Child } from '../ui/dom';

/** A dialog that leaves the page once it is closed. */
export function showDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = button('Close', () => dialog.close());
  const dialog = el(
    'dialog',
    { class: 'workbench-dialog', 'aria-label': title },
    el('div', { class: 'dialog-head' }, el('h2', {}, title), close),
    ...children,
  );
  dialog.addEventListener('close', () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
