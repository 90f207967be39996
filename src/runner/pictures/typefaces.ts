// Fonts. A font's measures come from its file or from a fixed table, never from the machine.
import { buf as crcOf } from 'crc-32';
import { range } from 'es-toolkit';
import { addFont, newCanvas } from '../drawing/canvas';
import { FIRST_CHARACTER, type Font, fontLike } from '../drawing/fonts';
import type { Glyph, Lettering } from '../drawing/shapes';

export interface Typeface {
  font: Font;
  lettering: Lettering;
  /** The size that a `.vlw` font was made at. */
  size?: number;
}

/** The characters up to the end of Latin-1 are measured. */
const CHARACTERS = range(FIRST_CHARACTER, 256);
const EM = 1000;
const MONOSPACED_WIDTH = 600;

const MOST_NAMED_FONTS = 1000;

/** Gives each of a sketch's typefaces the number that the sandbox knows it by, in every run. */
export class FontList {
  readonly typefaces: Typeface[] = [];
  private readonly byName = new Map<string, Typeface>();

  offer(typeface: Typeface): { id: number; font: Font; size?: number } {
    if (!this.typefaces.includes(typeface)) this.typefaces.push(typeface);
    return { id: this.typefaces.indexOf(typeface), font: typeface.font, size: typeface.size };
  }

  named(name: string, usual: Font): ReturnType<FontList['offer']> {
    const typeface = this.byName.get(name) ?? namedTypeface(name, usual);
    if (this.byName.size === MOST_NAMED_FONTS && !this.byName.has(name))
      return { id: -1, font: usual };
    this.byName.set(name, typeface);
    return this.offer(typeface);
  }
}

/** A font that the sketch only names, and that the machine may or may not have. */
function namedTypeface(name: string, usual: Font): Typeface {
  if (/mono|courier|consol|menlo|monaco/i.test(name)) {
    const widths = CHARACTERS.map(() => MONOSPACED_WIDTH);
    return { font: { ...usual, widths }, lettering: { family: 'monospace' } };
  }
  const first = name
    .split(',')[0]
    .replace(/[^\w -]/g, '')
    .trim()
    .slice(0, 100);
  const generic = /^sans-?serif/i.test(first)
    ? 'sans-serif'
    : /^(serif|times)/i.test(first) && 'serif';
  return { font: usual, lettering: { family: generic || first, isBold: /bold/i.test(first) } };
}

/** A TrueType, OpenType or web font. Rejects if it is damaged. */
export async function readOutlineFont(bytes: Uint8Array, usual: Font): Promise<Typeface> {
  const family = `font${crcOf(bytes) >>> 0}x${bytes.length}`;
  await addFont(family, bytes);
  const context = newCanvas(1, 1);
  context.font = `${EM}px ${family}`;
  const widths = CHARACTERS.map((code) =>
    Math.round(context.measureText(String.fromCharCode(code)).width),
  );
  // Processing takes these two letters for the highest and the lowest. Engines differ below a 50th.
  const inEms = (height: number): number => Math.round((50 * height) / EM) / 50;
  const ascent = inEms(context.measureText('d').actualBoundingBoxAscent);
  const descent = inEms(context.measureText('p').actualBoundingBoxDescent);
  return { font: fontLike(usual, widths, ascent, descent), lettering: { family } };
}

const VLW_HEADER_NUMBERS = 6;
const VLW_GLYPH_NUMBERS = 7;

/** What Processing's Create Font tool makes: each letter's measures, then its pixels. Throws if damaged. */
export function readVlwFont(bytes: Uint8Array, usual: Font): Typeface {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const numbers = (first: number, count: number): number[] =>
    range(count).map((i) => view.getInt32(4 * (first + i)));
  const [count, , size, , ascent, descent] = numbers(0, VLW_HEADER_NUMBERS);
  if (count <= 0 || size <= 0) throw new RangeError('It has no letters.');

  const glyphs: Record<number, Glyph> = {};
  const glyphOf = (
    x: number,
    y: number,
    width: number,
    height: number,
    advance: number,
    alphas: Uint8Array,
  ): Glyph => {
    const pixels = new Uint8ClampedArray(4 * Math.max(1, alphas.length));
    alphas.forEach((alpha, i) => pixels.set([255, 255, 255, alpha], 4 * i));
    const sides = alphas.length > 0 ? { width, height } : { width: 1, height: 1 };
    const picture = { ...sides, isOpaque: false, pixels };
    return {
      x: x / size,
      y: y / size,
      width: width / size,
      height: height / size,
      advance: advance / size,
      picture,
    };
  };
  let at = 4 * (VLW_HEADER_NUMBERS + count * VLW_GLYPH_NUMBERS);
  for (let i = 0; i < count; i++) {
    const [code, height, width, advance, top, left] = numbers(
      VLW_HEADER_NUMBERS + i * VLW_GLYPH_NUMBERS,
      VLW_GLYPH_NUMBERS,
    );
    const end = at + width * height;
    if (width < 0 || height < 0 || end > bytes.length) throw new RangeError('It is cut short.');
    glyphs[code] = glyphOf(left, -top, width, height, advance, bytes.subarray(at, end));
    at = end;
  }
  // The tool stores no space, and Processing gives it the width of an i.
  const spaceWidth = glyphs['i'.charCodeAt(0)]?.advance ?? 0.25;
  glyphs[FIRST_CHARACTER] = glyphOf(0, 0, 0, 0, spaceWidth * size, new Uint8Array());
  const widths = CHARACTERS.map((code) => EM * (glyphs[code]?.advance ?? 0));
  return {
    font: fontLike(usual, widths, ascent / size, descent / size),
    lettering: { glyphs },
    size,
  };
}
