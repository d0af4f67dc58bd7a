// Paints every box's faces into one picture, laid out as `ModelBox.uv` expects.
import { encode } from 'fast-png';
import type { Box, Vec3 } from '../../../../api/common';
import type { BoxModel } from '../../../../api/models';
import { lerp } from '../../../../core/math';
import type { Side } from './paint';
import { type Cuboid, type Part, PIXELS_PER_BLOCK } from './shape';

declare function btoa(bytes: string): string;

const SKIN_WIDTH = 80;

interface Face {
  side: Side;
  /** Its top left corner as seen from outside, as shares of the box. */
  corner: Vec3;
  /** The axes along which its columns and its rows are counted. */
  axes: [across: number, down: number];
  /** Where it lies in the box's net. */
  inNet(width: number, depth: number): [left: number, top: number];
}

export const FACES: Face[] = [
  { side: 'side', corner: [0, 1, 0], axes: [2, 1], inNet: (_, depth) => [0, depth] },
  { side: 'front', corner: [0, 1, 1], axes: [0, 1], inNet: (_, depth) => [depth, depth] },
  { side: 'side', corner: [1, 1, 1], axes: [2, 1], inNet: (width, depth) => [depth + width, depth] },
  { side: 'back', corner: [1, 1, 0], axes: [0, 1], inNet: (width, depth) => [depth * 2 + width, depth] },
  { side: 'top', corner: [0, 1, 0], axes: [0, 2], inNet: (_, depth) => [depth, 0] },
  { side: 'bottom', corner: [0, 0, 0], axes: [0, 2], inNet: (width, depth) => [depth + width, 0] },
];

const sidesOf = (bounds: Box): number[] => [0, 1, 2].map((axis) => bounds[axis + 3] - bounds[axis]);
/** As the engine counts them. */
const texelsOf = (bounds: Box): number[] => sidesOf(bounds).map((side) => side && Math.max(Math.round(side), 1));

/** The point of a face that lies these shares of the way across it and down it. */
export function pointOn(bounds: Box, { corner, axes }: Face, across: number, down: number): Vec3 {
  const along = (axis: number): number => {
    const share = axis === axes[0] ? across : axis === axes[1] ? down : 0;
    return lerp(bounds[axis], bounds[axis + 3], Math.abs(corner[axis] - share));
  };
  return [along(0), along(1), along(2)];
}

/** A face's colours, by row and then by column. */
export function paintFace({ bounds, drawnAt, paint, isMirrored }: Cuboid, face: Face): (readonly number[] | null)[][] {
  const { side, corner, axes } = face;
  const [columns, rows] = axes.map((axis) => texelsOf(bounds)[axis]);
  const [drawnColumns, drawnRows] = axes.map((axis) => texelsOf(drawnAt)[axis]);
  const isFlipped = side === 'side' ? corner[0] === 1 : isMirrored;
  // Just under the surface, so that faces which meet at an edge agree on the pixel there.
  const inner = drawnAt.map((value, place) => value + (place < 3 ? 0.01 : -0.01)) as Box;
  return Array.from({ length: rows }, (_, down) =>
    Array.from({ length: columns }, (_, across) => {
      const [u, v] = [(across + 0.5) / columns, (down + 0.5) / rows];
      const [x, y, z] = pointOn(inner, face, u, v);
      const [column, row] = [Math.floor((isFlipped ? 1 - u : u) * drawnColumns), Math.floor(v * drawnRows)];
      return paint({ x, y, z, side, column, row, rowsBelow: rows - 1 - down });
    }),
  );
}

/** A `data:` URL needs no canvas, so a model can be built anywhere. */
export function toPngUrl(width: number, data: Uint8Array): string {
  const png = encode({ width, height: data.length / 4 / width, data });
  return `data:image/png;base64,${btoa(String.fromCharCode(...png))}`;
}

/** Packs the nets in shelves, tallest first. */
function layOut(cuboids: Cuboid[]): { corners: Map<Cuboid, [number, number]>; height: number } {
  const nets = cuboids.map((cuboid) => {
    const [width, height, depth] = texelsOf(cuboid.bounds);
    return { cuboid, width: (width + depth) * 2, height: height + depth };
  });
  const corners = new Map<Cuboid, [number, number]>();
  let [left, top, bottom] = [0, 0, 0];
  for (const { cuboid, width, height } of nets.sort((a, b) => b.height - a.height)) {
    if (left + width > SKIN_WIDTH) [left, top] = [0, bottom];
    corners.set(cuboid, [left, top]);
    left += width;
    bottom = Math.max(bottom, top + height);
  }
  return { corners, height: bottom };
}

export function toSkinnedModel(parts: Part[]): BoxModel {
  const { corners, height } = layOut(parts.flatMap(({ boxes }) => boxes));
  const texels = new Uint8Array(SKIN_WIDTH * height * 4);
  for (const [cuboid, [netLeft, netTop]] of corners) {
    const [width, , depth] = texelsOf(cuboid.bounds);
    for (const face of FACES) {
      const [left, top] = face.inNet(width, depth);
      paintFace(cuboid, face).forEach((colors, row) =>
        colors.forEach((color, column) => {
          if (color) texels.set([...color, 255], ((netTop + top + row) * SKIN_WIDTH + netLeft + left + column) * 4);
        }),
      );
    }
  }
  const inBlocks = <Point extends number[]>(point: Point): Point => point.map((it) => it / PIXELS_PER_BLOCK) as Point;
  return {
    texture: toPngUrl(SKIN_WIDTH, texels),
    parts: parts.map(({ name, parent, pivot, boxes }) => ({
      name,
      parent,
      pivot: inBlocks(pivot),
      boxes: boxes.map((cuboid) => ({ box: inBlocks(cuboid.bounds), uv: corners.get(cuboid) })),
    })),
  };
}
