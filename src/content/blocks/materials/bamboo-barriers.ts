// Bamboo's fence and gate have the usual shapes, but each has a texture of its own with a place for every piece.
import { FACE_NAMES } from '../../../core/faces';
import { fenceOf, gateOf } from '../shapes/forms';
import type { BlockDefinition } from '../../../engine/blocks/definition';
import { memoize } from '../../../core/memoize';
import type { Model, ModelElement } from '../../../engine/blocks/model';
import { fence, gate } from '../shapes/barriers';

type Corner = [left: number, top: number];

/** Where a piece's side and top start in the texture, by the piece's height. A top may be painted running down it. */
type Layout = Record<number, { side: Corner; top: Corner; topRunsDown?: boolean }>;

const FENCE_LAYOUT: Layout = {
  16: { side: [0, 0], top: [4, 0] },
  3: { side: [4, 4], top: [13, 7], topRunsDown: true },
};

const GATE_LAYOUT: Layout = {
  11: { side: [0, 2], top: [0, 0] },
  9: { side: [6, 3], top: [6, 1] },
  3: { side: [2, 3], top: [2, 1] },
};

function laidOut({ box, faces }: ModelElement, texture: string, layout: Layout): ModelElement {
  const [width, height, depth] = [0, 1, 2].map((axis) => box[axis + 3] - box[axis]);
  const { side, top, topRunsDown = false } = layout[height];
  const isTopTurned = topRunsDown ? width > depth : depth > width;
  const topSize = isTopTurned ? [depth, width] : [width, depth];
  const element: ModelElement = { box, faces: {} };
  FACE_NAMES.forEach((name, face) => {
    const isLevel = face >> 1 === 1;
    const [u, v] = isLevel ? top : side;
    const [across, down] = [[depth, height], topSize, [width, height]][face >> 1];
    if (faces[name])
      element.faces[name] = { texture, uv: [u, v, u + across, v + down], turns: Number(isLevel && isTopTurned) };
  });
  return element;
}

function inBamboo(block: BlockDefinition, shapeOf: typeof fence, layout: Layout): BlockDefinition {
  const piece = memoize((element: ModelElement) => laidOut(element, 'canes', layout));
  const textures = { canes: block.name };
  return {
    ...block,
    model: (properties): Model => {
      const { elements, shape } = shapeOf(properties);
      return { elements: elements.map(piece), shape, textures };
    },
  };
}

export const BAMBOO_BARRIERS = [
  inBamboo(fenceOf('bamboo_fence', {}), fence, FENCE_LAYOUT),
  inBamboo(gateOf('bamboo_fence_gate', {}), gate, GATE_LAYOUT),
];
