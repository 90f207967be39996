import type { Box } from '../../games/core/geometry';
import { cornersOf } from './bounds';
import { type Font, FONTS } from './fonts';
import type { Playable } from './playable';
import {
  type Blend,
  type Colour,
  type Effects,
  type Lettering,
  type Stroke,
  type Text,
  WHITE,
} from './shapes';
import type { Baseline, TextStyle } from './textLayout';
import { Transform } from './transform';

export type Mode = 'corner' | 'corners' | 'center' | 'radius';

interface Style extends TextStyle {
  fill: Colour | null;
  textFill: Colour | null;
  stroke: Colour | null;
  strokeWeight: number;
  strokeCap: Stroke['cap'];
  strokeJoin?: Stroke['join'];
  rectMode: Mode;
  ellipseMode: Mode;
  imageMode: Mode;
  tint: Colour | null;
  isSmooth: boolean;
  curveTightness: number;
  dash?: number[];
  lettering?: Lettering;
  /** None, unless a blend mode or a clip is in force. */
  effects?: Effects;
  /** In p5, `textSize()` keeps a leading that the sketch chose. */
  keepsLeading: boolean;
}

const BLACK: Colour = { r: 0, g: 0, b: 0, a: 255 };
export const DEFAULT_TEXT_SIZE = 12;

const DEEPEST_STACK = 4096;

/** A sketch that pushes every frame and never pops would fill the memory, so the oldest are let go. */
function save<T>(stack: T[], item: T): void {
  if (stack.length === DEEPEST_STACK) stack.splice(0, DEEPEST_STACK / 2);
  stack.push(item);
}

/** The box that four numbers mean in a mode. */
export function boxOf(mode: Mode, a: number, b: number, c: number, d: number): Box {
  if (mode === 'corners') return boxOf('corner', a, b, c - a, d - b);
  if (mode === 'radius') return boxOf('center', a, b, 2 * c, 2 * d);
  const width = Math.abs(c);
  const height = Math.abs(d);
  if (mode === 'center') return { x: a - width / 2, y: b - height / 2, width, height };
  return { x: Math.min(a, a + c), y: Math.min(b, b + d), width, height };
}

/** The calls that draw nothing, and change how later shapes look or where they go. */
export class RecorderState {
  protected style: Style;
  protected transform = Transform.NONE;
  private savedStyles: Style[] = [];
  private savedTransforms: Transform[] = [];

  constructor(protected readonly language: Playable['language']) {
    const font = FONTS[language];
    this.style = {
      fill: WHITE,
      textFill: language === 'p5' ? BLACK : WHITE,
      stroke: BLACK,
      strokeWeight: 1,
      strokeCap: 'round',
      rectMode: 'corner',
      ellipseMode: 'center',
      imageMode: 'corner',
      tint: null,
      isSmooth: true,
      curveTightness: 0,
      wrapsAnywhere: false,
      font,
      textSize: DEFAULT_TEXT_SIZE,
      textLeading: DEFAULT_TEXT_SIZE * font.leading,
      keepsLeading: false,
      textAlign: 'left',
      textBaseline: 'alphabetic',
    };
  }

  protected takeStateOf(other: RecorderState): void {
    this.style = { ...other.style };
    this.transform = other.transform;
    this.savedStyles = other.savedStyles.map((style) => ({ ...style }));
    this.savedTransforms = [...other.savedTransforms];
  }

  fill(colour: Colour): void {
    this.style.fill = colour;
    this.style.textFill = colour;
  }

  /** Processing goes on writing text in the last fill. */
  noFill(): void {
    this.style.fill = null;
    if (this.language === 'p5') this.style.textFill = null;
  }

  stroke(colour: Colour): void {
    this.style.stroke = colour;
  }

  noStroke(): void {
    this.style.stroke = null;
  }

  strokeWeight(weight: number): void {
    if (weight >= 0 && weight < Infinity) this.style.strokeWeight = weight;
  }

