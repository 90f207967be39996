import { ARENA_HEIGHT, ARENA_WIDTH } from '../../../games/wordPong/arena';
import { el } from '../../ui/dom';
import { INK } from '../../../../sketch/wordPong/look';
import { ownPicture } from './stored';

const MOST_BYTES = 20 * 1024 * 1024;
/** Times the arena's size, sharpest first. The first that fits in storage is kept. */
const SCALES = [1.5, 1, 0.5];
const JPEG_QUALITY = 0.85;
/** The picture is darkened, so that the white ball shows even on snow. */
const BRIGHTNESS = 0.55;

/** Makes the file the arena's picture, or gives the reason that it cannot be. */
export async function usePictureFile(file: File): Promise<string | undefined> {
  if (file.size > MOST_BYTES) return `${file.name} is over the limit of 20 MB.`;
  if (file.size === 0) return `${file.name} is empty.`;

  const image = el('img', { src: URL.createObjectURL(file) });
  try {
    await image.decode();
    remember(image);
    return undefined;
  } catch {
    return `${file.name} is damaged, or not a picture that this browser can read. Try a JPEG or PNG.`;
  } finally {
    URL.revokeObjectURL(image.src);
  }
}

function remember(image: HTMLImageElement): void {
  if (SCALES.some((scale) => ownPicture.set(cropToArena(image, scale)))) return;
  ownPicture.set(cropToArena(image, SCALES[0]));
  ownPicture.tellNotStored();
}

/** The middle of the picture, filling the arena without being stretched, as a data URL. */
function cropToArena(image: HTMLImageElement, scale: number): string {
  const canvas = el('canvas', { width: ARENA_WIDTH * scale, height: ARENA_HEIGHT * scale });
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const zoom = Math.max(canvas.width / image.width, canvas.height / image.height);
  const [width, height] = [image.width * zoom, image.height * zoom];

  context.fillStyle = INK;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.globalAlpha = BRIGHTNESS;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, (canvas.width - width) / 2, (canvas.height - height) / 2, width, height);
  return canvas.toDataURL('image/jpeg', JPEG_QUALITY);
}
