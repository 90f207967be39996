import { colord, extend } from 'colord';
import colourNames from 'colord/plugins/names';
import type p5 from 'p5';
import { FRAME_MS } from '../../../src/games/core/clock';
import { constrain } from '../../../src/games/core/geometry';
import type { Recorder } from '../../../src/runner/drawing/recorder';
import type { Colour } from '../../../src/runner/drawing/shapes';
import type { Baseline } from '../../../src/runner/drawing/textLayout';

extend([colourNames]);

/** The calls that p5 and the recorder both take in the same form. */
const SAME_CALLS = [
  ...(['rect', 'square', 'ellipse', 'circle', 'line', 'point'] as const),
  ...(['noFill', 'noStroke', 'strokeWeight', 'rectMode', 'ellipseMode', 'textSize'] as const),
  ...(['push', 'pop', 'translate', 'rotate', 'scale'] as const),
];
const CONSTANTS = ['LEFT', 'RIGHT', 'CENTER', 'TOP', 'BOTTOM', 'CORNER', 'CORNERS', 'RADIUS'];

type ColourArguments = [css: string] | number[];

/** A CSS colour, a grey, a grey and its alpha, or red, green, blue and perhaps alpha. */
function colourOf(values: ColourArguments): Colour {
  if (typeof values[0] === 'string') {
    const colour = colord(values[0]).toRgb();
    return { ...colour, a: Math.round(colour.a * 255) };
  }
  const parts = (values as number[]).map((value) => Math.round(constrain(value, 0, 255)));
  const [r, g, b, a = 255] = parts.length > 2 ? parts : [parts[0], parts[0], ...parts];
  return { r, g, b, a };
}

/** A stand-in for the part of p5 that a Battleship needs. It needs no browser, and records its drawing. */
export function recordingP5(recorder: Recorder): p5 {
  const standIn = {
    ...Object.fromEntries(CONSTANTS.map((name) => [name, name.toLowerCase()])),
    ...Object.fromEntries(SAME_CALLS.map((name) => [name, recorder[name].bind(recorder)])),
    deltaTime: FRAME_MS,
    width: 0,
    height: 0,
    createCanvas(width: number, height: number): void {
      Object.assign(standIn, { width, height });
      recorder.size(width, height);
    },
    background: (...colour: ColourArguments) => recorder.background(colourOf(colour)),
    fill: (...colour: ColourArguments) => recorder.fill(colourOf(colour)),
    stroke: (...colour: ColourArguments) => recorder.stroke(colourOf(colour)),
    text: (text: unknown, x: number, y: number) => recorder.text(String(text), x, y),
    textAlign(align: 'left' | 'center' | 'right', baseline?: Baseline): void {
      recorder.textAlign(align, baseline);
    },
    lerp: (from: number, to: number, amount: number) => from + (to - from) * amount,
    constrain,
  };
  return standIn as unknown as p5;
}
