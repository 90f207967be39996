import { constrain } from '../../games/core/geometry';
import type { Recorder } from '../drawing/recorder';
import type { Colour } from '../drawing/shapes';
import { LARGEST_CANVAS_SIDE, MOST_DRAWING_CALLS, MOST_SHAPES } from './limits';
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

/** Plays the guest's drawing calls on a recorder. Any numbers at all are safe to give it. */
export class DrawingReader {
  private numbers: Float64Array = new Float64Array();
  private at = 0;
  private calls = 0;

  constructor(
    readonly recorder: Recorder,
    private readonly texts = new Array<string>(TEXT_SLOTS).fill(''),
  ) {}

  copy(): DrawingReader {
    return new DrawingReader(this.recorder.copy(), [...this.texts]);
  }

  startCounting(): void {
    this.calls = 0;
  }

  /** Gives false if there is too much to draw. */
  read(buffer: ArrayBufferLike): boolean {
    this.numbers = new Float64Array(buffer, 0, Math.floor(buffer.byteLength / 8));
    this.at = 0;
    while (this.at < this.numbers.length) {
      this.play(this.next());
      if (++this.calls > MOST_DRAWING_CALLS || this.recorder.load > MOST_SHAPES) return false;
    }
    return true;
  }

  private readonly next = (): number => this.numbers[this.at++] ?? NaN;

  private play(call: Call): void {
    const { recorder, next } = this;
    switch (call) {
      case Call.Size:
        return recorder.size(this.side(), this.side());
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
        return recorder.strokeWeight(next());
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
        return recorder.textSize(next());
      case Call.TextLeading:
        return recorder.textLeading(next());
      case Call.TextAlign:
        return recorder.textAlign(this.choice(ALIGNS), BASELINES[next()]);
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
        return recorder.applyMatrix(next(), next(), next(), next(), next(), next());
      case Call.Rect:
        return recorder.rect(next(), next(), next(), next(), next());
      case Call.RoundedRect:
        return recorder.roundedRect(next(), next(), next(), next(), [
          next(),
          next(),
          next(),
          next(),
        ]);
      case Call.Ellipse:
        return recorder.ellipse(next(), next(), next(), next());
      case Call.Point:
        return recorder.point(next(), next());
      case Call.Line:
        return recorder.line(next(), next(), next(), next());
      case Call.Arc:
        return recorder.arc(next(), next(), next(), next(), next(), next(), this.choice(ARC_MODES));
      case Call.BeginShape:
        return recorder.beginShape(this.choice(VERTEX_KINDS));
      case Call.Vertex:
        return recorder.vertex(next(), next());
      case Call.CurveVertex:
        return recorder.curveVertex(next(), next());
      case Call.QuadraticVertex:
        return recorder.quadraticVertex(next(), next(), next(), next());
      case Call.BezierVertex:
        return recorder.bezierVertex(next(), next(), next(), next(), next(), next());
      case Call.EndShape:
        return recorder.endShape(next() === 1);
      case Call.KeepText:
        return this.keepText();
      case Call.Text:
        return recorder.text(
          this.choice(this.texts),
          next(),
          next(),
          this.optional(),
          this.optional(),
        );
    }
  }

  private keepText(): void {
    const slot = (this.next() >>> 0) % TEXT_SLOTS;
    const length = constrain(this.next() | 0, 0, LONGEST_TEXT);
    this.texts[slot] = String.fromCharCode(...this.numbers.subarray(this.at, this.at + length));
    this.at += length;
  }

  private side(): number {
    return constrain(this.next() | 0, 1, LARGEST_CANVAS_SIDE);
  }

  private colour(): Colour {
    const argb = this.next();
    return { r: (argb >> 16) & 255, g: (argb >> 8) & 255, b: argb & 255, a: argb >>> 24 };
  }

  private choice<T>(choices: readonly T[]): T {
    return choices[this.next()] ?? choices[0];
  }

  private optional(): number | undefined {
    const value = this.next();
    return Number.isNaN(value) ? undefined : value;
  }
}
