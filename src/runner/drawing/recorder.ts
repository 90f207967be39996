import type { Box, Point, Size } from '../../games/core/geometry';
import { widthOf } from './fonts';
import { imageOf, wholeOf } from './images';
import { arcPoints, FULL_TURN, rectPoints } from './outlines';
import { boxOf, RecorderState } from './recorderState';
import type { Colour, Drawing, Painted, Picture, Shape } from './shapes';
import { layOutAt, layOutColumn, layOutIn, type PlacedLine } from './textLayout';
import { Transform } from './transform';
import { type VertexKind, Vertices } from './vertices';

/** `slice` is what `arc()` draws when told no mode: filled as a pie, and outlined as open. */
export type ArcMode = 'slice' | 'open' | 'chord' | 'pie';

/** A 32-bit `TWO_PI` is not quite a full turn. */
const NEARLY_FULL_TURN = FULL_TURN - 1e-4;

function fitted(radius: number, { width, height }: Size): number {
  return Math.max(0, Math.min(radius, width / 2, height / 2)) || 0;
}

/**
 * Takes Processing's or p5's drawing calls, and keeps the shapes that they would draw.
 * A shape with no paint, or at a place that is not a number, draws nothing and is not kept.
 */
export class Recorder extends RecorderState {
  private canvas: Size = { width: 100, height: 100 };
  private shapes: Shape[] = [];
  private vertices = new Vertices('polygon');
  private pathPoints = 0;

  /** How much is being held: a shape, or a corner of a path, counts for one. */
  get load(): number {
    return this.shapes.length + this.pathPoints + this.vertices.points.length;
  }

  placeOf(x: number, y: number): Point {
    return this.transform.apply(x, y);
  }

  /** What `take()` would give. */
  get untaken(): readonly Shape[] {
    return this.shapes;
  }

  copy(): Recorder {
    const copy = new Recorder(this.language);
    copy.takeStateOf(this);
    copy.canvas = this.canvas;
    copy.shapes = [...this.shapes];
    copy.vertices = this.vertices.copy();
    copy.pathPoints = this.pathPoints;
    return copy;
  }

  /** All that was drawn since this was last called. */
  take(): Drawing {
    const { shapes } = this;
    this.shapes = [];
    this.pathPoints = 0;
    return { width: this.canvas.width, height: this.canvas.height, shapes };
  }

  takeShapes(): Shape[] {
    return this.take().shapes;
  }

  size(width: number, height: number): void {
    this.canvas = { width, height };
  }

  background(colour: Colour): void {
    this.shapes.push({ kind: 'background', colour });
  }

  backgroundImage(picture: Picture, canvas: Size): void {
    const { isSmooth } = this.style;
    this.shapes.push({ ...imageOf(picture, wholeOf(picture), wholeOf(canvas)), isSmooth });
  }

  /** For a shape that neither the style nor the transform has a say in. */
  addAsItIs(shape: Shape): void {
    this.shapes.push(shape);
  }

  image(picture: Picture, source: Box, a: number, b: number, c: number, d: number): void {
    const { tint, isSmooth } = this.style;
    let { imageMode } = this.style;
    if (Number.isNaN(c) || Number.isNaN(d)) {
      [c, d] = [Number.isNaN(c) ? picture.width : c, Number.isNaN(d) ? picture.height : d];
      if (imageMode === 'corners') imageMode = 'corner';
    }
    let box = boxOf(imageMode, a, b, c, d);
    // Only p5 mirrors a picture of negative size.
    if (imageMode === 'corner' && this.language === 'p5') box = { x: a, y: b, width: c, height: d };
    const image = imageOf(picture, source, box, this.transform);
    const isSomewhere = Number.isFinite(
      image.x +
        image.y +
        image.width +
        image.height +
        source.x +
        source.y +
        source.width +
        source.height,
    );
    if (!isSomewhere || !(source.width > 0 && source.height > 0)) return;
    image.tint = tint;
    image.isSmooth = isSmooth;
    this.add(image);
  }

