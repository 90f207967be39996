import { MAX_FILES } from '../../runner/files/limits';
import { isClutter } from '../../runner/files/paths';
import { notify } from './notices';

export interface DroppedFile {
  /** Separated by `/`, from the folder that was dropped. */
  path: string;
  file: File;
}

/** Chromium's way to a dropped folder. Its older way fails on a page that was opened from disk. */
interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle(): Promise<Handle | null>;
}
export type FolderHandle = FileSystemDirectoryHandle & { values(): AsyncIterable<Handle> };
type Handle = FileSystemFileHandle | FolderHandle;

const UNREADABLE = 'What was dropped could not be read. Try a button that opens it instead.';

async function collectHandle(handle: Handle, folder: string, found: DroppedFile[]): Promise<void> {
  if (found.length > MAX_FILES) return;
  // A project's `.git` or `node_modules` may hold more files than all the rest.
  if (folder && isClutter(handle.name)) return;
  const path = folder + handle.name;
  if (handle.kind === 'file') found.push({ path, file: await handle.getFile() });
  else for await (const child of handle.values()) await collectHandle(child, `${path}/`, found);
}

export async function filesInFolder(folder: FolderHandle): Promise<DroppedFile[]> {
  const found: DroppedFile[] = [];
  await collectHandle(folder, '', found);
  return found;
}

function hasHandle(item: DataTransferItem): item is ItemWithHandle {
  return 'getAsFileSystemHandle' in item;
}

async function collectEntry(entry: FileSystemEntry, found: DroppedFile[]): Promise<void> {
  // One file past the limit is enough for the submission to be refused.
  if (found.length > MAX_FILES) return;
  if (entry.isFile) {
    const file = await new Promise<File>((...settle) =>
      (entry as FileSystemFileEntry).file(...settle),
    );
    found.push({ path: entry.fullPath.slice(1), file });
    return;
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  let batch: FileSystemEntry[];
  do {
    batch = await new Promise((...settle) => reader.readEntries(...settle));
    for (const child of batch) await collectEntry(child, found);
  } while (batch.length > 0);
}

export function chosenFiles(files: File[]): DroppedFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function filesOf(transfer: DataTransfer): Promise<DroppedFile[]> {
  const items = [...transfer.items].filter((item) => item.kind === 'file');
  const entries = items.flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles([...transfer.files]);
  const found: DroppedFile[] = [];
  if (items.every(hasHandle)) {
    const handles = await Promise.all(items.map((item) => item.getAsFileSystemHandle()));
    for (const handle of handles) if (handle) await collectHandle(handle, '', found);
  } else {
    for (const entry of entries) await collectEntry(entry, found);
  }
  return found;
}

/** Takes files and folders that are dropped anywhere on the page, unless a control took them first. */
export function watchDrops(onDrop: (files: DroppedFile[]) => void): void {
  window.addEventListener('dragover', (event) => {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault();
  });
  window.addEventListener('drop', (event) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    filesOf(event.dataTransfer).then(onDrop, () => notify(UNREADABLE));
  });
}
