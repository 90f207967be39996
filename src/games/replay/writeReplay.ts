import type { Match } from '../core/match';
import { checksumOf, FORMAT, toRow, versionFor } from './format';
import { checkLength, checkSize } from './limits';

/** The whole record as a replay file. A match that could not be opened again is refused. */
export function writeReplay(match: Match): string {
  const log = match.log.filter(({ frame }) => frame < match.length);
  checkLength(match.length, log);

  const shownFrame = match.frame;
  match.seek(match.length);
  const checksum = checksumOf(match.game);
  match.seek(shownFrame);

  const text = JSON.stringify({
    format: FORMAT,
    version: versionFor(log),
    game: match.rules.name,
    seed: match.seed,
    settings: match.settings,
    frames: match.length,
    checksum,
    inputs: log.map(toRow),
  });
  checkSize(new TextEncoder().encode(text).length);
  return text;
}
