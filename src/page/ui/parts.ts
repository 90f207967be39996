import { memoize } from 'es-toolkit';
import { el } from './dom';

/** Text that the games do not need, so that it is loaded only when asked for. */
export type PartName = 'sandbox' | 'original' | 'ports' | 'workbench';

declare global {
  interface Window {
    arcadeParts?: Partial<Record<PartName, string>>;
  }
}

/** Gives nothing for a part that this page was built without. */
export const loadPart = memoize(async (name: PartName): Promise<string | undefined> => {
  // The single file holds its parts within it.
  if (document.querySelector('script[data-part]')) {
    const json = document.querySelector(`script[data-part=${name}]`)?.textContent;
    return json ? (JSON.parse(json) as string) : undefined;
  }
  // A page opened from disk may not fetch a file, but may run one as a script.
  const script = el('script', { src: `dist/${name}.js` });
  await new Promise((settle) => {
    script.onload = script.onerror = settle;
    document.head.append(script);
  });
  return window.arcadeParts?.[name];
});
