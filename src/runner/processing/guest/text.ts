// Text and fonts.
import { FONTS } from '../../drawing/fonts';
import * as pen from '../../guest/pen';
import { sendOne } from '../../guest/pen';
import { loadFont, namedFont, type Typeface, useFont } from '../../guest/text';
import { Call } from '../../sandbox/protocol';
import type { JavaArray } from '../java/arrays';
import { raise, wasNull } from '../java/errors';
import { charText } from '../java/numberText';
import { JavaObject } from '../java/objects';
import { fromChars } from '../java/strings';
import { CONSTANTS } from '../library/constants';
import { locate } from './files';
import { nfs } from './numberFormats';
import { style } from './state';

const C = CONSTANTS;
// For each of Processing's constants, its place in the protocol's list.
const ALIGNS = { [C.LEFT]: 0, [C.CENTER]: 1, [C.RIGHT]: 2 };
const BASELINES = { [C.BASELINE]: 0, [C.TOP]: 1, [C.CENTER]: 2, [C.BOTTOM]: 3 };
const DECIMALS_DRAWN = 3;

export class PFont extends JavaObject {
  constructor(
    readonly name: string,
    readonly typeface: Typeface,
    private readonly size: number,
    readonly isSystems = false,
  ) {
    super();
  }

  /** The fonts that Java has on every machine. */
  static list(): string[] {
    return ['Dialog', 'DialogInput', 'Monospaced', 'SansSerif', 'Serif'];
  }

  getName(): string {
    return this.name;
  }

  getSize(): number {
    return this.size;
  }
}

function fontInFile(file: string, size?: number): PFont | null {
  const path = locate(file);
  const typeface = path === undefined ? null : loadFont(path);
  return typeface && new PFont(file, typeface, size ?? typeface.size ?? style.textSize);
}

export const fontFunctions = {
  createFont: (name: string, size: number) =>
    /\.[ot]tf$/i.test(name)
      ? fontInFile(name, Math.trunc(size))
      : new PFont(name, namedFont(name), Math.trunc(size), true),
  loadFont: (file: string) =>
    fontInFile(file) ??
    raise(
      'RuntimeException',
      `Could not load the font ${file}. It must be in the sketch's data folder`,
    ),
};

function textSize(size: number): void {
  if (size > 0) sendOne(Call.TextSize, (style.textSize = size));
}

function textFont(font: PFont | null, size?: number): void {
  if (!font)
    raise('RuntimeException', 'A null PFont was passed to textFont(). Is its file missing?');
  style.textFont = font;
  // A system font's name holds its style, as in "Arial Bold".
  const isNamed = (word: RegExp): boolean => font.isSystems && word.test(font.name);
  useFont(font.typeface, isNamed(/bold/i), isNamed(/italic|oblique/i));
  textSize(size ?? font.getSize());
}

const measures = (): typeof FONTS.processing => style.textFont?.typeface.font ?? FONTS.processing;
const textWidth = (text: string): number => pen.textWidth(text, measures(), style.textSize);

export const textFunctions = {
  ...{ textSize, textFont, textWidth },
  text: pen.text,
  textAt: (value: string | number | null, x: number, y: number) =>
    pen.text(String(value ?? wasNull()), x, y),
  textChar: (code: number, x: number, y: number) => pen.text(charText(code), x, y),
  textChars: (codes: JavaArray, start: number, end: number, x: number, y: number) =>
    pen.text(fromChars(codes, start, end - start), x, y),
  textFloat: (value: number, x: number, y: number) => pen.text(nfs(value, 0, DECIMALS_DRAWN), x, y),
  textLeading: (leading: number) => sendOne(Call.TextLeading, leading),
  textAlign: (across: number, down?: number) =>
    pen.textAlign(ALIGNS[across] ?? 0, BASELINES[down ?? C.BASELINE] ?? 0),
  charWidth: (code: number) => textWidth(charText(code)),
  textAscent: () => measures().ascent * style.textSize,
  textDescent: () => measures().descent * style.textSize,
};
