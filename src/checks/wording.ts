// How values are put to a student.
import { colourText } from './looking/colours';
import type { Colour } from '../runner/drawing/shapes';
import type { Words } from './looking/snapshot';

const LONGEST = 200;

function shortened(text: string): string {
  return text.length > LONGEST ? `${text.slice(0, LONGEST)}…` : text;
}

/** A pattern that is only words, with some leeway between them, is shown as those words. */
export function describeWords(words: Words): string {
  if (typeof words === 'string') return `"${words}"`;
  const choices = words.source
    .replace(/\\b|^\^|\$$/g, '')
    .replace(/(\\[sWD]|\.| )[*+?]|\\s/g, ' ')
    .replace(/\?/g, '')
    .split('|');
  if (!choices.every((choice) => /^[\p{L}\d !:,'-]+$/u.test(choice)))
    return `something like ${words}`;
  return choices.map((choice) => `"${choice.trim()}"`).join(' or ');
}

export function quoteText(text: string): string {
  if (text === '') return 'No text could be read.';
  return `It said "${shortened(text.replaceAll('\n', '", "'))}".`;
}

export function isColour(value: unknown): value is Colour {
  return (
    typeof value === 'object' && value !== null && 'r' in value && 'g' in value && 'b' in value
  );
}

/** A number as a person would say it: 4, 7.35. */
export function about(value: number): string {
  return String(Number(value.toFixed(2)));
}

export function describeValue(value: unknown): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(6)));
  if (typeof (value as RegExp)?.exec === 'function') return describeWords(value as RegExp);
  if (isColour(value)) return colourText(value);
  if (Array.isArray(value)) return shortened(`[${value.map(describeValue).join(', ')}]`);
  if (typeof value === 'string') return shortened(JSON.stringify(value));
  if (typeof value !== 'object' || value === null) return String(value);
  if ('kind' in value && 'x' in value && 'y' in value) {
    return `${value.kind} at (${about(Number(value.x))}, ${about(Number(value.y))})`;
  }
  const fields = Object.entries(value).map(([name, field]) => `${name}: ${describeValue(field)}`);
  return shortened(`{ ${fields.join(', ')} }`);
}
