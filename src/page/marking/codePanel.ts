import { constrain } from '../../games/core/geometry';
import type { Place } from '../../runner/source/sketchError';
import { scrollBox } from '../ui/codeView';
import { el } from '../ui/dom';
import { announce } from '../ui/notices';
import { commentField } from './fields';
import { markOn, type Submission, type MarkingState } from './markingState';
import { type SourceLine, sourceLines } from './sourceLines';

const STEPS: Record<string, number> = {
  ...{ ArrowDown: 1, j: 1, ArrowUp: -1, k: -1 },
  ...{ PageDown: 20, PageUp: -20, End: Infinity, Home: -Infinity },
};

/** The student's code, with a person's comments under their lines. */
export class CodePanel {
  readonly element: HTMLElement;
  private readonly lines: SourceLine[];
  private at = 0;

  constructor(
    private readonly state: MarkingState,
    private readonly submission: Submission,
  ) {
    const { parts, lines } = sourceLines(submission.evidence.sketch?.files ?? []);
    const nothing = el('p', { class: 'hint' }, 'No code could be read from what was handed in.');
    this.lines = lines;
    this.element = scrollBox(
      'source',
      'The code. Arrows choose a line, and Enter comments on it.',
      ...(lines.length > 0 ? parts : [nothing]),
    );
    if (lines.length === 0) return;
    lines[0].element.classList.add('chosen');
    this.element.addEventListener('keydown', (event) => this.onKey(event));
    this.element.addEventListener('click', (event) => this.onClick(event));
  }

  show({ file, line }: Place): void {
    const index = this.lines.findIndex((each) => each.file === file && each.line === line);
    this.element.focus();
    if (index >= 0) this.choose(index, 'center');
  }

  update(): void {
    for (const note of this.element.querySelectorAll('.note')) note.remove();
    for (const { subject, problem } of this.submission.marks.standing) {
      const comment = markOn(this.submission, subject)?.comment;
      if (subject.kind !== 'line' || !comment || problem) continue;
      const line = this.lines.find(
        (each) => each.file === subject.file && each.line === subject.line,
      );
      line?.element.after(el('p', { class: 'note' }, comment));
    }
  }

  private onKey(event: KeyboardEvent): void {
    if (event.target !== this.element || event.ctrlKey || event.metaKey || event.altKey) return;
    const key = event.key.length === 1 ? event.key.toLowerCase() : event.key;
    if (key in STEPS) this.choose(constrain(this.at + STEPS[key], 0, this.lines.length - 1));
    else if (key === 'Enter' || key === 'c') this.comment();
    else if (key === 'Delete' || key === 'Backspace')
      this.state.mark(this.submission, this.subject, null);
    else return;
    event.preventDefault();
  }

  private onClick({ target }: MouseEvent): void {
    const clicked = (target as Element).closest('.line, .note');
    const line = clicked?.matches('.note') ? clicked.previousElementSibling : clicked;
    const index = this.lines.findIndex(({ element }) => element === line);
    // Dragging over code is for copying it.
    if (index < 0 || getSelection()?.isCollapsed === false) return;
    this.choose(index);
    this.comment();
  }

  private get subject(): Place & { kind: 'line' } {
    const { file, line } = this.lines[this.at];
    return { kind: 'line', file, line };
  }

  private choose(index: number, block: ScrollLogicalPosition = 'nearest'): void {
    this.lines[this.at].element.classList.remove('chosen');
    const { element, line } = this.lines[(this.at = index)];
    element.classList.add('chosen');
    element.scrollIntoView({ block });
    announce(`Line ${line}: ${element.textContent}`);
  }

  private comment(): void {
    const { state, submission, subject } = this;
    const editor = commentField(
      `Comment on line ${subject.line}`,
      { state, submission, subject },
      () => this.element.focus({ preventScroll: true }),
    );
    editor.element.addEventListener('focusout', ({ relatedTarget }) => {
      if (!editor.element.contains(relatedTarget as Node | null))
        setTimeout(() => editor.element.remove());
    });
    this.lines[this.at].element.after(editor.element);
    editor.focus();
  }
}
