// PShape: drawing calls that are kept, with the style that was in force when they were made.
import type { Point } from '../../../games/core/geometry';
import { Transform } from '../../drawing/transform';
import { applyMatrix } from '../../guest/drawing';
import { unsupported } from '../../guest/host';
import * as styles from '../../guest/style';
import { checkIndex } from '../java/arrays';
import { raise } from '../java/errors';
import { JavaObject } from '../java/objects';
import { CONSTANTS } from '../library/constants';
import { colourFunctions as colours, mix, unpack } from './colour';
import { drawingFunctions as draw } from './drawing';
import { sketch, style } from './state';
import { PVector } from './vector';

const C = CONSTANTS;
type Drawer = (...numbers: number[]) => void;

const PRIMITIVES = new Map<number, Drawer>([
  [C.POINT, draw.point],
  [C.LINE, draw.line],
  [C.TRIANGLE, draw.triangle],
  [C.QUAD, draw.quad],
  [
    C.RECT,
    (...numbers) => ((numbers.length > 5 ? draw.roundedRect : draw.rect) as Drawer)(...numbers),
  ],
  [C.ELLIPSE, draw.ellipse],
  [C.ARC, draw.arc],
]);

/** A drawing call. The last two numbers of a vertex are its place. */
interface Step {
  call: Drawer;
  numbers: number[];
}

export class PShape extends JavaObject {
  width = 0;
  height = 0;
  private readonly style = { ...style };
  private readonly steps: Step[] = [];
  private readonly vertices: number[][] = [];
  private readonly children: PShape[] = [];
  private transform = Transform.NONE;
  private name: string | null = null;
  private visible = true;
  private hasStyle = true;

  static {
    for (const name of ['vertex', 'curveVertex', 'bezierVertex', 'quadraticVertex'] as const) {
      Object.assign(this.prototype, {
        [name](this: PShape, ...numbers: number[]): void {
          this.vertices.push(numbers);
          this.keep(draw[name], numbers);
        },
      });
    }
    for (const name of ['beginShape', 'endShape', 'beginContour', 'endContour'] as const) {
      Object.assign(this.prototype, {
        [name](this: PShape, ...numbers: number[]): void {
          this.keep(draw[name], numbers);
        },
      });
    }
  }

  no3d(): never {
    return unsupported('A PShape in 3D');
  }

  keep(call: Drawer, numbers: number[]): this {
    this.steps.push({ call, numbers });
    return this;
  }

  fill(a: number, b?: number, c?: number, d?: number): void {
    this.restyle({ hasFill: true, fillColor: mix(a, b, c, d) });
  }

  fillPacked(colour: number, alpha?: number): void {
    this.restyle({ hasFill: true, fillColor: unpack(colour, alpha) });
  }

  stroke(a: number, b?: number, c?: number, d?: number): void {
    this.restyle({ hasStroke: true, strokeColor: mix(a, b, c, d) });
  }

  strokePacked(colour: number, alpha?: number): void {
    this.restyle({ hasStroke: true, strokeColor: unpack(colour, alpha) });
  }

  setFill(fill: number | boolean = false): void {
    this.restyle(typeof fill === 'number' ? { fillColor: fill } : { hasFill: fill });
  }

  setStroke(stroke: number | boolean = false): void {
    this.restyle(typeof stroke === 'number' ? { strokeColor: stroke } : { hasStroke: stroke });
  }

  setStrokeWeight(strokeWeight: number): void {
    this.restyle({ strokeWeight });
  }

  setStrokeCap(strokeCap: number): void {
    this.restyle({ strokeCap });
  }

  setStrokeJoin(strokeJoin: number): void {
    this.restyle({ strokeJoin });
  }

  enableStyle(hasStyle = true): void {
    this.hasStyle = hasStyle;
    for (const child of this.children) child.enableStyle(hasStyle);
  }

  disableStyle(): void {
    this.enableStyle(false);
  }

  isVisible(): boolean {
    return this.visible;
  }

  setVisible(visible: boolean): void {
    this.visible = visible;
  }

  getName(): string | null {
    return this.name;
  }

  setName(name: string): void {
    this.name = name;
  }

  getVertexCount(): number {
    return this.vertices.length;
  }

  getVertex(index: number, into = new PVector()): PVector {
    const [x, y] = checkIndex(this.vertices, index) ?? this.vertices[index].slice(-2);
    return into.init(x, y);
  }

