// The marking page. `classroom-arcade mark` serves it, and keeps what is done in it.
import type { ClassView } from '../../course/gradebook/views';
import { el, setText } from '../ui/dom';
import { announce, liveRegion, noticeBar, notify } from '../ui/notices';
import { ask } from './connection';
import { showClass, showHistory } from './dialogs';
import { keyButton } from './fields';
import { onKey, showKeys } from './keys';
import { PaperView } from './paperView';
import { Sitting } from './sitting';
import { Stage } from './stage';

function markClass(sitting: Sitting): void {
  const main = el('main');
  const stage = new Stage();
  const bar = el('progress', { 'aria-label': 'Students who are done' });
  const progress = el('span');
  const saved = el('span', { class: 'saved', role: 'status' });
  const place = el('span');
  let view: PaperView | undefined;

  const chooser = keyButton('', 'G', () => showClass(sitting));
  chooser.prepend(place);
  const title = `Marking ${sitting.klass.rubric.name}`;
  document.body.prepend(
    el(
      'header',
      {},
      el('p', { class: 'title' }, title),
      el(
        'nav',
        { class: 'row', 'aria-label': 'Students' },
        keyButton('Back', 'B', () => sitting.step(-1)),
        chooser,
        keyButton('Next', 'N', () => sitting.step(1)),
      ),
      el('div', { class: 'progress' }, bar, progress),
      saved,
      el(
        'div',
        { class: 'row' },
        keyButton('Undo', 'U', () => view && sitting.undo(view.paper)),
        keyButton('History', 'Y', () => view && showHistory(sitting, view.paper)),
        keyButton('Keys', '?', showKeys),
      ),
    ),
  );
  document.body.append(main);

  sitting.onChange = () => {
    const { klass, order, paper } = sitting;
    const count = (wanted: string): number =>
      klass.students.filter((each) => each.progress === wanted).length;
    Object.assign(bar, { max: order.length, value: count('done') });
    setText(
      progress,
      `${count('done')} of ${order.length} done · ${count('waiting')} waiting for you`,
    );
    setText(place, `Student ${order.indexOf(paper?.marks.key ?? '') + 1} of ${order.length}`);
    setText(saved, sitting.isSaving ? 'Saving…' : 'Saved');
    view?.update();
  };

  sitting.onPaper = () => {
    const { paper } = sitting;
    if (!paper) return;
    saveTyping();
    stage.load(paper.work.sketch);
    view = new PaperView(sitting, paper, stage);
    main.replaceChildren(...view.columns);
    view.rows.show();
    view.focus();
    sitting.onChange();
    const { submission } = paper.marks.summary;
    document.title = `${submission} · ${title}`;
    history.replaceState(null, '', `#${encodeURIComponent(submission)}`);
    announce(submission);
  };

  addEventListener('keydown', (event) => view && onKey(event, { sitting, view, stage }));
  addEventListener('beforeunload', (event) => {
    saveTyping();
    if (sitting.isSaving) event.preventDefault();
  });

  const { students } = sitting.klass;
  const asked = students.find(
    ({ submission }) => `#${encodeURIComponent(submission)}` === location.hash,
  );
  const left = new Set(students.flatMap(({ key, progress }) => (progress === 'done' ? [] : key)));
  const first = asked?.key ?? sitting.order.find((key) => left.has(key)) ?? sitting.order[0];
  if (first === undefined) main.append(el('h1', {}, 'This gradebook has no students yet.'));
  else void sitting.open(first);
}

/** A field saves itself when it is left. */
function saveTyping(): void {
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

document.body.append(noticeBar, liveRegion);
ask<ClassView>('class').then(
  (klass) => markClass(new Sitting(klass)),
  (error: Error) => notify(error.message),
);
