import { QUAD_CORNERS } from '../../../../core/faces';
import { wrap } from '../../../../core/math';
import { hash2, toUnit } from '../../../../core/random';
import { MESH_VERTEX_FLOATS } from '../../../../render/dynamic-mesh';
import type { Gpu } from '../../../../render/gl/context';
import { MeshBuffer } from '../../../../render/mesh-buffer';
import type { Scene } from '../../../../render/scene';
import type { RainCover } from '../../../../render/weather/rain-cover';

/** Minecraft's, each way from the eye. */
const RADIUS_BLOCKS = 10;
const TEXTURE_HEIGHT_BLOCKS = 4;
const BLOCKS_PER_SECOND = { rain: 11, snow: 1.2 };
const TRIANGLE_CORNERS = [0, 1, 2, 0, 2, 3].map((corner) => QUAD_CORNERS[corner]);

/** Rain and snow as Minecraft hands them to a pack: in each block column near the eye, an upright sheet that faces it. */
export class WeatherSheets {
  readonly geometries: Record<'rain' | 'snow', MeshBuffer>;
  private readonly mesh = {
    vertices: new Float32Array((2 * RADIUS_BLOCKS + 1) ** 2 * TRIANGLE_CORNERS.length * MESH_VERTEX_FLOATS),
    vertexCount: 0,
  };

  constructor(gpu: Gpu) {
    this.geometries = { rain: new MeshBuffer(gpu), snow: new MeshBuffer(gpu) };
  }

  /** `cover` must be up to date. */
  update(scene: Scene, cover: RainCover): void {
    this.build('rain', scene, cover);
    this.build('snow', scene, cover);
  }

  dispose(): void {
    for (const buffer of Object.values(this.geometries)) buffer.dispose();
  }

  private build(kind: 'rain' | 'snow', { camera, weather, animationSeconds }: Scene, cover: RainCover): void {
    const { mesh } = this;
    const [eyeX, eyeY, eyeZ] = camera.position;
    const amount = weather.rain + weather.snow;
    mesh.vertexCount = 0;
    for (let z = Math.floor(eyeZ) - RADIUS_BLOCKS; z <= eyeZ + RADIUS_BLOCKS && weather[kind] > 0; z++) {
      for (let x = Math.floor(eyeX) - RADIUS_BLOCKS; x <= eyeX + RADIUS_BLOCKS; x++) {
        const [east, south] = [x + 0.5 - eyeX, z + 0.5 - eyeZ];
        const range = Math.hypot(east, south);
        const bottom = Math.max(cover.heightAt(x, z) - eyeY, -RADIUS_BLOCKS);
        const isSnow = toUnit(hash2(1, x, z)) * amount < weather.snow;
        if (isSnow !== (kind === 'snow') || bottom >= RADIUS_BLOCKS || range < 0.5 || range > RADIUS_BLOCKS) continue;
        const chance = toUnit(hash2(2, x, z));
        const fallen = animationSeconds * BLOCKS_PER_SECOND[kind] * (0.85 + 0.3 * chance);
        const eyeV = wrap(chance * 64 - (eyeY + fallen) / TEXTURE_HEIGHT_BLOCKS, 1);
        const drift = isSnow ? 0.25 * Math.sin(animationSeconds * 0.7 + chance * 50) : 0;
        const alpha = Math.min(amount * 1.5, 1) * (1 - 0.5 * (range / RADIUS_BLOCKS) ** 2);
        for (const [right, up] of TRIANGLE_CORNERS) {
          const { vertices } = mesh;
          const at = mesh.vertexCount++ * MESH_VERTEX_FLOATS;
          const y = up ? RADIUS_BLOCKS : bottom;
          // The attributes of a `PlainMesh`: position, normal, texture coordinates and colour.
          vertices[at] = east - ((right - 0.5) * south) / range;
          vertices[at + 1] = y;
          vertices[at + 2] = south + ((right - 0.5) * east) / range;
          vertices[at + 4] = 1;
          vertices[at + 6] = right + drift + Math.floor(chance * 64) / 64;
          vertices[at + 7] = eyeV - y / TEXTURE_HEIGHT_BLOCKS;
          vertices.fill(1, at + 10, at + 13)[at + 13] = alpha;
        }
      }
    }
    this.geometries[kind].upload(mesh);
  }
}