  rect(a: number, b: number, c: number, d: number, radius = 0): void {
    const { transform, style } = this;
    const box = boxOf(style.rectMode, a, b, c, d);
    const rounding = fitted(radius, box);
    if (!transform.isUpright) return this.path(rectPoints(box, new Array(4).fill(rounding)), true);

    const start = transform.apply(box.x, box.y);
    const end = transform.apply(box.x + box.width, box.y + box.height);
    const { x: width, y: height } = transform.stretch(box.width, box.height);
    const x = Math.min(start.x, end.x);
    const y = Math.min(start.y, end.y);
    const cornerRadius = rounding * transform.scale;
    const { fill } = style;
    const stroke = this.outline();
    if ((fill || stroke) && Number.isFinite(x + y + width + height)) {
      this.add({ kind: 'rect', x, y, width, height, cornerRadius, fill, stroke });
    }
  }

  /** The radii go clockwise from the top left. */
  roundedRect(a: number, b: number, c: number, d: number, radii: number[]): void {
    if (radii.every((radius) => radius === radii[0])) return this.rect(a, b, c, d, radii[0]);
    const box = boxOf(this.style.rectMode, a, b, c, d);
    this.path(
      rectPoints(
        box,
        radii.map((radius) => fitted(radius, box)),
      ),
      true,
    );
  }

  square(x: number, y: number, side: number, radius = 0): void {
    this.rect(x, y, side, side, radius);
  }

  ellipse(a: number, b: number, c: number, d = c): void {
    const { transform, style } = this;
    // A sky may have a thousand stars, and they are nearly always drawn like this. Adding 0 mends -0.
    if (transform === Transform.NONE && style.ellipseMode === 'center') {
      return this.oval(a + 0, b + 0, Math.abs(c), Math.abs(d), style.fill, this.outline());
    }
    const box = boxOf(style.ellipseMode, a, b, c, d);
    const centre =
      style.ellipseMode === 'center'
        ? transform.apply(a, b)
        : transform.apply(box.x + box.width / 2, box.y + box.height / 2);
    if (transform.isUpright) {
      const size = transform.stretch(box.width, box.height);
      this.oval(centre.x, centre.y, size.x, size.y, style.fill, this.outline());
    } else if (box.width === box.height && transform.keepsCircles) {
      const diameter = box.width * transform.scale;
      this.oval(centre.x, centre.y, diameter, diameter, style.fill, this.outline());
    } else {
      this.path(arcPoints(box, 0, FULL_TURN), true);
    }
  }

  circle(x: number, y: number, diameter: number): void {
    this.ellipse(x, y, diameter, diameter);
  }

  point(x: number, y: number): void {
    const pen = this.outline();
    const place = this.transform.apply(x, y);
    if (pen) this.oval(place.x, place.y, pen.weight, pen.weight, pen.colour, null);
  }

  line(x1: number, y1: number, x2: number, y2: number): void {
    const stroke = this.outline();
    const from = this.transform.apply(x1, y1);
    const to = this.transform.apply(x2, y2);
    if (stroke && Number.isFinite(from.x + from.y + to.x + to.y)) {
      this.add({ kind: 'line', from, to, stroke });
    }
  }

  /** Clockwise from `start` to `stop`, in radians. */
  arc(
    a: number,
    b: number,
    c: number,
    d: number,
    start: number,
    stop: number,
    mode: ArcMode = 'slice',
  ): void {
    let sweep = stop - start;
    if (sweep < 0 && this.language === 'p5') sweep = (sweep % FULL_TURN) + FULL_TURN;
    if (sweep >= NEARLY_FULL_TURN) return this.ellipse(a, b, c, d);
    if (!(sweep > 0)) return;

    const box = boxOf(this.style.ellipseMode, a, b, c, d);
    const rim = arcPoints(box, start, sweep);
    const pie = [...rim, { x: box.x + box.width / 2, y: box.y + box.height / 2 }];
    if (mode === 'slice') {
      this.path(pie, true, { fill: this.style.fill, stroke: null });
      this.path(rim, false, { fill: null, stroke: this.outline() });
    } else {
      this.path(mode === 'pie' ? pie : rim, mode !== 'open');
    }
  }

