import { escape } from 'es-toolkit';
import {
  OPAQUE,
  type Colour,
  type Drawing,
  type Painted,
  type Shape,
  type Stroke,
  type Text,
} from './shapes';

/** What Processing shows where nothing has been drawn. */
const BARE_CANVAS: Colour = { r: 204, g: 204, b: 204, a: 255 };
const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

type Attributes = Record<string, string | number>;

/** A picture that can stand alone as a file, or inside HTML. `description` is its spoken name. */
export function toSvg({ width, height, shapes }: Drawing, description: string): string {
  const bare: Shape = { kind: 'background', colour: BARE_CANVAS };
  return element(
    'svg',
    {
      xmlns: 'http://www.w3.org/2000/svg',
      viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
      width,
      height,
      role: 'img',
      'aria-label': description,
      'font-family': 'sans-serif',
    },
    [bare, ...shapes].map(shapeToSvg).join(''),
  );
}

function shapeToSvg(shape: Shape): string {
  switch (shape.kind) {
    case 'background':
      return element('rect', { width: '100%', height: '100%', fill: css(shape.colour) });
    case 'rect': {
      const { x, y, width, height, cornerRadius } = shape;
      // SVG draws nothing for a flat rectangle, where a canvas still draws its outline.
      if (width === 0 || height === 0) {
        return element('line', { x1: x, y1: y, x2: x + width, y2: y + height, ...paint(shape) });
      }
      const rx = Math.min(cornerRadius, width / 2, height / 2);
      return element('rect', { x, y, width, height, ...(rx > 0 && { rx }), ...paint(shape) });
    }
    case 'ellipse': {
      const { x, y, width, height } = shape;
      return element('ellipse', { cx: x, cy: y, rx: width / 2, ry: height / 2, ...paint(shape) });
    }
    case 'line': {
      const { from, to, stroke } = shape;
      return element('line', { x1: from.x, y1: from.y, x2: to.x, y2: to.y, ...outline(stroke) });
    }
    case 'path': {
      const points = shape.points.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
      return element(shape.closed ? 'polygon' : 'polyline', { points, ...paint(shape) });
    }
    case 'text':
      return textToSvg(shape);
  }
}

function textToSvg({ text, x, y, size, width, align, angle, fill }: Text): string {
  const turn = `rotate(${[(angle * 180) / Math.PI, x, y].map(rounded).join(' ')})`;
  const attributes = {
    x,
    y,
    'font-size': size,
    'text-anchor': ANCHORS[align],
    // As wide as the judge took it to be, whatever font the reader has.
    textLength: width,
    lengthAdjust: 'spacingAndGlyphs',
    'xml:space': 'preserve',
    fill: css(fill),
    ...(angle !== 0 && { transform: turn }),
  };
  return element('text', attributes, xmlText(text));
}

function paint({ fill, stroke }: Painted): Attributes {
  return { fill: fill ? css(fill) : 'none', ...(stroke && outline(stroke)) };
}

function outline({ colour, weight, cap }: Stroke): Attributes {
  return { stroke: css(colour), 'stroke-width': weight, 'stroke-linecap': cap };
}

function css({ r, g, b, a }: Colour): string {
  return a === OPAQUE ? `rgb(${r},${g},${b})` : `rgba(${r},${g},${b},${(a / OPAQUE).toFixed(3)})`;
}

function element(name: string, attributes: Attributes, content = ''): string {
  const written = Object.entries(attributes).map(
    ([key, value]) => ` ${key}="${typeof value === 'number' ? rounded(value) : xmlText(value)}"`,
  );
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

/** XML has no way to write most control characters. */
function xmlText(text: string): string {
  return escape(String(text).replace(/\p{Cc}/gu, ' '));
}

function rounded(value: number): number {
  return Number.isFinite(value) ? Math.round(value * 100) / 100 : 0;
}
