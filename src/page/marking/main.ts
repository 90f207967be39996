// The marking page. `classroom-arcade mark` serves it, and keeps what is done in it.
import type { ClassView } from '../../course/gradebook/views';
import { el, setText } from '../ui/dom';
import { announce, liveRegion, noticeBar, notify } from '../ui/notices';
import { ask } from './connection';
import { showClass, showHistory } from './dialogs';
import { keyButton } from './fields';
import { onKey, showKeys } from './keys';
import { SubmissionView } from './submissionView';
import { MarkingState } from './markingState';
import { SketchPanel } from './sketchPanel';
import { unsavedBar } from './unsavedBar';

function markClass(state: MarkingState): void {
  const main = el('main');
  const sketchPanel = new SketchPanel();
  const bar = el('progress', { 'aria-label': 'Students who are done' });
  const progress = el('span');
  const saved = el('span', { class: 'saved', role: 'status' });
  const place = el('span');
  const unsaved = unsavedBar(state);
  let view: SubmissionView | undefined;

  const chooser = keyButton('', 'G', () => showClass(state));
  chooser.prepend(place);
  const title = `Marking ${state.klass.rubric.name}`;
  document.body.prepend(
    el(
      'header',
      {},
      el('p', { class: 'title' }, title),
      el(
        'nav',
        { class: 'row', 'aria-label': 'Students' },
        keyButton('Back', 'B', () => state.step(-1)),
        chooser,
        keyButton('Next', 'N', () => state.step(1)),
      ),
      el('div', { class: 'progress' }, bar, progress),
      saved,
      el(
        'div',
        { class: 'row' },
        keyButton('Undo', 'U', () => view && state.undo(view.submission)),
        keyButton('History', 'Y', () => view && showHistory(state, view.submission)),
        keyButton('Keys', '?', showKeys),
      ),
    ),
  );
  document.body.append(unsaved.element, main);

  state.onChange = () => {
    const { klass, order, submission } = state;
    const count = (wanted: string): number =>
      klass.students.filter((each) => each.progress === wanted).length;
    Object.assign(bar, { max: order.length, value: count('done') });
    setText(
      progress,
      `${count('done')} of ${order.length} done · ${count('waiting')} waiting for you`,
    );
    setText(place, `Student ${order.indexOf(submission?.marks.key ?? '') + 1} of ${order.length}`);
    setText(saved, state.stuck ? 'Not saved' : state.isSaving ? 'Saving…' : 'Saved');
    unsaved.update();
    view?.update();
  };

  state.onSubmission = () => {
    const { submission } = state;
    if (!submission) return;
    saveTyping();
    sketchPanel.load(submission.evidence.sketch);
    view = new SubmissionView(state, submission, sketchPanel);
    main.replaceChildren(...view.columns);
    view.rows.show();
    view.focus();
    state.onChange();
    const name = submission.marks.summary.submission;
    document.title = `${name} · ${title}`;
    history.replaceState(null, '', `#${encodeURIComponent(name)}`);
    announce(name);
  };

  addEventListener('keydown', (event) => view && onKey(event, { state, view, sketchPanel }));
  addEventListener('focus', () => void state.refresh());
  addEventListener('beforeunload', (event) => {
    saveTyping();
    if (state.isSaving) event.preventDefault();
  });

  const { students } = state.klass;
  const asked = students.find(
    ({ submission }) => `#${encodeURIComponent(submission)}` === location.hash,
  );
  const left = new Set(students.flatMap(({ key, progress }) => (progress === 'done' ? [] : key)));
  const first = asked?.key ?? state.order.find((key) => left.has(key)) ?? state.order[0];
  if (first === undefined) main.append(el('h1', {}, 'This gradebook has no students yet.'));
  else void state.open(first);
}

/** A field saves itself when it is left. */
function saveTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

document.body.append(noticeBar, liveRegion);
ask<ClassView>('class').then(
  (klass) => markClass(new MarkingState(klass)),
  (error: Error) => notify(error.message),
);
