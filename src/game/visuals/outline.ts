import { mat4 } from 'gl-matrix';
import { BAKED_STATES } from '../../blocks/baked-states';
import { outlineEdges } from '../../blocks/outline-edges';
import { findState } from '../../blocks/states';
import { type Bounds, sizeOfBounds, type Vec3 } from '../../core/coordinates';
import { FULL_SKY } from '../../core/light-value';
import { clamp } from '../../core/math';
import type { RayHit } from '../../physics/raycast';
import type { EntityLook } from '../../render/entity-mesh';
import type { Scene } from '../../render/scene';
import { Material } from '../../render/textures/template-table';

/** WebGL draws lines only one pixel wide, so each edge is a thin box. It thickens with distance, to look the same. */
const HALF_WIDTH_PER_BLOCK = 0.0016;

const STONE = findState('stone');
const UNIT_CUBE = BAKED_STATES[STONE].quads;
const DARK = { light: 0, material: Material.solid };
const GOLDEN = { light: FULL_SKY, material: Material.solid };
const transform = mat4.create();

function addEdge(
  { meshes, camera }: Scene,
  origin: Vec3,
  edge: readonly number[],
  half: number,
  look: EntityLook,
): void {
  const corner = origin.map((value, axis) => value - camera.position[axis] + edge[axis] - half) as Vec3;
  const size = origin.map((_, axis) => edge[axis + 3] - edge[axis] + half * 2) as Vec3;
  meshes.outline.add(UNIT_CUBE, mat4.scale(transform, mat4.fromTranslation(transform, corner), size), look);
}

/** The edges of the aimed-at block's shape. */
export function addOutline(scene: Scene, { cell, state, distance }: RayHit): void {
  for (const edge of outlineEdges(state)) addEdge(scene, cell, edge, HALF_WIDTH_PER_BLOCK * (distance + 0.5), DARK);
}

/** The edges of a selection, or of a build that is about to be pasted. */
export function addBoxOutline(scene: Scene, box: Bounds): void {
  const size = sizeOfBounds(box);
  for (const unit of outlineEdges(STONE)) {
    const edge = unit.map((value, place) => value * size[place % 3]);
    const gaps = scene.camera.position.map((eye, axis) => {
      const offset = eye - box.low[axis];
      return offset - clamp(offset, edge[axis], edge[axis + 3]);
    });
    addEdge(scene, box.low, edge, HALF_WIDTH_PER_BLOCK * (Math.hypot(...gaps) + 6), GOLDEN);
  }
}
