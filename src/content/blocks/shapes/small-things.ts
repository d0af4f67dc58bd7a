import type { Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { FULL_BOX, sides } from '../../../engine/blocks/shapes';

export function floatingPad(texture: string, tint?: ModelFace['tint']): Model {
  return {
    elements: [{ box: [0, 0.25, 0, 16, 0.25, 16], faces: { up: { texture, tint } } }],
    shape: [[1, 0, 1, 15, 1.5, 15]],
    flatLit: true,
  };
}

export function cactus(): Model {
  const side = { texture: 'cactus_side' };
  return {
    elements: [
      { box: FULL_BOX, faces: { up: { texture: 'cactus_top' }, down: { texture: 'cactus_bottom' } } },
      { box: [0, 0, 1, 16, 16, 15], faces: { north: side, south: side } },
      { box: [1, 0, 0, 15, 16, 16], faces: { west: side, east: side } },
    ],
    shape: [[1, 0, 1, 15, 16, 15]],
  };
}

function torchFaces(texture: string): ModelElement['faces'] {
  return {
    ...sides({ texture, uv: [7, 6, 9, 16] }),
    up: { texture, uv: [7, 6, 9, 8] },
    down: { texture, uv: [7, 13, 9, 15] },
  };
}

export function torch(texture: string): Model {
  return {
    elements: [{ box: [7, 0, 7, 9, 10, 9], faces: torchFaces(texture) }],
    shape: [[6, 0, 6, 10, 10, 10]],
    flatLit: true,
  };
}

export function wallTorch(texture: string, facing: string): Model {
  return {
    elements: [
      {
        box: [-1, 3.5, 7, 1, 13.5, 9],
        faces: torchFaces(texture),
        rotation: { origin: [0, 3.5, 8], axis: 'z', degrees: -22.5 },
      },
    ],
    shape: [[0, 3, 5.5, 5, 13, 10.5]],
    turnsY: ['east', 'south', 'west', 'north'].indexOf(facing),
    flatLit: true,
  };
}

export function lantern(texture: string, hanging: boolean): Model {
  const base = hanging ? 1 : 0;
  const lid: ModelFace = { texture, uv: [0, 9, 6, 15] };
  const link = (degrees: number, low: number, high: number, top: number): ModelElement => ({
    box: [6.5, low, 8, 9.5, high, 8],
    faces: { south: { texture, uv: [11, top, 14, top + high - low] } },
    rotation: { origin: [8, 8, 8], axis: 'y', degrees },
  });
  return {
    elements: [
      { box: [5, base, 5, 11, base + 7, 11], faces: { ...sides({ texture, uv: [0, 2, 6, 9] }), up: lid, down: lid } },
      {
        box: [6, base + 7, 6, 10, base + 9, 10],
        faces: { ...sides({ texture, uv: [1, 0, 5, 2] }), up: { texture, uv: [1, 10, 5, 14] } },
      },
      ...(hanging ? [link(45, 11, 15, 1), link(-45, 10, 16, 6)] : [link(45, 9, 11, 1), link(-45, 9, 11, 10)]),
    ],
    shape: [[5, base, 5, 11, base + 9, 11]],
    flatLit: true,
  };
}
