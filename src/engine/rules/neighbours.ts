import type { Vec3 } from '../../core/coordinates';
import { FACE_NORMALS } from '../../core/faces';
import type { BlockSource } from '../world/world';

export function beside([x, y, z]: Vec3, face: number): Vec3 {
  const step = FACE_NORMALS[face];
  return [x + step[0], y + step[1], z + step[2]];
}

/** The state next to a cell, or `UNLOADED`. */
export function blockToward(world: BlockSource, cell: Vec3, face: number): number {
  const step = FACE_NORMALS[face];
  return world.getBlock(cell[0] + step[0], cell[1] + step[1], cell[2] + step[2]);
}
