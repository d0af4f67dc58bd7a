// A small rasteriser, so that block shapes can be looked at without a browser.
import { findTexture } from '../../src/engine/blocks/textures';
import { sizeOf } from '../../src/engine/blocks/texture';
import type { BakedQuad } from '../../src/engine/blocks/bake';
import { memoize } from '../../src/core/memoize';
import type { Vec3 } from '../../src/core/coordinates';

const BACKDROP = [88, 104, 122];
/** By `Tint`. */
const TINTS = [0xffffff, 0x7fb24a, 0x5f9e35, 0x3f86d0];

const textureNamed = memoize(findTexture);

export class Sheet {
  readonly data: Uint8Array;
  private readonly nearness: Float32Array;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.data = new Uint8Array(width * height * 3).map((_, at) => BACKDROP[at % 3]);
    this.nearness = new Float32Array(width * height).fill(-Infinity);
  }

  /** Draws a cell's quads from above its south-east corner or, with `side` −1, its north-west one. */
  draw(quads: BakedQuad[], centre: [number, number], pixelsPerBlock: number, side: number, showsBacks: boolean): void {
    const toEye = [0.5 * side, 0.5, 0.707 * side];
    const project = ([x, y, z]: Vec3): Vec3 => {
      const [east, up, south] = [(x - 0.5) * side, y - 0.5, (z - 0.5) * side];
      const forward = east * 0.577 + south * 0.816;
      const [right, down] = [east * 0.816 - south * 0.577, forward * 0.5 - up * 0.866];
      return [centre[0] + right * pixelsPerBlock, centre[1] + down * pixelsPerBlock, forward * 0.866 + up * 0.5];
    };
    const depthOf = ({ corners }: BakedQuad): number =>
      project(corners[0].position)[2] + project(corners[2].position)[2];
    for (const quad of quads.toSorted((a, b) => depthOf(a) - depthOf(b))) {
      const facing = quad.normal.reduce((sum, value, axis) => sum + value * toEye[axis], 0);
      if (facing > 0 || showsBacks)
        this.fill(
          quad,
          quad.corners.map(({ position }) => project(position)),
        );
    }
  }

  private fill({ corners, normal, texture: name, tint }: BakedQuad, [origin, right, , up]: Vec3[]): void {
    const [across, along] = [right, up].map((corner) => corner.map((value, axis) => value - origin[axis]));
    const area = across[0] * along[1] - across[1] * along[0];
    const [xs, ys] = [0, 1].map((axis) => [origin[axis], right[axis], up[axis], right[axis] + along[axis]]);
    const texture = textureNamed(name);
    const size = sizeOf(texture);
    const brightness = normal[0] ** 2 * 0.68 + normal[1] ** 2 + normal[2] ** 2 * 0.85;
    for (let y = Math.max(Math.floor(Math.min(...ys)), 0); y < Math.min(Math.max(...ys), this.height); y++) {
      for (let x = Math.max(Math.floor(Math.min(...xs)), 0); x < Math.min(Math.max(...xs), this.width); x++) {
        const [offX, offY] = [x + 0.5 - origin[0], y + 0.5 - origin[1]];
        const [s, t] = [(offX * along[1] - offY * along[0]) / area, (offY * across[0] - offX * across[1]) / area];
        const nearness = origin[2] + s * across[2] + t * along[2];
        const pixel = y * this.width + x;
        if (!(s >= 0 && s < 1 && t >= 0 && t < 1) || nearness < this.nearness[pixel]) continue;
        const [u, v] = corners[0].uv.map((start, axis) => {
          const place = start + s * (corners[1].uv[axis] - start) + t * (corners[3].uv[axis] - start);
          return Math.min(Math.max(Math.floor(place * size), 0), size - 1);
        });
        const texel = (v * size + u) * 4;
        const alpha = texture.color[texel + 3] / 255;
        if (alpha === 1) this.nearness[pixel] = nearness;
        for (let channel = 0; channel < 3; channel++) {
          const dye = ((TINTS[tint] >> (16 - channel * 8)) & 255) / 255;
          const value = texture.color[texel + channel] * brightness * (1 + ((dye - 1) * texture.surface[texel]) / 255);
          this.data[pixel * 3 + channel] += (value - this.data[pixel * 3 + channel]) * alpha;
        }
      }
    }
  }
}
