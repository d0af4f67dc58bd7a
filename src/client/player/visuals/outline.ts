import { mat4, vec3 } from 'gl-matrix';
import { BAKED_STATES } from '../../../engine/blocks/baked-states';
import { outlineEdges } from '../../../engine/blocks/outline-edges';
import { type Bounds, type Vec3 } from '../../../core/coordinates';
import { FULL_SKY } from '../../../core/light-value';
import { clamp } from '../../../core/math';
import type { RayHit } from '../../../engine/physics/raycast';
import type { MeshShading } from '../../../render/dynamic-mesh';
import type { Scene } from '../../../render/scene';
import { Material } from '../../../render/textures/template-table';
import { standInState } from '../../../engine/blocks/state-registry';

/** WebGL draws lines only one pixel wide, so each edge is a thin box. It thickens with distance, to look the same. */
const HALF_WIDTH_PER_BLOCK = 0.0016;

const PLAIN_CUBE = standInState();
const UNIT_CUBE = BAKED_STATES[PLAIN_CUBE].quads;
const DARK = { light: 0, material: Material.solid };
const GOLDEN = { light: FULL_SKY, material: Material.solid };
const transform = mat4.create();
const corner = vec3.create();
const size = vec3.create();
const gaps = vec3.create();
const boxEdge = new Float64Array(6);

function addEdge(
  { meshes, camera }: Scene,
  origin: Vec3,
  edge: ArrayLike<number>,
  distance: number,
  look: MeshShading,
): void {
  const half = HALF_WIDTH_PER_BLOCK * distance;
  for (let axis = 0; axis < 3; axis++) {
    corner[axis] = origin[axis] - camera.position[axis] + edge[axis] - half;
    size[axis] = edge[axis + 3] - edge[axis] + half * 2;
  }
  meshes.outline.add(UNIT_CUBE, mat4.scale(transform, mat4.fromTranslation(transform, corner), size), look);
}

/** The edges of the aimed-at block's shape. */
export function addOutline(scene: Scene, { cell, state, distance }: RayHit): void {
  for (const edge of outlineEdges(state)) addEdge(scene, cell, edge, distance + 0.5, DARK);
}

/** The edges of a selection, or of a build that is about to be pasted. */
export function addBoxOutline(scene: Scene, { low, high }: Bounds): void {
  for (const unit of outlineEdges(PLAIN_CUBE)) {
    for (let axis = 0; axis < 3; axis++) {
      const side = high[axis] - low[axis] + 1;
      const offset = scene.camera.position[axis] - low[axis];
      boxEdge[axis] = unit[axis] * side;
      boxEdge[axis + 3] = unit[axis + 3] * side;
      gaps[axis] = offset - clamp(offset, boxEdge[axis], boxEdge[axis + 3]);
    }
    addEdge(scene, low, boxEdge, vec3.length(gaps) + 6, GOLDEN);
  }
}