  beginShape(kind: VertexKind = 'polygon'): void {
    this.vertices = new Vertices(kind);
  }

  vertex(x: number, y: number): void {
    this.vertices.add({ x, y });
  }

  curveVertex(x: number, y: number): void {
    this.vertices.addCurve({ x, y }, this.style.curveTightness);
  }

  quadraticVertex(cx: number, cy: number, x: number, y: number): void {
    this.vertices.addQuadratic({ x: cx, y: cy }, { x, y });
  }

  bezierVertex(x1: number, y1: number, x2: number, y2: number, x: number, y: number): void {
    this.vertices.addBezier({ x: x1, y: y1 }, { x: x2, y: y2 }, { x, y });
  }

  beginContour(): void {
    this.pathPoints += this.vertices.points.length;
    this.vertices.beginContour();
  }

  endContour(): void {
    this.pathPoints += this.vertices.points.length;
    this.vertices.endContour();
  }

  endShape(closed = false): void {
    this.vertices.endContour();
    const { kind, contours } = this.vertices;
    for (const piece of this.vertices.pieces()) {
      const [first, second] = piece;
      if (kind === 'points') this.point(first.x, first.y);
      else if (kind === 'lines') this.line(first.x, first.y, second.x, second.y);
      else if (kind === 'polygon') this.path(piece, closed, undefined, contours);
      else this.path(piece, true);
    }
    this.beginShape();
  }

  /** With a width and a height, the text is wrapped in a box that follows `rectMode()`. */
  text(text: string, x: number, y: number, width?: number, height?: number): void {
    const { style } = this;
    let lines: PlacedLine[];
    if (width === undefined) {
      lines = layOutAt(text, x, y, style);
    } else if (height === undefined) {
      const left = style.rectMode === 'center' ? x - width / 2 : x;
      lines = layOutColumn(text, { x: left, y }, width, style);
    } else {
      const box = boxOf(style.rectMode, x, y, width, height);
      lines = layOutIn(text, box, style, this.language === 'p5' ? 1 : 0);
    }
    for (const line of lines) this.textLine(line);
  }

  private textLine(line: PlacedLine): void {
    const { transform, style } = this;
    const { text } = line;
    const { x, y } = transform.apply(line.x, line.y);
    const size = style.textSize * transform.scale;
    // With no fill, p5 draws the letters' outlines.
    const fill = style.textFill ?? style.stroke;
    if (!fill || text === '' || !Number.isFinite(x + y + size)) return;
    const width = widthOf(text, style.font, size);
    const { angle } = transform;
    this.add({
      kind: 'text',
      text,
      x,
      y,
      align: style.textAlign,
      size,
      width,
      angle,
      fill,
      ...(style.lettering && { lettering: style.lettering }),
    });
  }

  private oval(
    x: number,
    y: number,
    width: number,
    height: number,
    fill: Painted['fill'],
    stroke: Painted['stroke'],
  ): void {
    if ((fill || stroke) && Number.isFinite(x + y + width + height)) {
      this.add({ kind: 'ellipse', x, y, width, height, fill, stroke });
    }
  }

  private path(outline: Point[], closed: boolean, paint?: Painted, cut: Point[][] = []): void {
    const { fill, stroke } = paint ?? { fill: this.style.fill, stroke: this.outline() };
    this.pathPoints += outline.length;
    const place = (corners: Point[]): Point[] =>
      corners.map(({ x, y }) => this.transform.apply(x, y));
    const points = place(outline);
    if (!(fill || stroke) || !points.every(({ x, y }) => Number.isFinite(x + y))) return;
    const path = { kind: 'path' as const, points, closed, fill, stroke };
    this.add(cut.length > 0 ? { ...path, contours: cut.map(place) } : path);
  }

  private add(shape: Shape): void {
    const { effects } = this.style;
    this.shapes.push(effects ? { ...shape, ...effects } : shape);
  }
}
