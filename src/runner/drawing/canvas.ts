// A canvas that nobody sees: the browser's own or, in Node, a package's.

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;
type NodeCanvas = typeof import('@napi-rs/canvas');

const isBrowser = typeof OffscreenCanvas === 'function';

/** The package is large, and most sketches never need it. */
function nodeCanvas(): NodeCanvas {
  // eslint-disable-next-line @typescript-eslint/no-require-imports
  return require('@napi-rs/canvas') as NodeCanvas;
}

export function newCanvas(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const canvas = isBrowser
    ? new OffscreenCanvas(width, height)
    : (nodeCanvas().createCanvas(width, height) as unknown as OffscreenCanvas);
  return canvas.getContext('2d', { willReadFrequently: true }) as OffscreenCanvasRenderingContext2D;
}

/** Rejects if the bytes are no picture. */
export async function decodeImage(bytes: Uint8Array): Promise<ImageBitmap> {
  if (isBrowser) return createImageBitmap(new Blob([new Uint8Array(bytes)]));
  return (await nodeCanvas().loadImage(Buffer.from(bytes))) as unknown as ImageBitmap;
}

/** Rejects if the bytes are no font. */
export async function addFont(family: string, bytes: Uint8Array): Promise<void> {
  if (isBrowser) {
    const { fonts } = globalThis as unknown as { fonts: Set<FontFace> };
    fonts.add(await new FontFace(family, new Uint8Array(bytes)).load());
    return;
  }
  const { GlobalFonts } = nodeCanvas();
  if (!GlobalFonts.has(family) && !GlobalFonts.register(Buffer.from(bytes), family)) {
    throw new Error('It is no font.');
  }
}
