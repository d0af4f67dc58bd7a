import { mat4 } from 'gl-matrix';
import { BAKED_STATES } from '../../blocks/baked-states';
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
  for (const box of BAKED_STATES[state].outline) {
    for (let edge = 0; edge < 12; edge++) {
      const along = edge >> 2;
      const corner = [0, 1, 2].map((axis) => {
        const isHigh = axis !== along && (edge >> ((axis - along + 2) % 3)) & 1;
        return cell[axis] - camera.position[axis] + box[isHigh ? axis + 3 : axis] - half;
      }) as Vec3;
      const size = [0, 1, 2].map((axis) => (axis === along ? box[axis + 3] - box[axis] : 0) + half * 2) as Vec3;
      meshes.outline.add(UNIT_CUBE, mat4.scale(transform, mat4.fromTranslation(transform, corner), size), LOOK);
    }
  }
}
