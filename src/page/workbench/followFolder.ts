import { delay } from 'es-toolkit';
import { type DroppedFile, filesInFolder, type FolderHandle } from '../ui/drop';

declare global {
  interface Window {
    showDirectoryPicker?(): Promise<FolderHandle>;
  }
}

const LOOK_EVERY_MS = 700;
/** An editor may save by replacing a file, so a look can fail for an instant. */
const MOST_FAILED_LOOKS = 4;

export const canFollowFolders = (): boolean => window.showDirectoryPicker !== undefined;

/** Gives the folder's files now, and whenever one has changed. It rejects if the folder has gone. */
export async function followFolder(
  folder: FolderHandle,
  signal: AbortSignal,
  onFiles: (files: DroppedFile[]) => Promise<void>,
): Promise<void> {
  let last: string | undefined;
  for (let failures = 0; !signal.aborted; await delay(LOOK_EVERY_MS)) {
    try {
      const files = await filesInFolder(folder);
      const now = files.map(({ path, file }) => [path, file.size, file.lastModified]).join('\n');
      if (now !== last && !signal.aborted) await onFiles(files);
      [last, failures] = [now, 0];
    } catch (error) {
      if (++failures > MOST_FAILED_LOOKS) throw error;
    }
  }
}
