import { MAX_FILES } from '../../src/processing/submission/limits';
import { notify } from './notices';

export interface DroppedFile {
  /** Separated by `/`, from the folder that was dropped. */
  path: string;
  file: File;
}

async function collect(entry: FileSystemEntry, found: DroppedFile[]): Promise<void> {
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
    for (const child of batch) await collect(child, found);
  } while (batch.length > 0);
}

export function chosenFiles(files: File[]): DroppedFile[] {
  return files.map((file) => ({ path: file.webkitRelativePath || file.name, file }));
}

async function filesOf(transfer: DataTransfer): Promise<DroppedFile[]> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  if (!entries.some((entry) => entry.isDirectory)) return chosenFiles([...transfer.files]);
  const found: DroppedFile[] = [];
  for (const entry of entries) await collect(entry, found);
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
    filesOf(event.dataTransfer).then(onDrop, () => notify('What was dropped could not be read.'));
  });
}
