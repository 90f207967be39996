export function percentile(values: number[], share: number) {
  const sorted = [...values].sort((a, b) => a - b);
  return sorted[Math.min(sorted.length - 1, Math.floor(sorted.length * share))];
}

export const median = (values: number[]) => percentile(values, 0.5);

export function millisecondsOf(work: () => unknown) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Prints one figure, and its ratio to its target if it has one. */
export function report(
  label: string,
  value: number,
  unit: string,
  target: { atMost?: number; atLeast?: number } = {},
) {
  const { atMost, atLeast } = target;
  const limit = atMost ?? atLeast;
  const figure = `${Number(value.toPrecision(3)).toLocaleString('en-US')} ${unit}`;
  let verdict = '';
  if (limit !== undefined) {
    const met = atMost !== undefined ? value <= limit : value >= limit;
    const sign = atMost !== undefined ? '≤' : '≥';
    verdict = `${met ? 'met   ' : 'MISSED'} ${sign} ${limit} (${(value / limit).toFixed(2)} of target)`;
  }
  console.log(`  ${label.padEnd(58)} ${figure.padEnd(18)} ${verdict}`.trimEnd());
}
