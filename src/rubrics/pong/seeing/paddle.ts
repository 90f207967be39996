import { maxBy, minBy, sortBy } from 'es-toolkit';
import type { Seen, Snapshot } from '../../../checks';
import type { Rules } from '../settings';
import { movedTo, ROUNDING } from './ball';
import { opacityOf, sizeGap, unlikeness, type Look, type Side } from './court';

/** A paddle is something tall near its edge that a key moved, or else the shape most like one. */
export function findPaddle(
  picture: Snapshot,
  side: Side,
  moved: Set<Seen>,
  { sizes: { paddle } }: Rules,
): Look | undefined {
  const { width, height } = picture.picture;
  const near = picture.shapes({ x: side === 'left' ? [0, width / 4] : [width - width / 4, width] });
  const steered = near.filter((shape) => moved.has(shape));
  const isTall = (shape: Seen): boolean =>
    shape.kind !== 'text' &&
    shape.height > 1.5 * shape.width &&
    shape.height >= paddle.height / 4 &&
    shape.height <= height / 2;
  // Where the keys do move something, what they leave alone is scenery, however it looks.
  const likely =
    steered.length > 0
      ? [...steered, ...columnsOf(steered, paddle.width)]
      : near.filter((shape) => sizeGap(shape, paddle) < paddle.height / 2);
  return minBy(
    likely.filter(isTall),
    (shape) => (sizeGap(shape, paddle) + Math.min(shape.x, width - shape.x)) / opacityOf(shape),
  );
}

/** Pieces that stand one above another, such as bricks or beads, each as one shape. */
function columnsOf(pieces: Seen[], widestGap: number): Look[] {
  const columns: Seen[][] = [];
  for (const piece of sortBy(pieces, ['top'])) {
    const isAbove = (other: Seen): boolean =>
      Math.abs(other.x - piece.x) < ROUNDING && piece.top - other.bottom < widestGap;
    const column = columns.find((others) => others.some(isAbove));
    if (column) column.push(piece);
    else columns.push([piece]);
  }
  return columns.flatMap((column) => {
    const [first, last = first] = [column[0], maxBy(column, ({ bottom }) => bottom)];
    const size = {
      width: Math.max(...column.map(({ width }) => width)),
      height: last.bottom - first.top,
    };
    const centre = { x: first.x, y: first.top + size.height / 2 };
    return first === last ? [] : movedTo(centre, { ...first, ...size, ends: [first, last] });
  });
}

/** Where the paddle is now. A canvas that is not cleared has old copies too, so the newest wins. */
export function paddleIn(picture: Snapshot, paddle?: Look): Seen | undefined {
  if (!paddle) return undefined;
  const alike = paddle.ends ? builtLike(picture, paddle, paddle.ends) : like(picture, paddle);
  if (alike.length < 2) return alike[0];
  return minBy(
    alike.reverse(),
    (shape) => unlikeness(shape, paddle) + Math.abs(shape.x - paddle.x) / 2,
  );
}

function like(picture: Snapshot, look: Seen): Seen[] {
  return picture.drawn({
    kind: look.kind,
    height: [look.height / 2, look.height * 1.5],
    where: (shape) =>
      sizeGap(shape, look) < look.height / 2 && Math.abs(shape.x - look.x) < look.height,
  });
}

/** The paddle at each place where both of its ends are drawn. */
function builtLike(picture: Snapshot, paddle: Look, [first, last]: [Seen, Seen]): Seen[] {
  const bottoms = like(picture, last);
  const hasBottom = ({ x, y }: Seen): boolean =>
    bottoms.some(
      (bottom) => Math.abs(bottom.x - x) + Math.abs(bottom.y - y - (last.y - first.y)) < ROUNDING,
    );
  return like(picture, first)
    .filter(hasBottom)
    .map(({ x, y, colour, drawn }) =>
      movedTo({ x, y: y + paddle.y - first.y }, { ...paddle, colour, drawn }),
    );
}
