import { constrain } from '../../games/core/geometry';
import type { Recorder } from '../drawing/recorder';
import { BLENDS, type Colour, colourOf, OPAQUE, type Picture } from '../drawing/shapes';
import { CLEARED } from '../pictures/surface';
import { CANVAS, type Surfaces } from '../pictures/surfaces';
import type { FontList } from '../pictures/typefaces';
import { MOST_SHAPES } from './limits';
import {
  ALIGNS,
  ARC_MODES,
  BASELINES,
  Call,
  CAPS,
  JOINS,
  LONGEST_TEXT,
  MODES,
  TEXT_SLOTS,
  VERTEX_KINDS,
} from './protocol';

/** A picture's shapes join its layers once there are this many, so that they cannot pile up. */
const MOST_UNSETTLED = 5000;
/** A picture that the sketch made takes the room of one shape for each of this many pixels. */
const PIXELS_A_SHAPE = 100;

/** Plays the guest's drawing calls on a run's surfaces. Any numbers at all are safe to give it. */
export class DrawingReader {
  private numbers: Float64Array = new Float64Array();
  private at = 0;
  /** The shapes drawn in this call, and the pictures that they keep alive. */
  load = 0;
  private readonly shown = new Set<Picture>();
  private recorder: Recorder;

  constructor(
    private readonly surfaces: Surfaces,
    private readonly fonts: FontList,
    private readonly texts = new Array<string>(TEXT_SLOTS).fill(''),
    private target = CANVAS,
  ) {
    this.recorder = surfaces.get(target).recorder;
  }

  copyFor(surfaces: Surfaces): DrawingReader {
    return new DrawingReader(surfaces, this.fonts, this.texts.slice(), this.target);
  }

  resetCount(): void {
    this.load = 0;
    if (this.shown.size > 0) this.shown.clear();
  }

  /** Gives about how many steps' worth of work that was, or nothing if there is too much to draw. */
  read(numbers: Float64Array): number | undefined {
    const loadBefore = this.load;
    this.numbers = numbers;
    this.at = 0;
    this.load -= this.recorder.load;
    while (this.at < numbers.length) {
      this.play(this.next());
      if (this.load + this.recorder.load > MOST_SHAPES) return undefined;
    }
    this.load += this.recorder.load;
    return this.load - loadBefore;
  }

  private next(): number {
    return this.numbers[this.at++] ?? NaN;
  }

  private play(call: Call): void {
    const { recorder } = this;
    switch (call) {
      case Call.Background:
        return recorder.background(this.colour());
      case Call.Fill:
        return recorder.fill(this.colour());
      case Call.NoFill:
        return recorder.noFill();
      case Call.Stroke:
        return recorder.stroke(this.colour());
      case Call.NoStroke:
        return recorder.noStroke();
      case Call.StrokeWeight:
        return recorder.strokeWeight(this.next());
      case Call.StrokeCap:
        return recorder.strokeCap(this.choice(CAPS));
      case Call.StrokeJoin: {
        const join = this.choice(JOINS);
        return recorder.strokeJoin(join === 'miter' ? undefined : join);
      }
      case Call.RectMode:
        return recorder.rectMode(this.choice(MODES));
      case Call.EllipseMode:
        return recorder.ellipseMode(this.choice(MODES));
      case Call.TextSize:
        return recorder.textSize(this.next());
      case Call.TextLeading:
        return recorder.textLeading(this.next());
      case Call.TextAlign:
        return recorder.textAlign(this.choice(ALIGNS), BASELINES[this.next()]);
      case Call.PushStyle:
        return recorder.pushStyle();
      case Call.PopStyle:
        return recorder.popStyle();
      case Call.PushMatrix:
        return recorder.pushMatrix();
      case Call.PopMatrix:
        return recorder.popMatrix();
      case Call.ResetMatrix:
        return recorder.resetMatrix();
      case Call.ApplyMatrix:
        return recorder.applyMatrix(
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
        );
      case Call.Translate:
        return recorder.translate(this.next(), this.next());
      case Call.Rotate:
        return recorder.rotate(this.next());
      case Call.Rect:
        return recorder.rect(this.next(), this.next(), this.next(), this.next(), this.next());
      case Call.RoundedRect:
        return recorder.roundedRect(this.next(), this.next(), this.next(), this.next(), [
          this.next(),
          this.next(),
          this.next(),
          this.next(),
        ]);
      case Call.Ellipse:
        return recorder.ellipse(this.next(), this.next(), this.next(), this.next());
      case Call.Circle:
        return recorder.circle(this.next(), this.next(), this.next());
      case Call.Point:
        return recorder.point(this.next(), this.next());
      case Call.Line:
        return recorder.line(this.next(), this.next(), this.next(), this.next());
      case Call.Arc:
        return recorder.arc(
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.choice(ARC_MODES),
        );
      case Call.BeginShape:
        return recorder.beginShape(this.choice(VERTEX_KINDS));
      case Call.Vertex:
        return recorder.vertex(this.next(), this.next());
      case Call.CurveVertex:
        return recorder.curveVertex(this.next(), this.next());
      case Call.QuadraticVertex:
        return recorder.quadraticVertex(this.next(), this.next(), this.next(), this.next());
      case Call.BezierVertex:
        return recorder.bezierVertex(
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
          this.next(),
        );
      case Call.EndShape:
        return recorder.endShape(this.next() === 1);
      case Call.KeepText:
        return this.keepText();
      case Call.Text:
        return recorder.text(
          this.choice(this.texts),
          this.next(),
          this.next(),
          this.optional(),
          this.optional(),
        );
      case Call.TextFont:
        return this.textFont(this.next(), this.next() === 1, this.next() === 1);
      case Call.TextWrap:
        return recorder.set('wrapsAnywhere', this.next() === 1);
      case Call.CurveTightness:
        return recorder.set('curveTightness', this.next() || 0);
      case Call.BeginContour:
        return recorder.beginContour();
      case Call.EndContour:
        return recorder.endContour();
      case Call.Dash: {
        const dash = [this.next(), this.next()];
        return recorder.set('dash', dash.every((length) => length > 0) ? dash : undefined);
      }
      default:
        return this.playPictureCall(call);
    }
  }

