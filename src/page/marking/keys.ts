// Every key of the page. The list that ? shows is made from the same table.
import { keyList } from '../ui/controls';
import { showClass, showDialog, showHistory, showPairs } from './dialogs';
import type { SubmissionView } from './submissionView';
import type { MarkingState } from './markingState';
import type { SketchPanel } from './sketchPanel';

export interface Parts {
  state: MarkingState;
  view: SubmissionView;
  sketchPanel: SketchPanel;
}

const DIGITS = [...'0123456789.'];
const SHOWN_AS: Record<string, string> = {
  ArrowDown: '↓',
  ArrowUp: '↑',
  ArrowRight: '→',
  ArrowLeft: '←',
  Escape: 'Esc',
};

const KEYS: [keys: string[], meaning: string, act: (parts: Parts, key: string) => void][] = [
  [['ArrowDown', 'J'], 'The next row', ({ view }) => view.rows.list.step(1)],
  [['ArrowUp', 'K'], 'The row before', ({ view }) => view.rows.list.step(-1)],
  [['Enter'], 'Confirm the mark, and go on', ({ view }) => view.rows.confirm()],
  [['F'], 'Full marks, and go on', ({ view }) => view.rows.giveShare(1)],
  [['H'], 'Half marks, and go on', ({ view }) => view.rows.giveShare(0.5)],
  [['Z'], 'Zero, and go on', ({ view }) => view.rows.giveShare(0)],
  [DIGITS, 'Type points, and press Enter', ({ view }, digit) => view.rows.points?.focus(digit)],
  [['Delete', 'Backspace'], 'Back to the grader’s mark', ({ view }) => view.rows.takeBack()],
  [['C'], 'Comment on the row. ↓ reuses a comment.', ({ view }) => view.rows.comment?.focus()],
  [['O'], 'Comment on the whole', ({ view }) => view.comment.focus()],
  [['V'], 'Go to the code. Enter comments on a line.', ({ view }) => view.code.element.focus()],
  [['L'], 'The late penalty', ({ view }) => view.penalty.focus()],
  [['R'], 'Play the row’s moment again', ({ view }) => view.rows.replay()],
  [['P'], 'Play the sketch yourself', ({ sketchPanel }) => sketchPanel.playLive()],
  [['Escape'], 'Back to the rows', ({ view }) => view.focus()],
  [['ArrowRight', 'N'], 'The next student', ({ state }) => state.step(1)],
  [['ArrowLeft', 'B'], 'The student before', ({ state }) => state.step(-1)],
  [['G'], 'Go to a student', ({ state }) => showClass(state)],
  [['S'], 'Similar code, side by side', ({ view }) => showPairs(view.submission)],
  [['X'], 'Settle marks that clash', ({ view }) => view.focusProblem()],
  [['U'], 'Undo your last change', ({ state, view }) => state.undo(view.submission)],
  [['Y'], 'This student’s history', ({ state, view }) => showHistory(state, view.submission)],
  [['?'], 'These keys', showKeys],
];

export function showKeys(): void {
  const rows = KEYS.map(([keys, meaning]): [string[], string] => [
    keys === DIGITS
      ? ['0', '9']
      : keys.filter((key) => key !== 'Backspace').map((key) => SHOWN_AS[key] ?? key),
    meaning,
  ]);
  const half = Math.ceil(rows.length / 2);
  showDialog('Keys', 'key-help', keyList(rows.slice(0, half)), keyList(rows.slice(half)));
}

export function onKey(event: KeyboardEvent, parts: Parts): void {
  const target = event.target as Element;
  const key = event.key.length === 1 ? event.key.toUpperCase() : event.key;
  if (event.ctrlKey || event.metaKey || event.altKey || target.closest('dialog')) return;
  const leavesField = key === 'Escape' || (/^[FHZ]$/.test(key) && target.closest('.verdicts'));
  if (!leavesField && (event.defaultPrevented || target.closest('input, textarea, canvas'))) return;
  if (key === 'Escape' && target.closest('.source .comment-field')) return;
  if (key === 'Enter' && target.closest('button')) return;
  if (key.startsWith('Arrow') && target.closest('.evidence')) return;

  const [, , act] = KEYS.find(([keys]) => keys.includes(key)) ?? [];
  if (!act) return;
  event.preventDefault();
  // A key that is held down must not mark rows that no one has seen.
  if (!event.repeat || key.startsWith('Arrow')) act(parts, key);
}
