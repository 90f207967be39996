import { attempt, isEqual, orderBy, sortBy } from 'es-toolkit';
import { del, get, set } from 'idb-keyval';
import type { Asset } from '../../runner/source/sketchSource';
import type { Work } from '../../runner/submission/work';
import { readStored, storedName, storedNames, writeStored } from '../ui/storage';
import { readSavedWork, type SavedWork, writeSavedWork } from './savedWork';

const PREFIX = 'work.';

/** A sketch that is open, or has been. */
export interface Draft {
  id: string;
  work: Work;
  assignment: string;
  /** The stored text that it was read from, or was last written as. */
  stored?: string;
  /** The other files, as they were last read or handed over to be stored. */
  storedOthers?: Asset[];
  /** Other files that are on record but could not be read. They stay on record. */
  unread: string[];
}

export interface ShelfEntry {
  id: string;
  /** Nothing, if it cannot be read. */
  saved?: Pick<SavedWork, 'name' | 'assignment' | 'savedAt'>;
  isUnsaved?: boolean;
}

const newId = (): string => Date.now().toString(36) + Math.random().toString(36).slice(2, 8);
const filesKey = (id: string): string => `classroom-arcade.${PREFIX}${id}`;

/** A folder's files may come in any order. */
const areSame = (some: { path: string }[], others: { path: string }[]): boolean =>
  isEqual(sortBy(some, ['path']), sortBy(others, ['path']));

/**
 * Every sketch that this browser has saved, each under a name of its own. Code goes into
 * `localStorage`, which is written at once. Pictures and sounds need IndexedDB's room.
 */
export class Shelf {
  /** Called when `isSaved` may have changed. */
  onChange?: () => void;
  /** What the browser would not store stays here, for as long as the page is open. */
  private readonly unsaved = new Set<Draft>();
  /** Those whose other files are being stored, or could not be. */
  private readonly unsavedOthers = new Set<Draft>();

  get hasUnsaved(): boolean {
    return this.unsaved.size + this.unsavedOthers.size > 0;
  }

  isSaved(draft: Draft): boolean {
    return !this.unsaved.has(draft) && !this.unsavedOthers.has(draft);
  }

  hasFailed(draft: Draft): boolean {
    return this.unsaved.has(draft) || (this.unsavedOthers.has(draft) && !draft.storedOthers);
  }

  /** The latest first. */
  list(): ShelfEntry[] {
    const held = new Map([...this.unsaved, ...this.unsavedOthers].map((each) => [each.id, each]));
    const stored = storedNames(PREFIX)
      .map((name) => ({
        id: name.slice(PREFIX.length),
        saved: readSavedWork(readStored(name) ?? ''),
      }))
      .filter(({ id }) => !held.has(id));
    return [
      ...[...held.values()].map(({ id, work: { name }, assignment }) => ({
        id,
        saved: { name, assignment, savedAt: Date.now() },
        isUnsaved: true,
      })),
      ...orderBy(stored, [({ saved }) => saved?.savedAt ?? 0], ['desc']),
    ];
  }

  /** It is not stored until `save` is called. */
  begin(work: Work, assignment: string): Draft {
    return { id: newId(), work, assignment, unread: [] };
  }

  /** A saved sketch that is just this one, or else a new one, so that opening twice keeps one copy. */
  async draftOf(work: Work, assignment: string): Promise<Draft> {
    for (const { id } of this.list()) {
      const saved = readSavedWork(this.textOf(id));
      if (saved?.assignment !== assignment || !areSame(saved.tabs, work.tabs)) continue;
      const twin = await this.open(id);
      if (!twin || twin.unread.length > 0) continue;
      if (areSame(twin.work.tabs, work.tabs) && areSame(twin.work.others, work.others)) return twin;
    }
    return this.begin(work, assignment);
  }

  textOf(id: string): string {
    return readStored(PREFIX + id) ?? '';
  }

  async open(id: string): Promise<Draft | undefined> {
    const held = [...this.unsaved, ...this.unsavedOthers].find((draft) => draft.id === id);
    if (held) return held;
    const stored = this.textOf(id);
    const saved = readSavedWork(stored);
    if (!saved) return undefined;
    const { name, language, tabs, assignment } = saved;
    const read = async (): Promise<Asset[]> => (await get<Asset[]>(filesKey(id))) ?? [];
    const others = saved.others.length > 0 ? await read().catch(() => []) : [];
    const unread = saved.others.filter((path) => !others.some((file) => file.path === path));
    const work = { name, language, tabs, others };
    return { id, work, assignment, stored, storedOthers: others, unread };
  }

  /** If another tab has changed the same sketch, this one becomes a copy, and the answer is true. */
  save(draft: Draft): boolean {
    const there = readStored(PREFIX + draft.id);
    const isCopy = there !== null && there !== draft.stored;
    if (isCopy) draft.id = newId();
    if (isCopy || (there === null && draft.stored)) draft.storedOthers = undefined;

    const { work, assignment, unread } = draft;
    const paths = new Set([...work.others.map(({ path }) => path), ...unread]);
    const text = writeSavedWork(work, assignment, [...paths]);
    if (writeStored(PREFIX + draft.id, text)) {
      draft.stored = text;
      this.unsaved.delete(draft);
    } else this.unsaved.add(draft);
    if (work.others.length > 0 && work.others !== draft.storedOthers) void this.saveOthers(draft);
    this.onChange?.();
    return isCopy;
  }

  remove(id: string): void {
    for (const drafts of [this.unsaved, this.unsavedOthers]) {
      for (const draft of drafts) if (draft.id === id) drafts.delete(draft);
    }
    writeStored(PREFIX + id, null);
    attempt(() => del(filesKey(id)).catch(() => {}));
    this.onChange?.();
  }

  /** Whether this event tells that another tab has saved the same sketch. */
  isChangeOf(draft: Draft, { key, newValue }: StorageEvent): boolean {
    return key === storedName(PREFIX + draft.id) && newValue !== null;
  }

  private async saveOthers(draft: Draft): Promise<void> {
    const others = (draft.storedOthers = draft.work.others);
    this.unsavedOthers.add(draft);
    try {
      await set(filesKey(draft.id), others);
      if (others === draft.storedOthers) this.unsavedOthers.delete(draft);
    } catch {
      // The next save tries again.
      draft.storedOthers = undefined;
    }
    this.onChange?.();
  }
}
