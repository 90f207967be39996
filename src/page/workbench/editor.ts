import { indentWithTab } from '@codemirror/commands';
import { java } from '@codemirror/lang-java';
import { javascript } from '@codemirror/lang-javascript';
import { lintGutter, setDiagnostics } from '@codemirror/lint';
import { EditorState, type Extension, type Line, StateEffect, StateField } from '@codemirror/state';
import { Decoration, EditorView, keymap } from '@codemirror/view';
import { basicSetup } from 'codemirror';
import { constrain } from '../../games/core/geometry';
import { isPage, isScript, isTypeScript } from '../../runner/files/paths';
import type { Tab } from '../../runner/submission/work';
import { el } from '../ui/dom';
import { EDITOR_LOOK } from './editorLook';

const pointAt = StateEffect.define<number>();

/** The line that was last gone to. A selection would do as well, but the next key would replace it. */
const POINTED_LINE = StateField.define({
  create: () => Decoration.none,
  update(lines, { effects, docChanged, selection, state }) {
    const place = effects.find((effect) => effect.is(pointAt))?.value;
    if (place === undefined) return docChanged || selection ? Decoration.none : lines;
    const line = Decoration.line({ class: 'pointed-line' });
    return Decoration.set(line.range(state.doc.lineAt(place).from));
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** CodeMirror would paste a dropped file's text into the code. */
function passFilesOn(event: DragEvent): void {
  const { dataTransfer } = event;
  if (!dataTransfer?.types.includes('Files')) return;
  event.preventDefault();
  event.stopPropagation();
  window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
}

function languageOf(path: string): Extension {
  if (isPage(path)) return [];
  return isScript(path) ? javascript({ typescript: isTypeScript(path) }) : java();
}

/** The text of one tab at a time. Each tab keeps its own cursor and undo history. */
export class Editor {
  readonly element = el('div', { class: 'editor' });
  private readonly view = new EditorView({ parent: this.element });
  private readonly states = new Map<string, EditorState>();
  private path?: string;

  constructor(private readonly onType: (path: string, text: string) => void) {
    this.element.addEventListener('drop', passFilesOn, true);
  }

  /** For another sketch, whose tabs may have the same names. */
  forget(): void {
    this.states.clear();
    this.path = undefined;
  }

  show({ path, text }: Tab, isReadOnly: boolean): void {
    const { view, states } = this;
    if (this.path !== undefined) states.set(this.path, view.state);
    const known = states.get(path);
    const isCurrent = known?.readOnly === isReadOnly && known.doc.toString() === text;
    if (isCurrent && path === this.path) return;
    this.path = path;
    view.setState(isCurrent ? known : this.newState({ path, text }, isReadOnly, known));
    view.dispatch({
      effects: EditorView.scrollIntoView(view.state.selection.main, { y: 'center' }),
    });
  }

  focus(): void {
    this.view.focus();
  }

  /** Marks the line, and leaves the keyboard where it is. */
  goTo(number: number): void {
    const { from } = this.textOn(number);
    this.view.dispatch({
      selection: { anchor: from },
      effects: [pointAt.of(from), EditorView.scrollIntoView(from, { y: 'center' })],
    });
  }

  markMistake(mistake?: { line: number; message: string }): void {
    const marks = mistake && [
      { ...this.textOn(mistake.line), severity: 'error' as const, message: mistake.message },
    ];
    this.view.dispatch(setDiagnostics(this.view.state, marks ?? []));
  }

  private textOn(number: number): Pick<Line, 'from' | 'to'> {
    const { doc } = this.view.state;
    const { text, to } = doc.line(constrain(number, 1, doc.lines));
    return { from: to - text.trimStart().length, to };
  }

  private newState({ path, text }: Tab, isReadOnly: boolean, old?: EditorState): EditorState {
    return EditorState.create({
      doc: text,
      selection: { anchor: Math.min(old?.selection.main.head ?? 0, text.length) },
      extensions: [
        lintGutter(),
        basicSetup,
        keymap.of([indentWithTab]),
        languageOf(path),
        EDITOR_LOOK,
        POINTED_LINE,
        EditorView.lineWrapping,
        EditorState.readOnly.of(isReadOnly),
        EditorView.contentAttributes.of({
          'aria-label': `The code of ${path}. To leave it, press Escape and then Tab.`,
          tabindex: '0',
        }),
        EditorView.updateListener.of(({ docChanged, state }) => {
          if (docChanged) this.onType(path, state.doc.toString());
        }),
      ],
    });
  }
}
