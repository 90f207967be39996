// All work on a student's files happens on this thread, so that the page never has to wait for it.
import { expose, transfer } from 'comlink';
import { isEqual, range } from 'es-toolkit';
import type { Moment } from '../../checks/grade';
import { markedPicture } from '../../course/reports/moment';
import type { Box, Point, Size } from '../../games/core/geometry';
import type { LoggedInput } from '../../games/core/input';
import { type Checked, type PackedRubric, selfCheck } from '../../rubrics/selfCheck';
import { boundsOf } from '../../runner/drawing/bounds';
import type { Playable } from '../../runner/drawing/playable';
import type { Picture } from '../../runner/drawing/shapes';
import { readerOf, type StoredFile } from '../../runner/files/storedFile';
import { loadSketch } from '../../runner/loadSketch';
import { Inspection } from '../../runner/sandbox/inspection';
import { type FaultKind, type Place, SketchError } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { findStoredSketch } from '../../runner/submission/findSketch';
import { openWork, sourceOfWork, type Work } from '../../runner/submission/work';
import type { DroppedFile } from '../ui/drop';
import { type ComparedFrame, Comparison, type KeptFrame } from './comparison';
import type { Start } from './follower';
import { shapeAt } from './shapeAt';
import { SharpCanvas } from './sharpCanvas';
import { type Path, readVariables, valueAt } from './variables';

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

/** A long catch-up reports back this often. */
const SLICE_MS = 100;
/** The frames of a long catch-up are not shown, unless the sketch is so slow that each one counts. */
const MOST_FRAMES_BEHIND = 30;
const FEW_FRAMES = 4;
const MOST_PRINTED_CHARACTERS = 10_000;
const PLOTTED_FRAMES = 300;

/** A `SketchError` as plain data, since its fields would not survive the trip to the page. */
export interface Fault {
  kind: FaultKind;
  message: string;
  place?: Place;
}

export interface Extras {
  /** To be painted over the frame. */
  marked?: Moment['marked'];
  /** A number whose latest values are wanted. */
  plotted?: Path;
}

export interface FrameRequest extends Extras {
  /** Given when the match is another one than the last time. */
  start?: Start;
  keptInputs: number;
  addedInputs: LoggedInput[];
  frame: number;
  /** In the display's own pixels. */
  shownWidth: number;
}

export interface FrameReply extends Omit<ComparedFrame, 'fault' | 'played'> {
  /** The canvas at that frame, unless it is the one that was sent last. */
  canvas?: { image: ImageBitmap; size: Size };
  frameRate?: number;
  fault?: Fault;
  printed: string;
  notices: string[];
  /** In JSON: at this frame or at the fault, and at the frame before. */
  variables?: string;
  variablesBefore?: string;
  plot?: (number | undefined)[];
}

export interface Picked {
  box: Box;
  /** The line that drew it, and then the calls that led there. */
  places: Place[];
}

function faultOf(error: unknown): Fault {
  if (!(error instanceof SketchError)) throw error;
  return { kind: error.kind, message: error.message, place: error.place };
}

async function orFault<T>(job: () => T | Promise<T>): Promise<T | Fault> {
  try {
    return await job();
  } catch (error) {
    return faultOf(error);
  }
}

const stored = ({ path, file }: DroppedFile): StoredFile => ({
  path,
  size: file.size,
  open: () => readerOf(new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))),
});

function withMarks(canvas: Picture, marked: Moment['marked']): Picture {
  if (!marked) return canvas;
  const { width, height, isOpaque } = canvas;
  const { shapes } = markedPicture({ picture: { width, height, shapes: [] }, marked });
  return { width, height, isOpaque, under: canvas, shapes };
}

export class SketchWorker {
  private loading: Promise<unknown> = Promise.resolve();
  private sketch?: Playable;
  private port?: Playable;
  private canvas = new SharpCanvas();
  private comparison?: Comparison;
  private readonly watch = { printed: '', inspection: new Inspection() };
  private readonly notices = new Set<string>();
  private plot = { path: [] as Path, values: new WeakMap<KeptFrame, number | undefined>() };

  read(files: DroppedFile[]): Promise<SketchSource | Fault> {
    return orFault(() => findStoredSketch(files.map(stored)));
  }

