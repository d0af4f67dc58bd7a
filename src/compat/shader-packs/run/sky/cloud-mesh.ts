import { FACE_COUNT, FACE_NORMALS, FACE_RIGHT, FACE_UP, QUAD_CORNERS } from '../../../../core/faces';
import { clamp } from '../../../../core/math';
import { MESH_VERTEX_FLOATS } from '../../../../render/dynamic-mesh';
import { CLOUD_MAP_CELLS, type SkyPicture } from './sky-art';

export const CLOUD_CELL_BLOCKS = 12;
const THICKNESS_BLOCKS = 4;
const RADIUS_CELLS = 32;
const OPACITY = 0.8;
/** By face. */
const SHADES = [0.9, 0.9, 0.7, 1, 0.8, 0.8];
const MAP_MASK = CLOUD_MAP_CELLS - 1;

/** The nearest come first, so that depth keeps clouds from showing through each other. */
const CELLS = Array.from({ length: (RADIUS_CELLS * 2) ** 2 }, (_, at) => [
  (at % (RADIUS_CELLS * 2)) - RADIUS_CELLS,
  Math.floor(at / (RADIUS_CELLS * 2)) - RADIUS_CELLS,
])
  .filter((cell) => Math.hypot(...cell) < RADIUS_CELLS)
  .sort((a, b) => Math.hypot(...a) - Math.hypot(...b));

/** The corners of each face's two triangles, in a unit cube. */
const FACE_CORNERS = FACE_NORMALS.map((normal, face) =>
  [0, 1, 2, 0, 2, 3].map((corner) => {
    const [right, up] = QUAD_CORNERS[corner];
    return normal.map(
      (out, axis) => 0.5 + out / 2 + FACE_RIGHT[face][axis] * (right - 0.5) + FACE_UP[face][axis] * (up - 0.5),
    );
  }),
);

/** Minecraft's boxes of cloud. It is made again between two frames whenever the camera enters another cell. */
export class CloudMesh {
  vertices = new Float32Array(0);
  vertexCount = 0;

  constructor(private readonly map: SkyPicture) {}

  /** Positions are from the corner of that cell. */
  centreOn(centreX: number, centreZ: number): this {
    this.vertexCount = 0;
    for (const [x, z] of CELLS) {
      const [mapX, mapZ] = [centreX + x, centreZ + z];
      if (!this.isCloud(mapX, mapZ)) continue;
      for (let face = 0; face < FACE_COUNT; face++) {
        const normal = FACE_NORMALS[face];
        if (normal[1] !== 0 || !this.isCloud(mapX + normal[0], mapZ + normal[2])) this.addFace(face, x, z, mapX, mapZ);
      }
    }
    return this;
  }

  private isCloud(x: number, z: number): boolean {
    return this.map.texels[((z & MAP_MASK) * CLOUD_MAP_CELLS + (x & MAP_MASK)) * 4 + 3] > 0;
  }

  private addFace(face: number, x: number, z: number, mapX: number, mapZ: number): void {
    const needed = (this.vertexCount + FACE_CORNERS[face].length) * MESH_VERTEX_FLOATS;
    if (needed > this.vertices.length) {
      const smaller = this.vertices;
      (this.vertices = new Float32Array(needed * 2)).set(smaller);
    }
    const { vertices } = this;
    for (const corner of FACE_CORNERS[face]) {
      const at = this.vertexCount++ * MESH_VERTEX_FLOATS;
      const reach = Math.sqrt((x + corner[0]) ** 2 + (z + corner[2]) ** 2) / RADIUS_CELLS;
      vertices[at] = (x + corner[0]) * CLOUD_CELL_BLOCKS;
      vertices[at + 1] = corner[1] * THICKNESS_BLOCKS;
      vertices[at + 2] = (z + corner[2]) * CLOUD_CELL_BLOCKS;
      for (let axis = 0; axis < 3; axis++) {
        vertices[at + 3 + axis] = FACE_NORMALS[face][axis];
        vertices[at + 10 + axis] = SHADES[face];
      }
      vertices[at + 6] = ((mapX & MAP_MASK) + 0.5) / CLOUD_MAP_CELLS;
      vertices[at + 7] = ((mapZ & MAP_MASK) + 0.5) / CLOUD_MAP_CELLS;
      vertices[at + 13] = OPACITY * clamp(3 - 3 * reach, 0, 1);
    }
  }
}
