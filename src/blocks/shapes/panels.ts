// Thin shapes that lie against one wall of their cell.
import { Face, FACE_NAMES, FACE_NORMALS, FACE_RIGHT } from '../../core/faces';
import type { Properties } from '../definition';
import type { Box, Model, ModelElement, ModelFace } from '../model';
import { facingOf, leftOf, rightOf } from '../sides';
import { toward } from './parts';

const THICKNESS = 3;
/** Far enough from the wall that depth tells the two apart. */
const LADDER_GAP = 0.8;

function against(wall: number): Box {
  if (wall === Face.down) return [0, 0, 0, 16, THICKNESS, 16];
  if (wall === Face.up) return [0, 16 - THICKNESS, 0, 16, 16, 16];
  return toward(wall, [0, 0, 0, 16, 16, THICKNESS]);
}

/** A board with `broad` on its two large faces and the slot `edge` round its rim, which is open toward `joint`. */
function board(wall: number, broad: (face: number) => ModelFace, joint?: number): Model {
  const faces: ModelElement['faces'] = {};
  FACE_NAMES.forEach((name, face) => {
    if (face !== joint) faces[name] = face >> 1 === wall >> 1 ? broad(face) : { texture: 'edge' };
  });
  return { elements: [{ box: against(wall), faces }] };
}

/** Shut, it is on the side of whoever placed it. Its slots are `lower` and `upper`, painted with hinges on the left. */
export function door(properties: Properties): Model {
  const { half, hinge, open } = properties;
  const facing = facingOf(properties);
  const hingeSide = hinge === 'left' ? leftOf(facing) : rightOf(facing);
  const [wall, pivot] = open === 'true' ? [hingeSide, facing ^ 1] : [facing ^ 1, hingeSide];
  const broad = (face: number): ModelFace => {
    const hingesAreRight = FACE_RIGHT[face][pivot >> 1] === FACE_NORMALS[pivot][pivot >> 1];
    return { texture: half, uv: hingesAreRight ? [16, 0, 0, 16] : [0, 0, 16, 16] };
  };
  return board(wall, broad, half === 'lower' ? Face.up : Face.down);
}

export function trapdoor(properties: Properties): Model {
  const shut = properties.half === 'top' ? Face.up : Face.down;
  return board(properties.open === 'true' ? facingOf(properties) ^ 1 : shut, () => ({ texture: 'hatch' }));
}

export function ladder(properties: Properties): Model {
  const wall = facingOf(properties) ^ 1;
  const box = toward(wall, [0, 0, LADDER_GAP, 16, 16, LADDER_GAP]);
  return {
    elements: [{ box, faces: { [properties.facing]: { texture: 'ladder' } } }],
    shape: [against(wall)],
    flatLit: true,
  };
}
