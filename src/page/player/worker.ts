// All work on a student's files happens on this thread, so that the page never has to wait for it.
import { expose, transfer } from 'comlink';
import type { Size } from '../../games/core/geometry';
import { Comparison, type ComparedFrame } from '../player/comparison';
import type { LoggedInput } from '../../games/core/input';
import type { Playable } from '../../runner/drawing/playable';
import type { Grade } from '../../checks/grade';
import { gradeSketch } from '../../gradePong';
import { loadSketch } from '../../runner/loadSketch';
import { SketchError, type FaultKind } from '../../runner/source/sketchError';
import type { SketchSource } from '../../runner/source/sketchSource';
import { findStoredSketch } from '../../runner/submission/findSketch';
import { readerOf } from '../../runner/files/storedFile';
import type { DroppedFile } from '../ui/drop';
import type { Start } from '../player/follower';
import { SharpCanvas } from '../player/sharpCanvas';

declare const FileReaderSync: new () => { readAsArrayBuffer(file: Blob): ArrayBuffer };

/** A long catch-up reports back this often. */
const SLICE_MS = 100;
/** The frames of a long catch-up are not shown. */
const MOST_FRAMES_BEHIND = 30;
const MOST_PRINTED_CHARACTERS = 5000;

/** A `SketchError` as plain data, since its fields would not survive the trip to the page. */
export interface Fault {
  kind: FaultKind;
  message: string;
}

export interface FrameRequest {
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
}

function faultOf(error: unknown): Fault {
  if (error instanceof SketchError) return { kind: error.kind, message: error.message };
  throw error;
}

export class SketchWorker {
  private sketch?: Playable;
  private port?: Playable;
  private readonly canvas = new SharpCanvas();
  private comparison?: Comparison;
  private printed = '';
  private readonly notices = new Set<string>();

  read(files: DroppedFile[]): SketchSource | Fault {
    const stored = files.map(({ path, file }) => ({
      path,
      size: file.size,
      open: () => readerOf(new Uint8Array(new FileReaderSync().readAsArrayBuffer(file))),
    }));
    try {
      return findStoredSketch(stored);
    } catch (error) {
      return faultOf(error);
    }
  }

  async load(source: SketchSource, port?: SketchSource): Promise<Fault | undefined> {
    try {
      this.port = port && (await loadSketch(port));
      const sketch = await loadSketch(source, {
        print: (text) => (this.printed = (this.printed + text).slice(-MOST_PRINTED_CHARACTERS)),
        notice: (message) => this.notices.add(message),
      });
      const start: Playable['start'] = (seed) => {
        this.printed = '';
        return sketch.start(seed);
      };
      this.sketch = { ...sketch, start };
      return undefined;
    } catch (error) {
      return faultOf(error);
    }
  }

  async frame({
    start,
    keptInputs,
    addedInputs,
    frame,
    shownWidth,
  }: FrameRequest): Promise<FrameReply> {
    if (start && this.sketch) {
      this.comparison?.stop();
      this.comparison = new Comparison(this.sketch, this.port, start);
    }
    if (!this.comparison) throw new Error('No sketch is loaded.');
    this.comparison.rewrite(keptInputs, addedInputs);

    const deadline = performance.now() + SLICE_MS;
    const { fault, played, ...compared } = this.comparison.at(
      frame,
      () => performance.now() < deadline,
    );
    const reply: FrameReply = {
      ...compared,
      frameRate: this.comparison.frameRate,
      fault: fault && faultOf(fault),
      printed: this.printed,
      notices: [...this.notices],
    };
    const isNear = fault !== undefined || frame - compared.frame <= MOST_FRAMES_BEHIND;
    const image = played && isNear && (await this.canvas.show(played.canvas, shownWidth));
    if (!image) return reply;
    const { width, height } = played.canvas;
    return transfer({ ...reply, canvas: { image, size: { width, height } } }, [image]);
  }

  grade(source: SketchSource, onProgress: (done: number, total: number) => void): Promise<Grade> {
    return gradeSketch(source, { onProgress });
  }
}

expose(new SketchWorker());
