import { type ReadonlyMat4, vec3 } from 'gl-matrix';
import type { BakedQuad } from '../engine/blocks/bake';
import type { Vec3 } from '../core/coordinates';
import { MAX_LIGHT } from '../core/light-value';
import type { TextureLayers } from './textures/texture-layers';

/** A vertex's attributes in location order, with the number of floats in each. */
export const MESH_ATTRIBUTES = {
  vertexPosition: 3,
  vertexNormal: 3,
  vertexUvLayerMaterial: 4,
  vertexLight: 4,
  vertexTint: 3,
};
export const MESH_VERTEX_FLOATS = Object.values(MESH_ATTRIBUTES).reduce((sum, size) => sum + size);

const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3];
const WHITE: Vec3 = [1, 1, 1];

export interface MeshShading {
  /** Packed, as the world stores it. */
  light: number;
  material: number;
  /** Linear colour, for the quads that take a tint. */
  tint?: Vec3;
}

const normal = vec3.create();

/** Triangles for things that move, built afresh each frame, relative to the camera. */
export class DynamicMesh {
  vertices = new Float32Array(256 * MESH_VERTEX_FLOATS);
  vertexCount = 0;
  /** By quad. */
  private readonly textures: string[] = [];

  clear(): void {
    this.vertexCount = 0;
  }

  add(quads: readonly BakedQuad[], transform: ReadonlyMat4, { light, material, tint = WHITE }: MeshShading): void {
    this.reserve(quads.length * TRIANGLE_CORNERS.length);
    const { vertices } = this;
    for (let index = 0; index < quads.length; index++) {
      const quad = quads[index];
      this.textures[this.vertexCount / TRIANGLE_CORNERS.length] = quad.texture;
      for (let axis = 0; axis < 3; axis++) {
        normal[axis] =
          transform[axis] * quad.normal[0] +
          transform[4 + axis] * quad.normal[1] +
          transform[8 + axis] * quad.normal[2];
      }
      vec3.normalize(normal, normal);
      for (let vertex = 0; vertex < TRIANGLE_CORNERS.length; vertex++) {
        const { position, uv } = quad.corners[TRIANGLE_CORNERS[vertex]];
        const at = this.vertexCount++ * MESH_VERTEX_FLOATS;
        for (let axis = 0; axis < 3; axis++) {
          vertices[at + axis] =
            transform[axis] * position[0] +
            transform[4 + axis] * position[1] +
            transform[8 + axis] * position[2] +
            transform[12 + axis];
          vertices[at + 3 + axis] = normal[axis];
          vertices[at + 14 + axis] = quad.tint ? tint[axis] : 1;
        }
        vertices[at + 6] = uv[0];
        vertices[at + 7] = uv[1];
        vertices[at + 9] = material;
        for (let channel = 0; channel < 4; channel++)
          vertices[at + 10 + channel] = ((light >> (channel * 4)) & MAX_LIGHT) / MAX_LIGHT;
      }
    }
  }

  /** Call before uploading. Each renderer has numbers of its own for textures. */
  numberTextures(layers: TextureLayers): void {
    for (let vertex = 0, quad = 0; vertex < this.vertexCount; quad++) {
      const layer = layers.layerOf(this.textures[quad]);
      for (let corner = 0; corner < TRIANGLE_CORNERS.length; corner++)
        this.vertices[vertex++ * MESH_VERTEX_FLOATS + 8] = layer;
    }
  }

  private reserve(extraVertices: number): void {
    const needed = (this.vertexCount + extraVertices) * MESH_VERTEX_FLOATS;
    if (needed <= this.vertices.length) return;
    const larger = new Float32Array(needed * 2);
    larger.set(this.vertices);
    this.vertices = larger;
  }
}