  strokeCap(cap: Stroke['cap']): void {
    this.style.strokeCap = cap;
  }

  strokeJoin(join: Stroke['join']): void {
    this.style.strokeJoin = join;
  }

  rectMode(mode: Mode): void {
    this.style.rectMode = mode;
  }

  ellipseMode(mode: Mode): void {
    this.style.ellipseMode = mode;
  }

  /** For the parts of the style that have no rules of their own. */
  set<Part extends keyof Style>(part: Part, value: Style[Part]): void {
    this.style[part] = value;
  }

  blendMode(blend: Blend): void {
    this.setEffects(blend === 'blend' ? undefined : blend, this.style.effects?.clip);
  }

  clip(a: number, b: number, c: number, d: number): void {
    const corners = cornersOf(boxOf(this.style.imageMode, a, b, c, d));
    this.setEffects(
      this.style.effects?.blend,
      corners.map(({ x, y }) => this.transform.apply(x, y)),
    );
  }

  noClip(): void {
    this.setEffects(this.style.effects?.blend, undefined);
  }

  private setEffects(blend: Effects['blend'], clip: Effects['clip']): void {
    this.style.effects = (blend ?? clip) && { ...(blend && { blend }), ...(clip && { clip }) };
  }

  textFont(font: Font | undefined, lettering: Lettering | undefined): void {
    this.style.font = font ?? FONTS[this.language];
    this.style.lettering = lettering;
  }

  textSize(size: number): void {
    if (!(size >= 0 && size < Infinity)) return;
    this.style.textSize = size;
    if (!this.style.keepsLeading) this.style.textLeading = size * this.style.font.leading;
  }

  textLeading(leading: number): void {
    this.style.textLeading = leading;
    this.style.keepsLeading = this.language === 'p5';
  }

  /** With no `baseline`, p5 keeps the one it has, and Processing goes back to the usual one. */
  textAlign(align: Text['align'], baseline?: Baseline): void {
    const kept = this.language === 'p5' ? this.style.textBaseline : 'alphabetic';
    this.style.textAlign = align;
    this.style.textBaseline = baseline ?? kept;
  }

  pushStyle(): void {
    save(this.savedStyles, { ...this.style });
  }

  popStyle(): void {
    this.style = this.savedStyles.pop() ?? this.style;
  }

  pushMatrix(): void {
    save(this.savedTransforms, this.transform);
  }

  popMatrix(): void {
    this.transform = this.savedTransforms.pop() ?? this.transform;
  }

  push(): void {
    this.pushStyle();
    this.pushMatrix();
  }

  pop(): void {
    this.popStyle();
    this.popMatrix();
  }

  /** Both libraries do this before each `draw()`. */
  resetMatrix(): void {
    this.transform = Transform.NONE;
  }

  applyMatrix(a: number, b: number, c: number, d: number, e: number, f: number): void {
    this.transform = this.transform.times(new Transform(a, b, c, d, e, f));
  }

  translate(x: number, y: number): void {
    this.applyMatrix(1, 0, 0, 1, x, y);
  }

  rotate(radians: number): void {
    const cos = Math.cos(radians);
    const sin = Math.sin(radians);
    this.applyMatrix(cos, sin, -sin, cos, 0, 0);
  }

  scale(x: number, y = x): void {
    this.applyMatrix(x, 0, 0, y, 0, 0);
  }

  /** The outline that a shape drawn now would have. */
  protected outline(): Stroke | null {
    const { stroke: colour, strokeWeight, strokeCap: cap, strokeJoin: join, dash } = this.style;
    if (!colour) return null;
    const { scale } = this.transform;
    const stroke: { -readonly [Part in keyof Stroke]: Stroke[Part] } = {
      colour,
      weight: strokeWeight * scale,
      cap,
    };
    if (this.language === 'p5') stroke.isCentred = true;
    if (join) stroke.join = join;
    if (dash) stroke.dash = dash.map((length) => length * scale);
    return stroke;
  }
}
