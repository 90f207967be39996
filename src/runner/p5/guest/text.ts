import { type Font as Metrics, FONTS } from '../../drawing/fonts';
import { sharedDrawing } from '../../guest/drawing';
import { notice } from '../../guest/host';
import * as pen from '../../guest/pen';
import { Picture } from '../../guest/picture';
import { loadFont, namedFont, type Typeface, useFont } from '../../guest/text';
import { ALIGNS, BASELINES, Call } from '../../sandbox/protocol';
import { isOnTheWeb, loader, pathOf } from './files';
import { type OutlinePoint, outlinesOf } from './outline';
import { style, version } from './state';

type Bounds = Record<'x' | 'y' | 'w' | 'h', number>;

const USUAL_SAMPLE_FACTOR = 0.1;
const LEADING_IN_2 = 1.275;
const LIGHTEST_BOLD = 600;
const ALIGNED: Record<string, number> = { center: 0.5, right: 1 };

const metrics = (): Metrics => style.typeface?.font ?? FONTS.p5;

export class Font {
  constructor(readonly typeface: Typeface | undefined) {}

  textBounds(text: unknown, x: number, y: number, size = style.textSize): object {
    return boundsOf(text, x, y, this.typeface?.font ?? FONTS.p5, size);
  }

  textToPoints(text: unknown, x: number, y: number, ...rest: unknown[]): OutlinePoint[] {
    return this.textToContours(text, x, y, ...rest).flat();
  }

  /** p5 1 takes a size before the options. */
  textToContours(text: unknown, x: number, y: number, ...rest: unknown[]): OutlinePoint[][] {
    const size = version.major === 1 && typeof rest[0] === 'number' ? rest[0] : style.textSize;
    const { sampleFactor = USUAL_SAMPLE_FACTOR } = Object(rest.at(-1)) as { sampleFactor?: number };
    const font = this.typeface?.font ?? FONTS.p5;
    const box = boundsOf(text, x, y, font, size);
    const margin = Math.ceil(size / 2);
    const picture = Picture.blank(box.w + 2 * margin, box.h + 2 * margin);
    picture.drawOn(() => {
      sharedDrawing.noStroke();
      useFont(this.typeface);
      textSize(size);
      pen.text(String(text), margin, margin + font.ascent * size);
    });
    return outlinesOf(picture, 1 / sampleFactor).map((points) =>
      points.map((at) => ({ ...at, x: at.x + box.x - margin, y: at.y + box.y - margin })),
    );
  }
}

function boundsOf(
  text: unknown,
  x: number,
  y: number,
  font = metrics(),
  size = style.textSize,
): Bounds {
  const w = pen.textWidth(String(text), font, size);
  const h = (font.ascent + font.descent) * size;
  const above = { top: 0, center: h / 2, bottom: h }[style.vertical] ?? font.ascent * size;
  return { x: x - w * (ALIGNED[style.horizontal] ?? 0), y: y - above, w, h };
}

function sendFont(): void {
  useFont(style.typeface, style.textStyle.includes('bold'), style.textStyle.includes('italic'));
}

function textSize(size?: number): number {
  if (typeof size === 'number') pen.sendOne(Call.TextSize, (style.textSize = size));
  return style.textSize;
}

function textStyle(chosen?: string): string {
  if (chosen !== undefined && /^(normal|italic|bold|bold italic)$/.test(chosen)) {
    style.textStyle = chosen;
    sendFont();
  }
  return style.textStyle;
}

const widthOf = (value: unknown): number => pen.textWidth(String(value), metrics(), style.textSize);
const ascent = (): number => metrics().ascent * style.textSize;
const descent = (): number => metrics().descent * style.textSize;

export const textFunctions = {
  text(value: unknown, x: number, y: number, width?: number, height?: number): void {
    if (value !== undefined && value !== null) pen.text(String(value), x, y, width, height);
  },
  textSize,
  textStyle,
  textWeight: (weight: number) => void textStyle(weight >= LIGHTEST_BOLD ? 'bold' : 'normal'),
  textLeading(leading?: number): number {
    if (typeof leading === 'number') pen.sendOne(Call.TextLeading, (style.textLeading = leading));
    return (
      style.textLeading ?? style.textSize * (version.major === 2 ? LEADING_IN_2 : FONTS.p5.leading)
    );
  },
  textAlign(horizontal?: 'left', vertical?: 'top'): object | undefined {
    if (horizontal === undefined) return { horizontal: style.horizontal, vertical: style.vertical };
    style.horizontal = horizontal;
    style.vertical = vertical ?? style.vertical;
    pen.textAlign(ALIGNS.indexOf(horizontal), vertical ? BASELINES.indexOf(vertical) : -1);
    return undefined;
  },
  textFont(font?: unknown, size?: number): Font {
    if (font !== undefined) {
      style.typeface = font instanceof Font ? font.typeface : namedFont(String(font));
      sendFont();
      textSize(size);
    }
    return new Font(style.typeface);
  },
  textWrap: (wrap: string) => pen.sendOne(Call.TextWrap, Number(wrap === 'CHAR')),
  /** p5 2 measures only the ink, and has `fontWidth()` for the room that text takes. */
  textWidth: (value: unknown) => widthOf(version.major === 2 ? String(value).trim() : value),
  fontWidth: widthOf,
  textAscent: ascent,
  fontAscent: ascent,
  textDescent: descent,
  fontDescent: descent,
  textBounds: (text: unknown, x: number, y: number) => boundsOf(text, x, y),
  fontBounds: (text: unknown, x: number, y: number) => boundsOf(text, x, y),
};

export const fontFunctions = {
  loadFont: loader((address) => {
    const typeface = isOnTheWeb(address) ? null : loadFont(pathOf(address));
    if (!typeface) notice(`The font "${address}" is not in the submission, and was skipped.`);
    return new Font(typeface ?? undefined);
  }),
};
