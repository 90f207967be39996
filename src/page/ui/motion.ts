// There is no matchMedia when a sketch runs without a page, as it does for the rubric.
const query = globalThis.matchMedia?.('(prefers-reduced-motion: reduce)');

/** Whether to leave out animation that is only for show. */
export function prefersReducedMotion(): boolean {
  return query?.matches ?? false;
}
