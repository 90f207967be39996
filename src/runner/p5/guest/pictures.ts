// Loading, making and drawing pictures, and the pixels of the canvas.
import { boxOf, type Mode } from '../../drawing/recorderState';
import { notice, skip } from '../../guest/host';
import { send, sendOne } from '../../guest/pen';
import { drawPicture, Picture } from '../../guest/picture';
import { Call, MODES } from '../../sandbox/protocol';
import { pack } from './colour';
import { elementFunctions } from './elements';
import { isOnTheWeb, loader, pathOf, saveData } from './files';
import { Image, imageOf, screen } from './image';
import { publish, style, variables } from './state';

const MISSING_SIDE = 100;
const LONGEST_ADDRESS = 80;
/** How much of the spare room goes before the picture. */
const ALIGNMENTS: Record<string, number> = { left: 0, top: 0, center: 0.5, right: 1, bottom: 1 };

/** A sketch that was handed in without its pictures can still be played. */
function load(address: string): Image {
  const picture = isOnTheWeb(address) ? null : Picture.load(pathOf(address));
  if (picture && /\.gif$/i.test(address)) notice(`Only the first frame of ${address} is shown.`);
  if (picture) return new Image(picture);
  const why = isOnTheWeb(address) ? 'on the web' : 'not in the submission';
  notice(`The picture "${String(address).slice(0, LONGEST_ADDRESS)}" is ${why}, and was skipped.`);
  return Object.assign(new Image(MISSING_SIDE, MISSING_SIDE), { isMissing: true });
}

function image(
  thing: unknown,
  a: number,
  b: number,
  c?: number,
  d?: number,
  ...part: unknown[]
): void {
  const { picture, width, height, isMissing } = imageOf(thing);
  if (isMissing) return;
  if (part.length === 0) return drawPicture(picture, a, b, c || width, d || height);

  const [left, top, wide, high] = part as number[];
  const [fit, across, down] = part.slice(4) as string[];
  let [sx, sy] = [left || 0, top || 0];
  let sw = wide > 0 && wide < picture.width ? wide : picture.width;
  let sh = high > 0 && high < picture.height ? high : picture.height;
  const box = boxOf(style.imageMode, a, b, c || width, d || height);
  const scales = [box.width / sw, box.height / sh];
  const [before, above] = [across, down].map((side) => ALIGNMENTS[side] ?? 0.5);
  if (fit === 'cover') {
    const [shownWidth, shownHeight] = [box.width, box.height].map(
      (side) => side / Math.max(...scales),
    );
    [sx, sy] = [sx + (sw - shownWidth) * before, sy + (sh - shownHeight) * above];
    [sw, sh] = [shownWidth, shownHeight];
  }
  if (fit !== 'contain') return drawPicture(picture, a, b, c || width, d || height, sx, sy, sw, sh);

  const [w, h] = [sw, sh].map((side) => side * Math.min(...scales));
  sendOne(Call.ImageMode, MODES.indexOf('corner'));
  drawPicture(
    picture,
    box.x + (box.width - w) * before,
    box.y + (box.height - h) * above,
    w,
    h,
    sx,
    sy,
    sw,
    sh,
  );
  sendOne(Call.ImageMode, MODES.indexOf(style.imageMode));
}

/** Those that draw, and so work on a `p5.Graphics` too. */
export const imageDrawingFunctions = {
  image,
  imageMode(mode: Mode): void {
    if (mode === 'radius' || !MODES.includes(mode)) return;
    sendOne(Call.ImageMode, MODES.indexOf((style.imageMode = mode)));
  },
  tint: (a: unknown, b?: number, c?: number, d?: number) => sendOne(Call.Tint, pack(a, b, c, d)),
  noTint: () => send(Call.NoTint),
};

function saveCanvas(...args: unknown[]): void {
  const chosen = typeof args[0] === 'object' ? imageOf(args.shift()) : screen;
  chosen.save(...(args as string[]));
}

function sharePixels(): void {
  if (variables.pixels !== screen.pixels) publish({ pixels: screen.pixels });
}

export const pictureFunctions = {
  loadImage: loader(load),
  createImage: (width: number, height: number) => new Image(width, height),
  /** An element of the page, which can also be drawn on the canvas. */
  createImg(address: string, ...rest: unknown[]): Image {
    const shown = elementFunctions.createDiv() as unknown as Record<string, unknown>;
    const made = load(address);
    for (const callback of rest) if (typeof callback === 'function') setTimeout(callback, 0, made);
    return new Proxy(made, {
      get(_, name: string): unknown {
        const owner = name in made ? made : shown;
        const value = Reflect.get(owner, name);
        return typeof value === 'function' ? value.bind(owner) : value;
      },
    });
  },

  loadPixels(): void {
    screen.loadPixels();
    sharePixels();
  },
  set(...args: Parameters<Image['set']>): void {
    screen.set(...args);
    sharePixels();
  },
  updatePixels: () => screen.updatePixels(),
  get: screen.get.bind(screen),
  copy: screen.copy.bind(screen),
  blend: screen.blend.bind(screen),
  filter: screen.filter.bind(screen),
  pixelDensity: () => 1,

  saveCanvas,
  save(first?: unknown, name?: string): void {
    if (first instanceof Image || typeof first !== 'object') saveCanvas(first, name);
    else saveData(first, name);
  },
  saveFrames: () => skip('saveFrames()'),
  saveGif: () => skip('saveGif()'),
};
