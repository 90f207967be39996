import { escape } from 'es-toolkit';
import { buf as crcOf } from 'crc-32';
import { strFromU8 } from 'fflate';
import { withThumbnails } from './images';
import { familiesOf } from './paintFigure';
import { toPng } from './png';
import {
  BARE_CANVAS,
  OPAQUE,
  type Image,
  type Picture,
  type Path,
  type Colour,
  type Drawing,
  type Painted,
  type Shape,
  type Stroke,
  type Text,
} from './shapes';

const ANCHORS = { left: 'start', center: 'middle', right: 'end' };

type Attributes = Record<string, string | number>;

/** A picture that can stand alone as a file, or inside HTML. `description` is its spoken name. */
export function toSvg(drawing: Drawing, description: string): string {
  const { width, height, shapes } = withThumbnails(drawing);
  const pictures = new Pictures();
  const drawn = shapes.map((shape) => shapeToSvg(shape, pictures));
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
    [pictures.toSvg(), shapeToSvg(bare, pictures), ...drawn].join(''),
  );
}

/** Each picture is written once, however often it is drawn. */
class Pictures {
  private readonly ids = new Map<Picture | string, string>();
  private written = '';

  idOf(picture: Picture): string {
    const key = 'packed' in picture ? picture.packed : picture;
    let id = this.ids.get(key);
    if (id) return id;
    const png = toPng(picture);
    // Several SVGs in one page share their ids, so an id is made from what it names.
    this.ids.set(key, (id = `picture${crcOf(png) >>> 0}`));
    const href = `data:image/png;base64,${btoa(strFromU8(png, true))}`;
    this.written += element('image', {
      id,
      width: 1,
      height: 1,
      preserveAspectRatio: 'none',
      href,
    });
    return id;
  }

  toSvg(): string {
    return this.written && element('defs', {}, this.written);
  }
}

function shapeToSvg(shape: Shape, pictures: Pictures): string {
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
    case 'path':
      return pathToSvg(shape);
    case 'image':
      return imageToSvg(shape, pictures);
    case 'text':
      return textToSvg(shape);
  }
}

function pathToSvg(path: Path): string {
  const { points, contours, closed } = path;
  const listed = (corners: Path['points']): string =>
    corners.map(({ x, y }) => `${rounded(x)},${rounded(y)}`).join(' ');
  if (!contours)
    return element(closed ? 'polygon' : 'polyline', { points: listed(points), ...paint(path) });
  const d = [points, ...contours].map((corners) => `M${listed(corners)}Z`).join('');
  return element('path', { d, ...paint(path) });
}

function imageToSvg({ picture, matrix, tint }: Image, pictures: Pictures): string {
  return element('use', {
    href: `#${pictures.idOf(picture)}`,
    transform: `matrix(${matrix.map(rounded).join(' ')})`,
    ...(tint && { opacity: tint.a / OPAQUE }),
  });
}

function textToSvg({ text, x, y, size, width, align, angle, fill, lettering }: Text): string {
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
    ...(lettering?.family && { 'font-family': familiesOf(lettering) }),
    ...(lettering?.isBold && { 'font-weight': 'bold' }),
    ...(lettering?.isItalic && { 'font-style': 'italic' }),
    ...(angle !== 0 && { transform: turn }),
  };
  return element('text', attributes, xmlText(text));
}

function paint({ fill, stroke }: Painted): Attributes {
  return { fill: fill ? css(fill) : 'none', ...(stroke && outline(stroke)) };
}

function outline({ colour, weight, cap, dash }: Stroke): Attributes {
  const dashed = dash && { 'stroke-dasharray': dash.map(rounded).join(' ') };
  return { stroke: css(colour), 'stroke-width': weight, 'stroke-linecap': cap, ...dashed };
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
