import { strToU8, Zip, ZipDeflate, zipSync } from 'fflate';
import type { Address } from './sheet';

/** Each report is made and packed in its turn, so a large class's are never all in memory at once. */
export function feedbackZip<Each extends Address>(
  addresses: Each[],
  reportFor: (address: Each) => string,
): Uint8Array[] {
  const chunks: Uint8Array[] = [];
  const zip = new Zip((error, chunk) => {
    if (error) throw error;
    chunks.push(chunk);
  });
  for (const address of addresses) {
    const report = strToU8(reportFor(address));
    const entry = new ZipDeflate(address.path);
    zip.add(entry);
    entry.push(address.isZipped ? zipSync({ 'report.html': report }) : report, true);
  }
  zip.end();
  return chunks;
}
