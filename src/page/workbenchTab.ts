// The workbench and its editor are large, so the arcade loads them only when they are asked for.
import { el } from './ui/dom';
import { loadPart } from './ui/parts';
import type { Workbench } from './workbench/workbench';

declare global {
  interface Window {
    makeWorkbench?(seed?: number): Workbench;
  }
}

let workbench: Workbench | undefined;

/** There is only one, so that it is as it was left when its tab is opened again. */
export async function loadWorkbench(seed?: number): Promise<Workbench | undefined> {
  const code = await loadPart('workbench');
  if (code && !window.makeWorkbench) document.head.append(el('script', {}, code));
  return (workbench ??= window.makeWorkbench?.(seed));
}
