import { HighlightStyle, syntaxHighlighting } from '@codemirror/language';
import { EditorView } from '@codemirror/view';
import { tags } from '@lezer/highlight';

const COLOURS = HighlightStyle.define([
  { tag: tags.comment, color: '#a3acc0', fontStyle: 'italic' },
  { tag: [tags.keyword, tags.bool, tags.null, tags.typeName], color: '#8ec9ff' },
  { tag: [tags.string, tags.character, tags.regexp], color: 'var(--good)' },
  { tag: tags.number, color: '#ffb38a' },
  { tag: [tags.function(tags.variableName), tags.function(tags.propertyName)], color: '#ffdf9e' },
]);

const THEME = EditorView.theme(
  {
    '&': { height: '100%', fontSize: '13px' },
    '&.cm-focused': { outline: '1px solid var(--muted)', outlineOffset: '-1px' },
    '.cm-scroller': { fontFamily: 'var(--mono)', lineHeight: '1.5' },
    '.cm-gutters': { background: 'var(--panel)', color: '#939cb2', border: 'none' },
    '.cm-activeLine': { background: '#ffffff0a' },
    '.cm-line': { paddingLeft: 'calc(8px + 6ch)', textIndent: '-6ch' },
    '.cm-line.pointed-line': { background: '#3d3622', boxShadow: 'inset 2px 0 var(--accent)' },
    '.cm-foldGutter': { display: 'none !important' },
    '.cm-activeLineGutter': { background: 'none', color: 'var(--accent)' },
    '.cm-cursor': { borderLeft: '2px solid var(--accent)' },
    '.cm-selectionBackground': { background: '#463d22 !important' },
    '.cm-selectionMatch': { background: '#ffffff14' },
    '.cm-gutter-lint': { width: '16px' },
    '.cm-gutter-lint .cm-gutterElement': { padding: '3px 0 0 4px' },
    '.cm-lint-marker': { width: '11px', height: '11px' },
    '.cm-tooltip, .cm-panels': { background: 'var(--raised)', border: '1px solid var(--line)' },
    '.cm-searchMatch': { background: '#ffffff1f' },
    '.cm-searchMatch-selected': { background: '#463d22', outline: '1px solid var(--accent)' },
    '.cm-button, .cm-textfield': {
      fontSize: '12px',
      background: 'var(--panel)',
      borderRadius: '4px',
    },
    '.cm-diagnostic': { maxWidth: '32em' },
  },
  { dark: true },
);

export const EDITOR_LOOK = [THEME, syntaxHighlighting(COLOURS)];
