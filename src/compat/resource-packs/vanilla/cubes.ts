import { FACE_NAMES, type FaceName } from '../../../core/faces';
import type { ModelFile } from '../models/model-file';
import { child, face, FULL_BOX, mirror, type Parents, shape, solid, tinted, WHOLE } from './elements';

/** Each face has the variable of its own name. `mirrored` lists initials. */
function cube(turns: Partial<Record<FaceName, number>> = {}, mirrored = ''): ModelFile {
  const faces = FACE_NAMES.map((name) => [
    name[0],
    face(name, mirrored.includes(name[0]) ? mirror(WHOLE) : undefined, turns[name]),
  ]);
  return shape(solid(FULL_BOX, Object.fromEntries(faces)));
}

/** Sends each face's variable to `rest`, but for those given. */
function skin(rest: string, given: Partial<Record<FaceName, string>> = {}): Record<string, string> {
  return Object.fromEntries(FACE_NAMES.map((name) => [name, `#${given[name] ?? rest}`]));
}

const ALL = skin('all');
const COLUMN = skin('side', { up: 'end', down: 'end' });

export const CUBES: Parents = {
  block: {},
  thin_block: {},
  cube: cube(),
  cube_mirrored: cube({}, 'dunswe'),
  cube_north_west_mirrored: cube({}, 'nw'),
  cube_directional: cube({ down: 2, west: 3, east: 1 }),
  cube_all: child('cube', ALL),
  cube_mirrored_all: child('cube_mirrored', ALL),
  cube_north_west_mirrored_all: child('cube_north_west_mirrored', ALL),
  cube_column: child('cube', COLUMN),
  cube_column_mirrored: child('cube_mirrored', COLUMN),
  cube_column_horizontal: { ...cube({ up: 2 }), textures: COLUMN },
  cube_column_uv_locked_x: {
    ...cube({ down: 1, up: 1, north: 1, south: 1 }),
    textures: skin('side', { west: 'end', east: 'end' }),
  },
  cube_column_uv_locked_y: { ...cube(), textures: COLUMN },
  cube_column_uv_locked_z: { ...cube({ west: 1, east: 1 }), textures: skin('side', { north: 'end', south: 'end' }) },
  cube_top: child('cube', skin('side', { up: 'top' })),
  cube_bottom_top: child('cube', skin('side', { up: 'top', down: 'bottom' })),
  orientable_with_bottom: child('cube', skin('side', { up: 'top', down: 'bottom', north: 'front' })),
  orientable: child('orientable_with_bottom', { bottom: '#top' }),
  orientable_vertical: child('cube', skin('side', { up: 'front' })),
  template_command_block: child('cube_directional', skin('side', { north: 'front', south: 'back' })),
  template_glazed_terracotta: { ...cube({ north: 1, east: 2, south: 3 }), textures: skin('pattern') },
  template_single_face: shape(solid([0, 0, 0, 16, 16, 0], { n: face('texture') })),
  leaves: shape(solid(FULL_BOX, { dunswe: tinted(face('all')) })),
  grass_block: {
    ...shape(
      solid(FULL_BOX, { d: face('bottom'), u: tinted(face('top')), nswe: face('side') }),
      solid(FULL_BOX, { nswe: tinted(face('overlay')) }),
    ),
    textures: { bottom: 'dirt', top: 'grass_block_top', side: 'grass_block_side', overlay: 'grass_block_side_overlay' },
  },
  grass_block_snow: child('cube_bottom_top', { bottom: 'dirt', top: 'grass_block_top', side: 'grass_block_snow' }),
};
