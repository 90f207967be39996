import type { Playable } from '../runner/drawing/playable';
import { loadSketch } from '../runner/loadSketch';
import type { SketchError } from '../runner/source/sketchError';
import type { SketchSource } from '../runner/source/sketchSource';
import { NoModel } from './outcomes';
import { Sketch } from './sketch';
import type { Tally } from './tally';

/** The sketch that is being checked: what all its runs have in common. */
export class Subject {
  playable!: Playable;
  /** What the sketch asked for and did not get, such as a sound. */
  readonly notices: string[] = [];
  /** The first thing that stopped one of its runs. */
  fault?: SketchError;
  /** The run that was played last. It is the one that prints, and that a failure shows. */
  latest?: Sketch;
  /** The row that is being marked. */
  tally?: Tally;
  modelAnswer?: Subject;
  private readonly remembered = new Map<unknown, Map<number, () => unknown>>();

  private constructor(readonly isModel: boolean) {}

  /** Rejects with a `SketchError` if the sketch does not compile. */
  static async load(source: SketchSource, { isModel = false } = {}): Promise<Subject> {
    const subject = new Subject(isModel);
    subject.playable = await loadSketch(source, {
      print: (text) => subject.latest?.hear(text),
      notice: (text) => subject.notices.push(text),
    });
    return subject;
  }

  start(seed: number): Sketch {
    return new Sketch(this, seed);
  }

  model(): Subject {
    if (!this.modelAnswer)
      throw new NoModel("`model()` needs a `model` among the rubric's settings.");
    return this.modelAnswer;
  }

  /** Does the work once for each key and seed. If it throws, it throws the same again. */
  remember<T>(key: unknown, seed: number, work: () => T): T {
    const bySeed = this.remembered.get(key) ?? new Map<number, () => unknown>();
    this.remembered.set(key, bySeed);
    if (!bySeed.has(seed)) {
      try {
        const value = work();
        bySeed.set(seed, () => value);
      } catch (error) {
        this.tally?.keepEvidence(error);
        bySeed.set(seed, () => {
          throw error;
        });
      }
    }
    return bySeed.get(seed)?.() as T;
  }
}
