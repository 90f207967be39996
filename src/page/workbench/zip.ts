import { strToU8, zipSync } from 'fflate';
import type { Work } from '../../runner/submission/work';

/** The sketch's folder, as Processing's own Archive Sketch packs it. */
export function zipOf({ name, tabs, others }: Work): Uint8Array<ArrayBuffer> {
  const files = [...tabs.map(({ path, text }) => ({ path, bytes: strToU8(text) })), ...others];
  const zip = zipSync(
    Object.fromEntries(files.map(({ path, bytes }) => [`${name}/${path}`, bytes])),
  );
  return new Uint8Array(zip);
}
