// Thin shapes that lie against one wall of their cell.
import { Face, FACE_NAMES, FACE_NORMALS, FACE_RIGHT } from '../../../core/faces';
import type { Properties } from '../../../engine/blocks/definition';
import type { Box, Model, ModelElement, ModelFace } from '../../../engine/blocks/model';
import { facingOf, leftOf, rightOf, SIDES } from '../../../engine/blocks/sides';
import { toward } from './parts';

const THICKNESS = 3;
/** Far enough from the wall that depth tells the two apart. */
const LADDER_GAP = 0.8;

function against(wall: number): Box {
  if (wall === Face.down) return [0, 0, 0, 16, THICKNESS, 16];
  if (wall === Face.up) return [0, 16 - THICKNESS, 0, 16, 16, 16];
  return toward(wall, [0, 0, 0, 16, 16, THICKNESS]);
}

/** Shut, it is on the side of whoever placed it. Its slots are `lower` and `upper`, painted with hinges on the left. */
export function door(properties: Properties): Model {
  const { half, hinge, open } = properties;
  const facing = facingOf(properties);
  const hingeSide = hinge === 'left' ? leftOf(facing) : rightOf(facing);
  const [wall, pivot] = open === 'true' ? [hingeSide, facing ^ 1] : [facing ^ 1, hingeSide];
  const faces: ModelElement['faces'] = {};
  for (const side of SIDES) {
    const hingesAreRight = FACE_RIGHT[side][pivot >> 1] === FACE_NORMALS[pivot][pivot >> 1];
    const broad: ModelFace['uv'] = hingesAreRight ? [16, 0, 0, 16] : [0, 0, 16, 16];
    faces[FACE_NAMES[side]] = { texture: half, uv: side >> 1 === wall >> 1 ? broad : [0, 0, THICKNESS, 16] };
  }
  const turns = Number(wall >> 1 === Face.west >> 1);
  if (half === 'lower') faces.down = { texture: half, uv: [0, 16 - THICKNESS, 16, 16], turns };
  else faces.up = { texture: half, uv: [0, 0, 16, THICKNESS], turns };
  // With its inside drawn too, a window would show little but the back of the door.
  return { elements: [{ box: against(wall), faces }], oneSided: true };
}

const HATCH_RIM: ModelFace = { texture: 'hatch', uv: [0, 0, 16, THICKNESS] };

/** Lying flat and facing north, with the top of its texture at the hinge. */
const HATCH_FACES: ModelElement['faces'] = {
  ...Object.fromEntries(SIDES.map((side) => [FACE_NAMES[side], HATCH_RIM])),
  up: { texture: 'hatch', uv: [0, 16, 16, 0] },
  down: { texture: 'hatch', uv: [0, 0, 16, 16] },
};

export function trapdoor(properties: Properties): Model {
  const facing = facingOf(properties);
  const shut = properties.half === 'top' ? Face.up : Face.down;
  const turnsY = SIDES.indexOf(facing);
  if (properties.open === 'false')
    return { elements: [{ box: against(shut), faces: HATCH_FACES, turnsY }], shape: [against(shut)], oneSided: true };
  // Turning the other half's board about the cell's centre stands it up with its hinge in this half.
  const turnsX = shut === Face.up ? 1 : 3;
  return {
    elements: [{ box: against(shut ^ 1), faces: HATCH_FACES, turnsX, turnsY }],
    shape: [against(facing ^ 1)],
    oneSided: true,
  };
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
