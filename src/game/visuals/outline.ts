import { mat4 } from 'gl-matrix';
import { BAKED_STATES } from '../../blocks/baked-states';
import { outlineEdges } from '../../blocks/outline-edges';
import { findState } from '../../blocks/states';
import type { Vec3 } from '../../core/coordinates';
import type { RayHit } from '../../physics/raycast';
import type { Scene } from '../../render/scene';
import { Material } from '../../render/textures/template-table';

/** WebGL draws lines only one pixel wide, so each edge is a thin box. It thickens with distance, to look the same. */
const HALF_WIDTH_PER_BLOCK = 0.0016;

const UNIT_CUBE = BAKED_STATES[findState('stone')].quads;
const LOOK = { light: 0, material: Material.solid };
const transform = mat4.create();

/** The edges of the aimed-at block's shape. */
export function addOutline({ meshes, camera }: Scene, { cell, state, distance }: RayHit): void {
  const half = HALF_WIDTH_PER_BLOCK * (distance + 0.5);
  for (const edge of outlineEdges(state)) {
    const corner = cell.map((value, axis) => value - camera.position[axis] + edge[axis] - half) as Vec3;
    const size = cell.map((_, axis) => edge[axis + 3] - edge[axis] + half * 2) as Vec3;
    meshes.outline.add(UNIT_CUBE, mat4.scale(transform, mat4.fromTranslation(transform, corner), size), LOOK);
  }
}
