import type { Rules } from '../../games/core/game';
import type { Match } from '../../games/core/match';
import { ReplayError } from '../../games/replay/limits';
import { readReplay, type Replay } from '../../games/replay/readReplay';
import { writeReplay } from '../../games/replay/writeReplay';
import { download } from '../ui/download';
import { notify } from '../ui/notices';

export function saveReplay(match: Match): void {
  try {
    download(`${match.rules.name}-${match.seed}.replay.json`, writeReplay(match));
  } catch (error) {
    if (!(error instanceof ReplayError)) throw error;
    notify(`This match cannot be saved. ${error.message}`);
  }
}

/** Gives nothing, after telling the person why, if the file cannot be opened. */
export async function loadReplay(file: File, games: readonly Rules[]): Promise<Replay | undefined> {
  notify(`Opening ${file.name}…`);
  try {
    return await readReplay(file, games);
  } catch (error) {
    const reason = error instanceof ReplayError ? error.message : 'It could not be read.';
    notify(`${file.name} was not opened. ${reason}`);
    return undefined;
  }
}
