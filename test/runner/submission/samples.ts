import { strToU8, zipSync } from 'fflate';
import { findSketch } from '../../../src/runner/submission/findSketch';

export type Files = Record<string, string | Uint8Array>;

export const PONG =
  'Ball ball = new Ball();\nvoid setup() {\n  size(800, 600);\n}\nvoid draw() {}\n';
export const BALL = 'class Ball {\n  void setup() {}\n  void draw() {}\n}\n';
export const OTHER = 'void setup() {\n  size(100, 100);\n}\n';
export const P5 = 'function setup() {\n  createCanvas(800, 600);\n}\n';

export const bytesOf = (content: Files[string]) =>
  typeof content === 'string' ? strToU8(content) : content;

export function zipOf(files: Files, level = 6) {
  const entries = Object.entries(files).map(([path, content]) => [path, bytesOf(content)]);
  return zipSync(Object.fromEntries(entries), { level, mtime: '2020-01-01' });
}

export const sketchIn = (files: Files) =>
  findSketch(Object.entries(files).map(([path, content]) => ({ path, bytes: bytesOf(content) })));
