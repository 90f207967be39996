/**
 * The CPU time of each frame's script while `play` runs, in ms, from the browser's trace.
 * The page's own clock is coarser, and also counts time that other threads took from it.
 */
export async function scriptTimes(browser, page, play: () => Promise<unknown>): Promise<number[]> {
  return (await scriptTimesOfEach(browser, [page], play))[0];
}

/** The same for several pages at once. Each must be in a context, and so a process, of its own. */
export async function scriptTimesOfEach(browser, pages, play: () => Promise<unknown>) {
  await browser.startTracing(undefined, { categories: ['devtools.timeline'] });
  await Promise.all(pages.map((page, index) => page.evaluate(`console.timeStamp('${index}')`)));
  await play();
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  return pages.map((_, index) => {
    const stamp = traceEvents.find(
      ({ name, args }) => name === 'TimeStamp' && args.data.message === String(index),
    );
    return traceEvents
      .filter(({ name, pid, tdur }) => name === 'FireAnimationFrame' && pid === stamp.pid && tdur)
      .map(({ tdur }) => tdur / 1000);
  });
}
