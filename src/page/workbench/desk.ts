import { sumBy } from 'es-toolkit';
import { MAX_ALL_ASSETS_BYTES, MEGABYTE } from '../../runner/files/limits';
import {
  isClutter,
  isCode,
  isJava,
  isOtherArchive,
  isPage,
  isZip,
  listPaths,
} from '../../runner/files/paths';
import { describeFault } from '../../runner/source/sketchError';
import type { Work } from '../../runner/submission/work';
import { isFault, type SandboxThread } from '../player/sandboxThread';
import type { Fault } from '../player/worker';
import { button } from '../ui/controls';
import { el, setShown, setText } from '../ui/dom';
import type { DroppedFile, FolderHandle } from '../ui/drop';
import { clearNotice, notify } from '../ui/notices';
import { withFiles } from './edits';
import { followFolder } from './followFolder';
import { type Draft, Shelf } from './shelf';

const NOT_SAVED =
  'This browser’s storage is full or blocked, so your work is not saved. Download it before you leave.';
const COPIED = 'Another tab has changed this sketch too, so this one is now saved as a copy.';

/** `other` is another sketch, and `outside` a change to this one that was not typed here. */
export type Arrival = 'other' | 'outside';

/** Which sketch is open, where it came from, and whether it is safe. */
export class Desk {
  readonly shelf = new Shelf();
  draft: Draft;
  /** It was opened from one loose file, and has not been changed since. */
  isLone = false;
  private following?: AbortController;
  private hasWarned = false;

  private readonly name = el('strong');
  private readonly state = el('span');
  private readonly stopButton = button('Stop following', () => {
    this.stopFollowing();
    this.onArrival('outside');
  });
  readonly element = el('div', { class: 'desk' }, this.name, this.state, this.stopButton);

  constructor(
    private readonly thread: SandboxThread,
    private readonly assignment: string,
    first: Work,
    private readonly onArrival: (arrival: Arrival) => void,
  ) {
    this.draft = this.shelf.begin(first, assignment);
    this.shelf.onChange = () => this.showState();
    window.addEventListener('storage', (event) => void this.hearOtherTab(event));
    window.addEventListener('beforeunload', (event) => {
      if (this.shelf.hasUnsaved) event.preventDefault();
    });
  }

  get work(): Work {
    return this.draft.work;
  }

  get isFollowing(): boolean {
    return this.following !== undefined;
  }

  /** Goes back to the sketch that this tab had before a reload, or else to the latest one. */
  async resume(): Promise<void> {
    const own = this.shelf.list().filter(({ saved }) => saved?.assignment === this.assignment);
    const id = (history.state as { work?: string } | null)?.work ?? own[0]?.id;
    this.put((id && (await this.shelf.open(id))) || this.draft);
  }

  change(work: Work): void {
    this.draft.work = work;
    this.isLone = false;
    this.save();
  }

  begin(work: Work): void {
    this.put(this.shelf.begin(work, this.assignment));
  }

  async openSaved(id: string): Promise<void> {
    const draft = await this.shelf.open(id);
    if (!draft) return notify('That sketch is no longer saved in this browser.');
    // Once it is edited here, this page opens on it.
    draft.assignment ||= this.assignment;
    this.put(draft);
  }

  /** If the files hold no sketch, the one that is open stays. */
  async openFiles(dropped: DroppedFile[]): Promise<void> {
    const kinds = [isCode, isJava, isPage, isZip, isOtherArchive];
    const files = dropped.filter(({ path }) => !isClutter(path));
    if (files.length > 0 && !files.some(({ path }) => kinds.some((is) => is(path))))
      return this.addFiles(files);
    const work = await this.read(dropped);
    if (!work) return;
    const draft = await this.shelf.draftOf(work, this.assignment);
    this.put(draft, dropped.length === 1 && isCode(dropped[0].path));
    this.save();
  }

  async follow(): Promise<void> {
    // Closing the chooser is the usual reason for a refusal.
    const folder = await window.showDirectoryPicker?.().catch(() => undefined);
    if (folder) await this.followChosen(folder);
  }

  private async followChosen(folder: FolderHandle): Promise<void> {
    this.stopFollowing();
    const following = new AbortController();
    const take = async (files: DroppedFile[]): Promise<void> => {
      const work = await this.read(files);
      const isFirst = this.following !== following;
      if (!work && isFirst) following.abort();
      if (!work || following.signal.aborted) return;
      if (isFirst) this.put(await this.shelf.draftOf(work, this.assignment), false, following);
      this.change(work);
      if (!isFirst) this.onArrival('outside');
    };
    await followFolder(folder, following.signal, take).catch(() => {
      if (this.following === following) this.stopButton.click();
      notify(`The folder ${folder.name} cannot be read, so it is not being followed.`);
    });
  }

  private async read(files: DroppedFile[]): Promise<Work | undefined> {
    const work = await this.thread.ask<Work | Fault>((worker) => worker.open(files));
    if (!isFault(work)) return work;
    notify(describeFault(work));
    return undefined;
  }

  private async addFiles(files: DroppedFile[]): Promise<void> {
    const { draft } = this;
    const size =
      sumBy(files, ({ file }) => file.size) + sumBy(this.work.others, ({ bytes }) => bytes.length);
    if (this.isFollowing) return notify('Put these files in the folder that is being followed.');
    if (size > MAX_ALL_ASSETS_BYTES)
      return notify(`A sketch’s files may take ${MAX_ALL_ASSETS_BYTES / MEGABYTE} MB in all.`);
    const read = files.map(async ({ path, file }) => ({
      path,
      bytes: new Uint8Array(await file.arrayBuffer()),
    }));
    const added = await Promise.all(read);
    if (draft !== this.draft) return;
    notify(`Added to ${this.work.name}: ${listPaths(files.map(({ path }) => path))}.`);
    this.change(withFiles(this.work, added));
    this.onArrival('outside');
  }

  private put(draft: Draft, isLone = false, following?: AbortController): void {
    this.stopFollowing();
    clearNotice();
    this.following = following;
    this.draft = draft;
    this.isLone = isLone;
    this.hasWarned = false;
    if (draft.unread.length > 0)
      notify(`This browser has lost ${listPaths(draft.unread)}. Drop them on the page again.`);
    this.showState();
    this.onArrival('other');
  }

  private save(): void {
    if (this.shelf.save(this.draft)) notify(COPIED);
  }

  private stopFollowing(): void {
    this.following?.abort();
    this.following = undefined;
    this.showState();
  }

  private async hearOtherTab(event: StorageEvent): Promise<void> {
    const { draft, shelf, work } = this;
    if (!shelf.isChangeOf(draft, event) || !shelf.isSaved(draft) || this.isFollowing) return;
    const changed = await shelf.open(draft.id);
    if (!changed || this.work !== work) return;
    this.draft = changed;
    this.showState();
    this.onArrival('outside');
  }

  private showState(): void {
    const { draft, shelf, isFollowing } = this;
    const hasFailed = shelf.hasFailed(draft);
    const saved = shelf.isSaved(draft) ? (draft.stored ? 'Saved' : '') : 'Saving…';
    setText(this.name, draft.work.name);
    setText(this.state, hasFailed ? 'Not saved' : isFollowing ? '' : saved);
    this.state.className = hasFailed ? 'problem' : 'hint';
    setShown(this.stopButton, isFollowing);
    if (hasFailed && !this.hasWarned) notify(NOT_SAVED);
    if (hasFailed || shelf.isSaved(draft)) this.hasWarned = hasFailed;
    if (history.state?.work !== draft.id && draft.stored)
      history.replaceState({ work: draft.id }, '');
  }
}
