import * as v from 'valibot';
import type { Game } from '../core/game';
import { click, command, type LoggedInput } from '../core/input';

export const FORMAT = 'classroom-arcade-replay';
export const VERSION = 1;

const LONGEST_TEXT = 1000;

const frame = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const number = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

/** An input is a short row, such as `[120, "keyDown", "w"]`, to keep the file small. */
export const ROW_SCHEMA = v.union([
  v.strictTuple([frame, v.picklist(['keyDown', 'keyUp']), text]),
  v.strictTuple([frame, v.literal('click'), number, number]),
  v.strictTuple([frame, v.literal('command'), text, v.optional(v.union([number, text]))]),
]);
type Row = v.InferOutput<typeof ROW_SCHEMA>;

export const FILE_SCHEMA = v.object({
  version: v.literal(VERSION),
  game: text,
  seed: v.pipe(v.number(), v.safeInteger()),
  settings: v.unknown(),
  frames: frame,
  checksum: text,
  inputs: v.array(v.unknown()),
});

export function toRow({ frame, input }: LoggedInput): (number | string)[] {
  if (input.type === 'click') return [frame, input.type, input.x, input.y];
  if (input.type !== 'command') return [frame, input.type, input.key];
  return [frame, input.type, input.name, ...(input.value === undefined ? [] : [input.value])];
}

export function fromRow(row: Row): LoggedInput {
  const [frame] = row;
  if (row[1] === 'click') return { frame, input: click(row[2], row[3]) };
  if (row[1] === 'command') return { frame, input: command(row[2], row[3]) };
  return { frame, input: { type: row[1], key: row[2] } };
}

const FNV_START = 0x811c9dc5;
const FNV_PRIME = 0x01000193;

/** The 32-bit FNV-1a hash of the game's summary as JSON. It shows up accidents, not forgeries. */
export function checksumOf(game: Game): string {
  const summary = JSON.stringify(game.summary());
  let hash = FNV_START;
  for (let i = 0; i < summary.length; i++)
    hash = Math.imul(hash ^ summary.charCodeAt(i), FNV_PRIME);
  return (hash >>> 0).toString(16).padStart(8, '0');
}
