import { paintAt } from '../../checks/looking/paint';
import type { Point } from '../../games/core/geometry';
import { boundsOf, encloses } from '../../runner/drawing/bounds';
import type { Drawing, Shape } from '../../runner/drawing/shapes';

/** A thin line is hard to hit, so a click counts on the points around it too. */
const NEARBY = [0, -1.5, 1.5, -3, 3];

/** The shape that a person who clicks here means: the top one. */
export function shapeAt(drawing: Drawing, { x, y }: Point): Shape | undefined {
  const points = NEARBY.flatMap((down) => NEARBY.map((across) => ({ x: x + across, y: y + down })));
  const covers = (shape: Shape, point: Point): boolean =>
    shape.kind === 'text'
      ? encloses(boundsOf(shape, drawing), { ...point, width: 0, height: 0 })
      : (paintAt(shape, point)?.a ?? 0) > 0;
  const isThin = (shape: Shape): boolean => {
    const { width, height } = boundsOf(shape, drawing);
    return shape.kind === 'line' || ('fill' in shape && !shape.fill) || Math.min(width, height) < 6;
  };
  return drawing.shapes.findLast((shape) =>
    (isThin(shape) ? points : [{ x, y }]).some((point) => covers(shape, point)),
  );
}
