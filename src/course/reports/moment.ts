// A moment as evidence: its picture with the things in question marked, and what led to it.
import { uniq } from 'es-toolkit';
import type { Moment } from '../../checks/grade';
import { describeValue } from '../../checks/wording';
import { type Box, constrain, type Point, type Size } from '../../games/core/geometry';
import { type Drawing, OPAQUE, type Shape, type Stroke } from '../../runner/drawing/shapes';
import { counted, inWords } from './wording';

const FRAMES_PER_SECOND = 60;
/** A key that is down for longer was held, and not just pressed. */
const TAP_FRAMES = 6;
const MOST_STEPS_TOLD = 6;
const STEPS_AT_EACH_END = 2;
const MARGIN = 6;
/** Yellow on a wider line of black shows on any background. */
const PENS: Stroke[] = [
  { colour: { r: 0, g: 0, b: 0, a: OPAQUE }, weight: 5, cap: 'round', join: 'round' },
  { colour: { r: 255, g: 214, b: 10, a: OPAQUE }, weight: 2.5, cap: 'round', join: 'round' },
];

/** One thing that a person would say was done. `tool` is the key, or the mouse. */
interface Step {
  words: string;
  tool: string;
}

export function markedPicture({ picture, marked }: Pick<Moment, 'picture' | 'marked'>): Drawing {
  if (!marked) return picture;
  const marks = PENS.flatMap((stroke): Shape[] => [
    ...(marked.path.length > 1
      ? [{ kind: 'path', points: marked.path, closed: false, fill: null, stroke } as const]
      : []),
    ...marked.boxes.map((box): Shape => ({
      kind: 'rect',
      ...around(box, picture),
      cornerRadius: MARGIN,
      fill: null,
      stroke,
    })),
  ]);
  return { ...picture, shapes: [...picture.shapes, ...marks] };
}

/** A thing that has left the canvas is marked at the edge where it left. */
function around({ x, y, width, height }: Box, canvas: Size): Box {
  const left = constrain(x - MARGIN, 0, canvas.width - 2 * MARGIN);
  const top = constrain(y - MARGIN, 0, canvas.height - 2 * MARGIN);
  const right = constrain(x + width + MARGIN, 2 * MARGIN, canvas.width);
  const bottom = constrain(y + height + MARGIN, 2 * MARGIN, canvas.height);
  return { x: left, y: top, width: right - left, height: bottom - top };
}

export function captionOf({ frame, seed, marked }: Moment): string {
  const boxes = marked?.boxes.length ?? 0;
  const hasPath = (marked?.path.length ?? 0) > 1;
  return [
    `The canvas at frame ${frame} (${secondsIn(frame)} in), on seed ${seed}.`,
    ...(boxes > 0 ? [`The yellow ${boxes > 1 ? 'boxes mark' : 'box marks'} what is meant.`] : []),
    ...(hasPath ? ['The yellow line is the path that led there.'] : []),
  ].join(' ');
}

/** One sentence, however long the play was. */
export function whatLedTo(moment: Moment): string {
  const steps = stepsOf(moment);
  if (steps.length === 0) return 'No key had been pressed, and the mouse had not been used.';
  let told = steps.map(({ words }) => words);
  if (steps.length > MOST_STEPS_TOLD) {
    const middle = steps.slice(STEPS_AT_EACH_END, -STEPS_AT_EACH_END);
    const played = `played on with ${inWords(uniq(middle.map(({ tool }) => tool)))}`;
    told = [...told.slice(0, STEPS_AT_EACH_END), played, ...told.slice(-STEPS_AT_EACH_END)];
  }
  return `The grader ${told.join(', then ')}.`;
}

function stepsOf({ inputs, calls = [], frame: lastFrame }: Moment): Step[] {
  const steps: Step[] = [];
  const byMouse = (words: string): number => steps.push({ words, tool: 'the mouse' });
  const down = new Map<string, { step: Step; since: number }>();
  let mouse: Point = { x: 0, y: 0 };
  let pressedAt: Point | undefined;
  const dropIfLast = (verb: RegExp): void => {
    if (verb.test(steps.at(-1)?.words ?? '')) steps.pop();
  };

  const reachAfter = (count: number): void => {
    for (const { reach } of calls.filter(({ afterInputs }) => afterInputs === count)) {
      if (reach.type === 'call')
        steps.push({
          words: `called ${reach.name}(${reach.args.map(describeValue).join(', ')})`,
          tool: `${reach.name}()`,
        });
      if (reach.type === 'set')
        steps.push({
          words: `set ${reach.name} to ${describeValue(reach.value)}`,
          tool: reach.name,
        });
    }
  };

  for (const [count, { frame, input }] of inputs.entries()) {
    reachAfter(count);
    if (input.type === 'keyDown' && !down.has(input.key)) {
      const tool = keyName(input.key);
      const step = { words: `held ${tool} for the last ${lengthOf(lastFrame - frame)}`, tool };
      if (lastFrame - frame <= TAP_FRAMES) step.words = `pressed ${tool}`;
      steps.push(step);
      down.set(input.key, { step, since: frame });
    } else if (input.type === 'keyUp') {
      const { step, since = frame } = down.get(input.key) ?? {};
      const held = `held ${step?.tool} for ${lengthOf(frame - since)}`;
      if (step) step.words = frame - since > TAP_FRAMES ? held : `pressed ${step.tool}`;
      down.delete(input.key);
    } else if (input.type === 'click') {
      byMouse(`clicked at ${placeOf((mouse = input))}`);
    } else if (input.type === 'mouseMove') {
      dropIfLast(/^moved/);
      byMouse(`moved the mouse to ${placeOf((mouse = input))}`);
    } else if (input.type === 'mouseDown') {
      dropIfLast(/^moved/);
      byMouse(`held the ${input.button} button down at ${placeOf((pressedAt = mouse))}`);
    } else if (input.type === 'mouseUp' && pressedAt) {
      dropIfLast(/^moved/);
      dropIfLast(/^held the \w+ button/);
      const [from, to] = [placeOf(pressedAt), placeOf(mouse)];
      const side = input.button === 'right' ? 'right-' : '';
      byMouse(from === to ? `${side}clicked at ${to}` : `${side}dragged from ${from} to ${to}`);
      pressedAt = undefined;
    } else if (input.type === 'wheel') {
      byMouse(`turned the wheel ${input.count < 0 ? 'up' : 'down'}`);
    }
  }
  reachAfter(inputs.length);
  return steps;
}

function keyName(key: string): string {
  if (key === ' ') return 'Space';
  if (key.startsWith('Arrow')) return `the ${key.slice('Arrow'.length).toLowerCase()} arrow`;
  return key.length > 1 ? key : `"${key}"`;
}

function placeOf({ x, y }: Point): string {
  return `(${Math.round(x)}, ${Math.round(y)})`;
}

function lengthOf(frames: number): string {
  return frames < FRAMES_PER_SECOND / 2 ? counted(frames, 'frame') : secondsIn(frames);
}

function secondsIn(frames: number): string {
  return `${(frames / FRAMES_PER_SECOND).toFixed(1)} s`;
}