  open(files: DroppedFile[]): Promise<Work | Fault> {
    return orFault(() => openWork(files.map(stored)));
  }

  sourceOf(work: Work): Promise<SketchSource | Fault> {
    return orFault(() => sourceOfWork(work));
  }

  /** Gives the first mistake in the code, without running any. */
  compile(work: Work): Promise<Fault | undefined> {
    return orFault(async () => void (await loadSketch(sourceOfWork(work))));
  }

  /** Sketches load in the order that they were given, so the last one stays. */
  load(source: SketchSource, port?: SketchSource): Promise<Fault | undefined> {
    const loadNow = (): Promise<Fault | undefined> => orFault(() => this.loadNow(source, port));
    return (this.loading = this.loading.then(loadNow, loadNow));
  }

  async frame(request: FrameRequest): Promise<FrameReply> {
    const { start, frame, plotted } = request;
    if (start && this.sketch) {
      this.comparison?.stop();
      this.comparison = new Comparison(this.sketch, this.port, start, this.watch);
    }
    const { comparison, watch } = this;
    if (!comparison) throw new Error('No sketch is loaded.');
    comparison.rewrite(request.keptInputs, request.addedInputs);

    const deadline = performance.now() + SLICE_MS;
    let steps = 0;
    const hasTime = (): boolean => ++steps === 1 || performance.now() < deadline;
    const { fault, played, ...compared } = comparison.at(frame, hasTime);
    const reply: FrameReply = {
      ...compared,
      frameRate: comparison.frameRate,
      fault: fault && faultOf(fault),
      printed: fault || !played ? watch.printed : played.printed,
      notices: [...this.notices],
      variables: (fault && watch.inspection.variablesAtFault) ?? played?.variables,
      variablesBefore: comparison.kept(compared.frame - (fault ? 0 : 1))?.variables,
      plot: plotted && this.plotOf(plotted, compared.frame),
    };
    const isShown = fault || frame - compared.frame <= MOST_FRAMES_BEHIND || steps <= FEW_FRAMES;
    if (!played || !isShown) return reply;
    const picture = withMarks(played.canvas, request.marked);
    const image = await this.canvas.show(picture, request.shownWidth);
    if (!image) return reply;
    const { width, height } = picture;
    return transfer({ ...reply, canvas: { image, size: { width, height } } }, [image]);
  }

  pick(frame: number, point: Point): Picked | undefined {
    const { comparison } = this;
    const showing = comparison?.kept(frame)?.showing;
    const shape = showing && shapeAt(showing, point);
    if (!comparison || !shape) return undefined;
    const { x, y, width, height } = boundsOf(shape, showing);
    return { box: { x, y, width, height }, places: comparison.placesOf(shape, frame) };
  }

  check(
    rubric: PackedRubric,
    source: SketchSource,
    onProgress: (done: number, total: number) => void,
  ): Promise<Checked> {
    return selfCheck(rubric, source, onProgress);
  }

  private async loadNow(source: SketchSource, port?: SketchSource): Promise<undefined> {
    const { watch, notices } = this;
    this.comparison?.stop();
    this.comparison = this.sketch = undefined;
    this.canvas = new SharpCanvas();
    notices.clear();
    this.port = port && (await loadSketch(port));
    this.sketch = await loadSketch(source, {
      print: (text) => (watch.printed = (watch.printed + text).slice(-MOST_PRINTED_CHARACTERS)),
      notice: (message) => notices.add(message),
      inspection: watch.inspection,
    });
  }

  private plotOf(path: Path, lastFrame: number): (number | undefined)[] {
    if (!isEqual(path, this.plot.path)) this.plot = { path, values: new WeakMap() };
    const { values } = this.plot;
    const frames = range(Math.max(1, lastFrame - PLOTTED_FRAMES + 1), lastFrame + 1);
    return frames
      .flatMap((frame) => this.comparison?.kept(frame) ?? [])
      .map((kept) => {
        if (!values.has(kept)) {
          const value = valueAt(readVariables(kept.variables), path);
          values.set(kept, typeof value === 'number' ? value : undefined);
        }
        return values.get(kept);
      });
  }
}

expose(new SketchWorker());
