import { strToU8, zipSync } from 'fflate';
import type { Work } from '../../runner/submission/work';
import { el } from '../ui/dom';

/** Long enough for any browser to have begun the download. */
const DOWNLOAD_MS = 60_000;

/** The sketch's folder, as Processing's own Archive Sketch packs it. */
export function zipOf({ name, tabs, others }: Work): Uint8Array<ArrayBuffer> {
  const files = [...tabs.map(({ path, text }) => ({ path, bytes: strToU8(text) })), ...others];
  const zip = zipSync(
    Object.fromEntries(files.map(({ path, bytes }) => [`${name}/${path}`, bytes])),
  );
  return new Uint8Array(zip);
}

export function download(name: string, contents: BlobPart): void {
  const href = URL.createObjectURL(new Blob([contents], { type: 'application/octet-stream' }));
  el('a', { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_MS);
}
