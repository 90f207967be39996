import * as v from 'valibot';
import type { Game } from '../core/game';
import { click, command, type Input, type LoggedInput, mouseMove, wheel } from '../core/input';

export const FORMAT = 'classroom-arcade-replay';
export const VERSION = 2;

const INPUTS_OF_VERSION_1: Input['type'][] = ['keyDown', 'keyUp', 'click', 'command'];

/** The oldest version that can hold this log, so that as many copies as possible can open it. */
export function versionFor(log: readonly LoggedInput[]): number {
  return log.every(({ input }) => INPUTS_OF_VERSION_1.includes(input.type)) ? 1 : VERSION;
}

const LONGEST_TEXT = 1000;

const frame = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const number = v.pipe(v.number(), v.finite());
const text = v.pipe(v.string(), v.maxLength(LONGEST_TEXT));

/** An input is a short row, such as `[120, "keyDown", "w"]`, to keep the file small. */
export const ROW_SCHEMA = v.union([
  v.strictTuple([frame, v.picklist(['keyDown', 'keyUp']), text]),
  v.strictTuple([frame, v.literal('click'), number, number]),
  v.strictTuple([frame, v.literal('mouseMove'), number, number]),
  v.strictTuple([frame, v.picklist(['mouseDown', 'mouseUp']), v.picklist(['left', 'right'])]),
  v.strictTuple([frame, v.literal('wheel'), number]),
  v.strictTuple([frame, v.literal('command'), text, v.optional(v.union([number, text]))]),
]);
type Row = v.InferOutput<typeof ROW_SCHEMA>;

export const FILE_SCHEMA = v.object({
  version: v.picklist([1, VERSION]),
  game: text,
  seed: v.pipe(v.number(), v.safeInteger()),
  settings: v.unknown(),
  frames: frame,
  checksum: text,
  inputs: v.array(v.unknown()),
});

export function toRow({ frame, input }: LoggedInput): (number | string)[] {
  if ('key' in input) return [frame, input.type, input.key];
  if ('x' in input) return [frame, input.type, input.x, input.y];
  if ('button' in input) return [frame, input.type, input.button];
  if ('count' in input) return [frame, input.type, input.count];
  return [frame, input.type, input.name, ...(input.value === undefined ? [] : [input.value])];
}

export function fromRow(row: Row): LoggedInput {
  return { frame: row[0], input: inputOf(row) };
}

function inputOf(row: Row): Input {
  switch (row[1]) {
    case 'keyDown':
    case 'keyUp':
      return { type: row[1], key: row[2] };
    case 'click':
      return click(row[2], row[3]);
    case 'mouseMove':
      return mouseMove(row[2], row[3]);
    case 'mouseDown':
    case 'mouseUp':
      return { type: row[1], button: row[2] };
    case 'wheel':
      return wheel(row[2]);
    case 'command':
      return command(row[2], row[3]);
  }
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