  private playPictureCall(call: Call): void {
    const { recorder, surfaces } = this;
    switch (call) {
      case Call.Target:
        return this.switchTo(this.next());
      case Call.Size:
        this.load += recorder.load + 1;
        return surfaces.setSize(this.target, this.next(), this.next());
      case Call.Forget:
        return surfaces.forget(this.next());
      case Call.Clear:
        return recorder.addAsItIs(CLEARED);
      case Call.Pixel:
        return this.pixel(this.next() | 0, this.next() | 0, this.colour());
      case Call.Image: {
        const picture = this.picture();
        const [a, b, c, d] = [this.next(), this.next(), this.next(), this.next()];
        const source = { x: this.next(), y: this.next(), width: this.next(), height: this.next() };
        return recorder.image(picture, source, a, b, c, d);
      }
      case Call.BackgroundImage:
        return recorder.backgroundImage(this.picture(), surfaces.get(this.target).size);
      case Call.ImageMode:
        return recorder.set('imageMode', this.choice(MODES));
      case Call.Tint:
        return recorder.set('tint', this.colour());
      case Call.NoTint:
        return recorder.set('tint', null);
      case Call.Smooth:
        return recorder.set('isSmooth', this.next() === 1);
      case Call.BlendMode:
        return recorder.blendMode(this.choice(BLENDS));
      case Call.Clip:
        return recorder.clip(this.next(), this.next(), this.next(), this.next());
      case Call.NoClip:
        return recorder.noClip();
    }
  }

  private switchTo(target: number): void {
    this.load += this.recorder.load;
    if (this.recorder.load > MOST_UNSETTLED) this.surfaces.get(this.target).settle();
    this.target = target;
    this.recorder = this.surfaces.get(target).recorder;
    this.load -= this.recorder.load;
  }

  private picture(): Picture {
    const picture = this.surfaces.get(this.next()).pictureToDrawOn(this.surfaces.get(this.target));
    if (!picture.name && 'pixels' in picture && !this.shown.has(picture)) {
      this.shown.add(picture);
      this.load += (picture.width * picture.height) / PIXELS_A_SHAPE;
    }
    return picture;
  }

  private pixel(x: number, y: number, fill: Colour): void {
    const pixel = {
      kind: 'rect',
      x,
      y,
      width: 1,
      height: 1,
      cornerRadius: 0,
      fill,
      stroke: null,
    } as const;
    this.recorder.addAsItIs(fill.a === OPAQUE ? pixel : { ...pixel, blend: 'replace' });
  }

  private textFont(id: number, isBold: boolean, isItalic: boolean): void {
    const { font, lettering } = this.fonts.typefaces[id] ?? {};
    const styled = isBold || isItalic ? { ...lettering, isBold, isItalic } : lettering;
    this.recorder.textFont(font, styled);
  }

  private keepText(): void {
    const slot = (this.next() >>> 0) % TEXT_SLOTS;
    const length = constrain(this.next() | 0, 0, LONGEST_TEXT);
    this.texts[slot] = String.fromCharCode(...this.numbers.subarray(this.at, this.at + length));
    this.at += length;
  }

  private colour(): Colour {
    return colourOf(this.next());
  }

  private choice<T>(choices: readonly T[]): T {
    return choices[this.next()] ?? choices[0];
  }

  private optional(): number | undefined {
    const value = this.next();
    return Number.isNaN(value) ? undefined : value;
  }
}
