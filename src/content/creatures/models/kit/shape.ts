// A creature is designed in pixels, 16 to a block, from the middle of its feet. It faces +z, and its left is +x.
import type { Box, Vec3 } from '../../../../api/common';
import type { Paint } from './paint';

export const PIXELS_PER_BLOCK = 16;
export const HEAD_PART = 'head';

export interface Cuboid {
  bounds: Box;
  /** The bounds that its paint was drawn for, which differ in a young one. */
  drawnAt: Box;
  paint: Paint;
  isMirrored: boolean;
}

export interface Piece {
  pivot: Vec3;
  /** Degrees that it is turned by in every animation. */
  tilt?: Vec3;
  boxes: Cuboid[];
}

export interface Part extends Piece {
  name: string;
  parent?: string;
}

type Span = [from: number, to: number];

/** `x` is its middle. */
export function box(width: number, [bottom, top]: Span, [back, front]: Span, paint: Paint, x = 0): Cuboid {
  const bounds: Box = [x - width / 2, bottom, back, x + width / 2, top, front];
  return { bounds, drawnAt: bounds, paint, isMirrored: false };
}

function mirrored({ bounds: [left, bottom, back, right, top, front], paint }: Cuboid): Cuboid {
  const bounds: Box = [-right, bottom, back, -left, top, front];
  return { bounds, drawnAt: bounds, paint, isMirrored: true };
}

/** A box on the left, and its mirror image. */
export function pair(...left: Required<Parameters<typeof box>>): Cuboid[] {
  return [box(...left), mirrored(box(...left))];
}

/** A left part and its mirror image, as `leftName` and `rightName`. A parent with a capital letter is one of a pair too. */
export function bothSides(name: string, parent: string, left: Piece): Part[] {
  const { pivot, tilt = [0, 0, 0], boxes } = left;
  const parentOn = (side: string): string => (/^[A-Z]/.test(parent) ? side + parent : parent);
  return [
    { name: `left${name}`, parent: parentOn('left'), pivot, tilt, boxes },
    {
      name: `right${name}`,
      parent: parentOn('right'),
      pivot: [-pivot[0], pivot[1], pivot[2]],
      tilt: [tilt[0], -tilt[1], -tilt[2]],
      boxes: boxes.map(mirrored),
    },
  ];
}

/** A young one's parts: all shrinks by `share` but the head, and what grows from it. */
export function withSmallBody(parts: Part[], share: number): Part[] {
  const neck = parts.find(({ name }) => name === HEAD_PART)?.pivot ?? [0, 0, 0];
  return parts.map((part) => {
    const isOfHead = part.name === HEAD_PART || part.parent === HEAD_PART;
    const moved = <Point extends number[]>(point: Point): Point =>
      point.map((value, place) => (isOfHead ? value - neck[place % 3] * (1 - share) : value * share)) as Point;
    return { ...part, pivot: moved(part.pivot), boxes: part.boxes.map((it) => ({ ...it, bounds: moved(it.bounds) })) };
  });
}

/** Far less than can be seen, but enough for the depth buffer. */
const CLEARANCE_PIXELS = 0.03;

/** Two faces in one plane would flicker, so the later of them is moved outward. */
export function withoutSharedPlanes(parts: Part[]): Part[] {
  const earlier: Box[] = [];
  const separated = (cuboid: Cuboid): Cuboid => {
    const bounds: Box = [...cuboid.bounds];
    const overlaps = (other: Box, axis: number): boolean =>
      bounds[axis] < other[axis + 3] && other[axis] < bounds[axis + 3];
    for (let face = 0; face < 6; face++) {
      const axis = face % 3;
      if (bounds[axis] === bounds[axis + 3]) continue;
      // Limbs swing about x, so faces across x may come to overlap wherever they start.
      const rivals = earlier.filter(
        (it) => axis === 0 || (overlaps(it, (axis + 1) % 3) && overlaps(it, (axis + 2) % 3)),
      );
      while (rivals.some((other) => Math.abs(other[face] - bounds[face]) < CLEARANCE_PIXELS * 0.9))
        bounds[face] += face < 3 ? -CLEARANCE_PIXELS : CLEARANCE_PIXELS;
    }
    earlier.push(bounds);
    return { ...cuboid, bounds };
  };
  return parts.map((part) => ({ ...part, boxes: part.boxes.map(separated) }));
}
