/**
 * The CPU time of each frame's script while `play` runs, in ms, from the browser's trace.
 * The page's own clock is coarser, and also counts time that other threads took from it.
 */
export async function scriptTimes(browser, page, play: () => Promise<unknown>): Promise<number[]> {
  await browser.startTracing(page, { categories: ['devtools.timeline'] });
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return traceEvents
    .filter(({ name, tdur }) => name === 'FireAnimationFrame' && tdur !== undefined)
    .map(({ tdur }) => tdur / 1000);
}
