import { IS_OPAQUE } from '../blocks/state-tables';
import { AIR } from '../blocks/states';
import { FACE_NORMALS } from '../core/faces';
import type { Section } from '../world/section';
import type { World } from '../world/world';
import { ALL_CONNECTED } from './connectivity';
import { QUAD_GROUP_COUNT, type SectionMesh } from './quad-record';

function emptyMesh(connectivity: number): SectionMesh {
  return {
    quads: new Uint32Array(0),
    groupStarts: Array<number>(QUAD_GROUP_COUNT + 1).fill(0),
    connectivity,
    skyLit: false,
  };
}

function isSolid(section: Section | undefined): boolean {
  return section !== undefined && section.palette.every((state) => IS_OPAQUE[state]);
}

/** The mesh of a section that its palettes alone show to have no faces: all air, or buried. Otherwise null. */
export function trivialMesh(world: World, x: number, y: number, z: number): SectionMesh | null {
  const section = world.section(x, y, z);
  if (!section || section.palette.every((state) => state === AIR)) return emptyMesh(ALL_CONNECTED);
  const buried =
    isSolid(section) && FACE_NORMALS.every((step) => isSolid(world.section(x + step[0], y + step[1], z + step[2])));
  return buried ? emptyMesh(0) : null;
}
