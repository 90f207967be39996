// java.awt's Point and Rectangle. A rectangle's right and bottom edges are not part of it.
import { toInt } from './numbers';
import { boxDouble, hashOfAll, JavaObject, type Value } from './objects';

type Box = Pick<Rectangle, 'x' | 'y' | 'width' | 'height'>;

export class Point extends JavaObject {
  x = 0;
  y = 0;

  static distanceSq = (x1: number, y1: number, x2: number, y2: number): number =>
    (x2 - x1) ** 2 + (y2 - y1) ** 2;

  static distance = (x1: number, y1: number, x2: number, y2: number): number =>
    Math.sqrt(Point.distanceSq(x1, y1, x2, y2));

  init(x = 0, y = 0): this {
    return Object.assign(this, { x, y });
  }

  setTo({ x, y }: Point): this {
    return this.init(x, y);
  }

  setRounded(x: number, y: number): void {
    this.init(toInt(Math.round(x)), toInt(Math.round(y)));
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  clone(): Point {
    return new Point().setTo(this);
  }

  translate(across: number, down: number): void {
    this.init(this.x + across, this.y + down);
  }

  distanceSq(to: Point | number, y = 0): number {
    const other = typeof to === 'number' ? { x: to, y } : to;
    return Point.distanceSq(this.x, this.y, other.x, other.y);
  }

  distance(to: Point | number, y?: number): number {
    return Math.sqrt(this.distanceSq(to, y));
  }

  override equals(other: Value): boolean {
    return other instanceof Point && other.x === this.x && other.y === this.y;
  }

  override hashCode(): number {
    return hashOfAll([this.x, this.y].map(boxDouble));
  }

  override toString(): string {
    return `${this.fullName}[x=${this.x},y=${this.y}]`;
  }
}

const hasArea = ({ width, height }: Box): boolean => width > 0 && height > 0;

export class Rectangle extends JavaObject {
  x = 0;
  y = 0;
  width = 0;
  height = 0;

  init(x = 0, y = 0, width = 0, height = 0): this {
    return Object.assign(this, { x, y, width, height });
  }

  setTo({ x, y, width, height }: Box): this {
    return this.init(x, y, width, height);
  }

  /** Becomes the smallest rectangle of whole numbers that holds this one. */
  setRect(x: number, y: number, width: number, height: number): void {
    const [left, top] = [Math.floor(x), Math.floor(y)];
    this.init(left, top, Math.ceil(width + (x - left)), Math.ceil(height + (y - top)));
  }

  setLocation(x: number, y: number): this {
    return Object.assign(this, { x, y });
  }

  moveTo({ x, y }: Point): this {
    return this.setLocation(x, y);
  }

  setSize(width: number, height: number): this {
    return Object.assign(this, { width, height });
  }

  translate(across: number, down: number): void {
    this.setLocation(this.x + across, this.y + down);
  }

  grow(across: number, down: number): void {
    this.init(this.x - across, this.y - down, this.width + 2 * across, this.height + 2 * down);
  }

  getX(): number {
    return this.x;
  }

  getY(): number {
    return this.y;
  }

  getWidth(): number {
    return this.width;
  }

  getHeight(): number {
    return this.height;
  }

  getCenterX(): number {
    return this.x + this.width / 2;
  }

  getCenterY(): number {
    return this.y + this.height / 2;
  }

  getMaxX(): number {
    return this.x + this.width;
  }

  getMaxY(): number {
    return this.y + this.height;
  }

  getLocation(): Point {
    return new Point().init(this.x, this.y);
  }

  clone(): Rectangle {
    return new Rectangle().setTo(this);
  }

  isEmpty(): boolean {
    return !hasArea(this);
  }

  containsPlace(x: number, y: number): boolean {
    return x >= this.x && y >= this.y && x < this.getMaxX() && y < this.getMaxY();
  }

  containsPoint({ x, y }: Point): boolean {
    return this.containsPlace(x, y);
  }

  contains(other: Box): boolean {
    const { x, y, width, height } = other;
    const endsInside = x + width <= this.getMaxX() && y + height <= this.getMaxY();
    return hasArea(other) && this.containsPlace(x, y) && endsInside;
  }

  containsBox(x: number, y: number, width: number, height: number): boolean {
    return this.contains({ x, y, width, height });
  }

  intersects(other: Box): boolean {
    return hasArea(this.intersection(other));
  }

  intersectsBox(x: number, y: number, width: number, height: number): boolean {
    return this.intersects({ x, y, width, height });
  }

  /** Its size is negative where the two lie apart. */
  intersection(other: Box): Rectangle {
    return this.combine(other, Math.max, Math.min);
  }

  union(other: Box): Rectangle {
    return this.combine(other, Math.min, Math.max);
  }

  override equals(other: Value): boolean {
    return other instanceof Rectangle && other.sides() === this.sides();
  }

  override hashCode(): number {
    return hashOfAll([this.x, this.y, this.width, this.height]);
  }

  override toString(): string {
    return `${this.fullName}[${this.sides()}]`;
  }

  private sides(): string {
    return `x=${this.x},y=${this.y},width=${this.width},height=${this.height}`;
  }

  private combine(other: Box, start: typeof Math.min, end: typeof Math.min): Rectangle {
    const [x, y] = [start(this.x, other.x), start(this.y, other.y)];
    const right = end(this.getMaxX(), other.x + other.width);
    const bottom = end(this.getMaxY(), other.y + other.height);
    return new Rectangle().init(x, y, right - x, bottom - y);
  }
}
