// Decides who gets a key: the game, or the control that has the focus.

const TEXT_ENTRY =
  'dialog *, textarea, [contenteditable], input:not([type=range], [type=checkbox], [type=radio], [type=file])';
const USES_ARROWS = 'select, input[type=range], input[type=radio], [role=group][tabindex]';
const PRESSABLE = 'button, summary, select, input, a';

let lastClicked: EventTarget | null = null;
/** A menu that is opened and shut unchanged keeps the focus, though the player has gone back to the game. */
let pointedAt: EventTarget | null = null;

export function isTyping(event: KeyboardEvent): boolean {
  return event.target instanceof Element && event.target.matches(TEXT_ENTRY);
}

export function belongsToControl(event: KeyboardEvent, gameWantsKey: boolean): boolean {
  const focused = event.target as Element | null;
  if (!focused?.matches) return false;
  if (focused.matches(TEXT_ENTRY)) return true;
  if (gameWantsKey && focused === pointedAt) return false;
  if (event.key.startsWith('Arrow')) return focused.matches(USES_ARROWS);
  if (event.key === 'Enter') return focused.matches(PRESSABLE);
  // Space must not press Start a second time when the player means to fire.
  if (event.key === ' ')
    return focused.matches(PRESSABLE) && !(gameWantsKey && focused === lastClicked);
  return false;
}

/** Hands the keyboard back to the game after the mouse has used a control, or a control has gone. */
export function watchFocus(focusGame: () => void): void {
  let usingPointer = false;
  const handBack = (): void => {
    if (usingPointer && !document.activeElement?.matches(TEXT_ENTRY)) focusGame();
  };

  const onPointerDown = ({ target }: Event): void => {
    usingPointer = true;
    if (target === document.activeElement) pointedAt = target;
  };

  document.addEventListener('pointerdown', onPointerDown, true);
  document.addEventListener('keydown', () => (usingPointer = false), true);
  document.addEventListener('focusin', ({ target }) => {
    lastClicked = null;
    pointedAt = usingPointer ? target : null;
  });
  document.addEventListener('change', handBack);
  document.addEventListener('click', (event) => {
    const control = (event.target as Element).closest('button, summary, a, input');
    if (!control) return;
    if (control.matches('button')) lastClicked = control;
    handBack();
    if (!document.activeElement?.checkVisibility() || document.activeElement === document.body) {
      focusGame();
    }
  });
}