  getVertexX(index: number): number {
    return this.getVertex(index).x;
  }

  getVertexY(index: number): number {
    return this.getVertex(index).y;
  }

  setVertex(index: number, place: Point | number, y = 0): void {
    const point = typeof place === 'number' ? { x: place, y } : place;
    checkIndex(this.vertices, index);
    this.vertices[index].splice(-2, 2, point.x, point.y);
  }

  addChild(child: PShape, index = this.children.length): void {
    this.children.splice(index, 0, child);
  }

  removeChild(index: number): void {
    this.children.splice(index, 1);
  }

  getChildCount(): number {
    return this.children.length;
  }

  getChildren(): PShape[] {
    return this.children.slice();
  }

  getChild(which: number | string): PShape | null {
    if (typeof which === 'number') return checkIndex(this.children, which) ?? this.children[which];
    if (this.name === which) return this;
    return this.children.map((child) => child.getChild(which)).find(Boolean) ?? null;
  }

  translate(x: number, y: number): void {
    this.transformBy(new Transform(1, 0, 0, 1, x, y));
  }

  rotate(radians: number): void {
    const [cos, sin] = [Math.cos(radians), Math.sin(radians)];
    this.transformBy(new Transform(cos, sin, -sin, cos, 0, 0));
  }

  scale(x: number, y = x): void {
    this.transformBy(new Transform(x, 0, 0, y, 0, 0));
  }

  resetMatrix(): void {
    this.transform = Transform.NONE;
  }

  /** Only P2D measures a shape that the sketch made. Elsewhere its size is 0. */
  getWidth(): number {
    return sketch.renderer === 'P2D' ? unsupported("A PShape's size in P2D") : this.width;
  }

  getHeight(): number {
    return this.getWidth() && this.height;
  }

  draw(): void {
    if (!this.visible) return;
    const { a, b, c, d, e, f } = this.transform;
    styles.pushMatrix();
    styles.pushStyle();
    applyMatrix(a, b, c, d, e, f);
    if (this.hasStyle) this.useStyle();
    draw.rectMode(this.style.rectMode);
    draw.ellipseMode(this.style.ellipseMode);
    for (const { call, numbers } of this.steps) call(...numbers);
    for (const child of this.children) child.draw();
    styles.popStyle();
    styles.popMatrix();
  }

  private useStyle(): void {
    const { hasFill, fillColor, hasStroke, strokeColor, strokeWeight, strokeCap, strokeJoin } =
      this.style;
    if (hasFill) colours.fillPacked(fillColor);
    else colours.noFill();
    if (hasStroke) colours.strokePacked(strokeColor);
    else colours.noStroke();
    draw.strokeWeight(strokeWeight);
    draw.strokeCap(strokeCap);
    draw.strokeJoin(strokeJoin);
  }

  /** P2D passes a group's style on to its children. */
  private restyle(change: Partial<typeof style>): void {
    Object.assign(this.style, change);
    if (sketch.renderer === 'P2D') for (const child of this.children) child.restyle(change);
  }

  /** P2D puts a new step after the earlier ones, and the usual renderer puts it before them. */
  private transformBy(step: Transform): void {
    this.transform =
      sketch.renderer === 'P2D' ? step.times(this.transform) : this.transform.times(step);
  }
}

function shape(drawn: PShape, x = 0, y = 0, c?: number, d = 0): void {
  const isCentred = style.shapeMode === C.CENTER;
  const [ownWidth, ownHeight] =
    isCentred || c !== undefined ? [drawn.getWidth(), drawn.getHeight()] : [0, 0];
  const isCorners = style.shapeMode === C.CORNERS;
  const [width, height] =
    c === undefined ? [ownWidth, ownHeight] : isCorners ? [c - x, d - y] : [c, d];
  styles.pushMatrix();
  draw.translate(isCentred ? x - width / 2 : x, isCentred ? y - height / 2 : y);
  if (c !== undefined) draw.scale(width / ownWidth, height / ownHeight);
  drawn.draw();
  styles.popMatrix();
}

function createPrimitive(kind: number, numbers: Float32Array): PShape {
  const call =
    PRIMITIVES.get(kind) ??
    raise('IllegalArgumentException', 'Unknown shape type passed to createShape()');
  return new PShape().keep(call, Array.from(numbers));
}

export const shapeFunctions = {
  shape,
  createPrimitive,
  createShape: () => new PShape(),
  shapeMode: (mode: number) => void (style.shapeMode = mode),
};
