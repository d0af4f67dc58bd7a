import { type ReadonlyMat4, vec3 } from 'gl-matrix';
import type { BakedQuad } from '../blocks/bake';
import type { Vec3 } from '../core/coordinates';
import { MAX_LIGHT, unpackLight } from '../core/light-value';
import { textureLayer } from './textures/texture-layers';

/** A vertex's attributes in location order, with the number of floats in each. */
export const ENTITY_ATTRIBUTES = {
  vertexPosition: 3,
  vertexNormal: 3,
  vertexUvLayerMaterial: 4,
  vertexLight: 4,
  vertexTint: 3,
};
export const ENTITY_VERTEX_FLOATS = Object.values(ENTITY_ATTRIBUTES).reduce((sum, size) => sum + size);

const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3];
const WHITE: Vec3 = [1, 1, 1];

export interface EntityLook {
  /** Packed, as the world stores it. */
  light: number;
  material: number;
  /** Linear colour, for the quads that take a tint. */
  tint?: Vec3;
}

const position = vec3.create();
const normal = vec3.create();

/** Triangles for things that move, built afresh each frame, relative to the camera. */
export class EntityMesh {
  vertices = new Float32Array(256 * ENTITY_VERTEX_FLOATS);
  vertexCount = 0;

  clear(): void {
    this.vertexCount = 0;
  }

  add(quads: readonly BakedQuad[], transform: ReadonlyMat4, { light, material, tint = WHITE }: EntityLook): void {
    this.reserve(quads.length * TRIANGLE_CORNERS.length);
    const { vertices } = this;
    const { r, g, b, sky } = unpackLight(light);
    for (const quad of quads) {
      const layer = textureLayer(quad.texture);
      for (let axis = 0; axis < 3; axis++) {
        normal[axis] =
          transform[axis] * quad.normal[0] +
          transform[4 + axis] * quad.normal[1] +
          transform[8 + axis] * quad.normal[2];
      }
      vec3.normalize(normal, normal);
      for (const corner of TRIANGLE_CORNERS) {
        const { uv } = quad.corners[corner];
        const at = this.vertexCount++ * ENTITY_VERTEX_FLOATS;
        vertices.set(vec3.transformMat4(position, quad.corners[corner].position, transform), at);
        vertices.set(normal, at + 3);
        vertices[at + 6] = uv[0];
        vertices[at + 7] = uv[1];
        vertices[at + 8] = layer;
        vertices[at + 9] = material;
        vertices[at + 10] = r / MAX_LIGHT;
        vertices[at + 11] = g / MAX_LIGHT;
        vertices[at + 12] = b / MAX_LIGHT;
        vertices[at + 13] = sky / MAX_LIGHT;
        vertices.set(quad.tint ? tint : WHITE, at + 14);
      }
    }
  }

  private reserve(extraVertices: number): void {
    const needed = (this.vertexCount + extraVertices) * ENTITY_VERTEX_FLOATS;
    if (needed <= this.vertices.length) return;
    const larger = new Float32Array(needed * 2);
    larger.set(this.vertices);
    this.vertices = larger;
  }
}
