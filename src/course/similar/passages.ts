// Lays two sketches side by side, and finds the passages that they share.
import { sumBy } from 'es-toolkit';
import { type Fingerprint, PHRASE_LENGTH } from './fingerprint';

/** Lines count from 1, and `to` is included. */
export interface Lines {
  file: string;
  from: number;
  to: number;
}

export interface Passage {
  first: Lines;
  second: Lines;
}

/** A sketch, with a 0 in place of each phrase that is no evidence, such as the starter code's. */
export interface OwnCode extends Fingerprint {
  /** How much each token counts, from 0 to 1: as little as the least telling phrase that it is in. */
  weights: Float32Array;
  weight: number;
}

export interface Shared {
  passages: Passage[];
  /** Of the tokens in them that are the students' own. */
  tokens: number;
  /** By weight, of the sketch for which that is greater. */
  percent: number;
}

/** Generated code can say one phrase thousands of times, and trying each place would take minutes. */
const MOST_PLACES_TRIED = 20;

export function ownCodeOf(print: Fingerprint, weightOf: (phrase: number) => number): OwnCode {
  const weights = new Float32Array(print.phrases.length).fill(1);
  const phrases = print.phrases.map((phrase, start) => {
    const weight = phrase === 0 ? 1 : weightOf(phrase);
    for (let at = start; weight < 1 && at < start + PHRASE_LENGTH; at++) {
      weights[at] = Math.min(weights[at], weight);
    }
    return weight === 0 ? 0 : phrase;
  });
  return { ...print, phrases, weights, weight: weights.reduce((sum, each) => sum + each, 0) };
}

/** No token is matched twice. */
export function sharedPassages(first: OwnCode, second: OwnCode): Shared {
  const [firstUsed, secondUsed] = [first, second].map(({ lines }) => new Uint8Array(lines.length));
  const found: (Run & Passage)[] = [];
  let [tokens, firstWeight, secondWeight] = [0, 0, 0];
  for (const run of runsOf(first, second).sort((a, b) => b.length - a.length)) {
    const fresh: number[] = [];
    for (let step = 0; step < run.length; step++) {
      const [here, there] = [run.here + step, run.there + step];
      if (firstUsed[here] || secondUsed[there]) continue;
      if (first.weights[here] > 0 && second.weights[there] > 0) fresh.push(step);
    }
    if (fresh.length < PHRASE_LENGTH / 2) continue;
    const [from, to] = [fresh[0], fresh[fresh.length - 1]];
    firstUsed.fill(1, run.here + from, run.here + to + 1);
    secondUsed.fill(1, run.there + from, run.there + to + 1);
    tokens += fresh.length;
    firstWeight += sumBy(fresh, (step) => first.weights[run.here + step]);
    secondWeight += sumBy(fresh, (step) => second.weights[run.there + step]);
    found.push({
      ...run,
      first: linesOf(first, run.here + from, run.here + to),
      second: linesOf(second, run.there + from, run.there + to),
    });
  }
  found.sort((a, b) => a.here - b.here);
  const share =
    tokens === 0 ? 0 : Math.max(firstWeight / first.weight, secondWeight / second.weight);
  const passages = found.map((each) => ({ first: each.first, second: each.second }));
  return { passages, tokens, percent: Math.round(100 * share) };
}

/** `length` tokens that are alike, from `here` in the first sketch and `there` in the second. */
interface Run {
  here: number;
  there: number;
  length: number;
}

function runsOf({ phrases: first }: OwnCode, { phrases: second }: OwnCode): Run[] {
  const places = new Map<number, number[]>();
  second.forEach((phrase, at) => {
    const known = places.get(phrase);
    if (!known) places.set(phrase, [at]);
    else if (known.length < MOST_PLACES_TRIED) known.push(at);
  });
  const agree = (here: number, there: number): boolean =>
    here < first.length && first[here] !== 0 && first[here] === second[there];

  const runs: Run[] = [];
  // For each shift between the two, where its last run ended.
  const reached = new Map<number, number>();
  first.forEach((phrase, here) => {
    if (phrase === 0) return;
    for (const there of places.get(phrase) ?? []) {
      if (here < (reached.get(here - there) ?? 0)) continue;
      let count = 1;
      while (agree(here + count, there + count)) count++;
      reached.set(here - there, here + count);
      runs.push({ here, there, length: count + PHRASE_LENGTH - 1 });
    }
  });
  return runs;
}

function linesOf({ files, lines }: Fingerprint, from: number, to: number): Lines {
  const { name } = files.findLast(({ start }) => start <= from) ?? files[0];
  return { file: name, from: lines[from], to: lines[to] };
}
