import { delay, isPlainObject } from 'es-toolkit';
import * as v from 'valibot';
import type { Rules } from '../core/game';
import type { LoggedInput } from '../core/input';
import { Match } from '../core/match';
import { checksumOf, FILE_SCHEMA, FORMAT, fromRow, ROW_SCHEMA, VERSION } from './format';
import { checkLength, checkSize, ReplayError } from './limits';

/** Reading gives way to the page this often, so that a long replay never freezes it. */
const SLICE_MS = 25;

export interface Replay {
  /** At its first frame. */
  match: Match;
  /** False if it was edited, or made before a rule was corrected. */
  endsAsRecorded: boolean;
}

/** Reads a replay of one of `games` and plays it through. Rejects with a `ReplayError`. */
export async function readReplay(
  file: Pick<Blob, 'size' | 'text'>,
  games: readonly Rules[],
): Promise<Replay> {
  checkSize(file.size);
  const record = checked(FILE_SCHEMA, parseJson(await file.text()));
  const rules = games.find(({ name }) => name === record.game);
  if (!rules)
    throw new ReplayError(`It is of a game that is not here: “${record.game.slice(0, 30)}”.`);
  const settings = checked(rules.settingsSchema, record.settings, 'settings');
  const log = await readLog(record.inputs, record.frames);
  checkLength(record.frames, log);

  const match = new Match(rules, record.seed, settings, log, record.frames);
  await inSlices(record.frames, () => match.step());
  const endsAsRecorded = checksumOf(match.game) === record.checksum;
  match.seek(0);
  return { match, endsAsRecorded };
}

function parseJson(text: string): unknown {
  if (text.trim() === '') throw new ReplayError('It is empty.');
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    if (!text.trimStart().startsWith('{'))
      throw new ReplayError('It is not a replay: it is not JSON.');
    // The settings end in a brace too, but they come before the inputs.
    const isWhole = text.trimEnd().endsWith('}') && text.includes('"inputs"');
    throw new ReplayError(isWhole ? 'It is malformed: it is not valid JSON.' : 'It is cut short.');
  }
  if (!isPlainObject(json) || json.format !== FORMAT) {
    throw new ReplayError('It is not a Classroom Arcade replay.');
  }
  if (typeof json.version === 'number' && json.version > VERSION) {
    throw new ReplayError(
      `It is from a newer version of Classroom Arcade (format ${json.version}; this one reads up to ${VERSION}).`,
    );
  }
  return json;
}

function checked<T>(schema: v.GenericSchema<unknown, T>, value: unknown, within?: string): T {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const path = [within, v.getDotPath(result.issues[0])].filter(Boolean).join('.');
  throw new ReplayError(
    `It is malformed: “${path.slice(0, 60)}” is missing or has an impossible value.`,
  );
}

async function readLog(rows: unknown[], frames: number): Promise<LoggedInput[]> {
  const log: LoggedInput[] = [];
  await inSlices(rows.length, (index) => {
    const refuse = (reason: string): ReplayError =>
      new ReplayError(`It is malformed: input ${index + 1} ${reason}.`);
    const row = v.safeParse(ROW_SCHEMA, rows[index]);
    if (!row.success) throw refuse('is not a key, a click or a command');
    const entry = fromRow(row.output);
    if (index > 0 && entry.frame < log[index - 1].frame) throw refuse('is out of order');
    if (entry.frame > frames) throw refuse('comes after the last frame');
    log.push(entry);
  });
  return log;
}

async function inSlices(count: number, work: (index: number) => void): Promise<void> {
  let sliceStart = Date.now();
  for (let index = 0; index < count; index++) {
    work(index);
    if (Date.now() - sliceStart < SLICE_MS) continue;
    await delay(0);
    sliceStart = Date.now();
  }
}
