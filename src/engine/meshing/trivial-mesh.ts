import { IS_OPAQUE } from '../blocks/state-tables';
import { AIR, STATES } from '../blocks/states';
import { FACE_NORMALS } from '../../core/faces';
import { FULL_SKY } from '../../core/light-value';
import type { Section } from '../world/section';
import type { World } from '../world/world';
import { ALL_CONNECTED } from './connectivity';
import { QUAD_GROUP_COUNT, type SectionMesh } from './quad-record';
import { SHOWROOM_FLOOR } from '../blocks/built-in';

const NO_QUADS = new Uint32Array(0);
const NO_GROUPS = Array.from({ length: QUAD_GROUP_COUNT + 1 }, () => 0);

// What meshes share is copied once in a message, however often it appears. So these must never be changed.
const OPEN: SectionMesh = { quads: NO_QUADS, groupStarts: NO_GROUPS, connectivity: ALL_CONNECTED, skyLit: false };
const CLOSED: SectionMesh = { ...OPEN, connectivity: 0 };

export function withheldMesh(connectivity: number): SectionMesh {
  return { ...OPEN, connectivity, isWithheld: true };
}

function isSolid(section: Section | undefined): boolean {
  return section !== undefined && section.palette.every((state) => IS_OPAQUE[state]);
}

/** Where nothing stands on a showroom's floor or shines on it, the renderer draws it without any blocks. */
function isBareFloor(world: World, { palette }: Section, x: number, y: number, z: number): boolean {
  if (palette.length > 1 || STATES[palette[0]].block !== SHOWROOM_FLOOR) return false;
  return [-1, 0, 1].every((stepZ) =>
    [-1, 0, 1].every((stepX) => {
      const above = world.section(x + stepX, y + 1, z + stepZ);
      return above?.indices === null && above.palette[0] === AIR && !above.light && above.uniformLight === FULL_SKY;
    }),
  );
}

/** The mesh of a section that its palettes alone show to have no faces: all air, or buried. Otherwise null. */
export function trivialMesh(world: World, x: number, y: number, z: number): SectionMesh | null {
  const section = world.section(x, y, z);
  if (!section || section.palette.every((state) => state === AIR)) return OPEN;
  if (isBareFloor(world, section, x, y, z)) return CLOSED;
  const buried =
    isSolid(section) && FACE_NORMALS.every((step) => isSolid(world.section(x + step[0], y + step[1], z + step[2])));
  return buried ? CLOSED : null;
}
