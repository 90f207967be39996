import { Format, Presets, SingleBar } from 'cli-progress';
import type { Summary } from '../course/reports/summary';
import { pointsText } from '../course/reports/wording';
import { warn } from './terminal';

export interface Progress {
  graded(summary: Summary): void;
  stop(): void;
}

/** A bar in a terminal, and a line for each submission in a log. */
export function showProgress(total: number): Progress {
  if (process.stderr.isTTY) {
    const format = '{bar} {value}/{total}, about {eta_formatted} to go';
    const bar = new SingleBar(
      {
        // Nothing is known of the time until the first is done.
        format: (options, state, payload) =>
          Format.Formatter(
            { ...options, format: state.value > 0 ? format : '{bar} 0/{total}' },
            state,
            payload,
          ),
        clearOnComplete: true,
        linewrap: true,
      },
      Presets.shades_classic,
    );
    bar.start(total, 0);
    return { graded: () => bar.increment(), stop: () => bar.stop() };
  }
  let count = 0;
  return {
    graded({ submission, totals, hasTotal, needsALook }) {
      const points = hasTotal ? pointsText(totals.total) : 'no grade';
      warn(
        `${++count}/${total} ${submission}: ${points}${needsALook.length > 0 ? ', for a person' : ''}`,
      );
    },
    stop() {},
  };
}
