// The models that most blocks are made from.
import type { Box, Model, ModelElement, ModelFace, TintName } from './model';

export const FULL_BOX: Box = [0, 0, 0, 16, 16, 16];

export function sides(face: ModelFace): ModelElement['faces'] {
  return { west: face, east: face, north: face, south: face };
}

export function box(bounds: Box, side: string, top = side, bottom = top, tint?: ModelFace['tint']): Model {
  const faces = { ...sides({ texture: side, tint }), up: { texture: top, tint }, down: { texture: bottom, tint } };
  return { elements: [{ box: bounds, faces }] };
}

export function cube(side: string, top = side, bottom = top, tint?: ModelFace['tint']): Model {
  return box(FULL_BOX, side, top, bottom, tint);
}

/** Two diagonal planes. Alpha-tested geometry is drawn from both sides, so each needs one face. */
export function cross(texture: string, tint?: TintName, shape: Box = [2, 0, 2, 14, 13, 14]): Model {
  const face: ModelFace = { texture, tint, uv: [0, 0, 16, 16] };
  return {
    elements: [45, -45].map((degrees) => ({
      box: [-1, 0, 8, 17, 16, 8],
      faces: { south: face },
      rotation: { origin: [8, 8, 8], axis: 'y', degrees },
    })),
    shape: [shape],
    flatLit: true,
    sway: 'plant',
  };
}
