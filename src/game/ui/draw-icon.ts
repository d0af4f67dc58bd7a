// A block's icon, drawn pixel by pixel. A canvas has no depth test, and would put a banner's pole before its cloth.
import { findTexture } from '../../engine/blocks/textures';
import { sizeOf } from '../../engine/blocks/texture';
import type { BakedCorner, BakedQuad } from '../../engine/blocks/bake';
import type { ItemModel } from '../../engine/blocks/item-model';
import type { Vec3 } from '../../core/coordinates';
import { QUAD_CORNERS } from '../../core/faces';
import { clamp } from '../../core/math';

export const ICON_PIXELS = 96;
/** The share of the icon that a block may span. */
const FILL = 0.95;
/** A small block is enlarged, but by no more than this, so that it still looks small. */
const MAX_ZOOM = 1.7;
/** A temperate biome's colours, by `Tint`. */
const TINTS = [
  [255, 255, 255],
  [127, 178, 74],
  [95, 158, 53],
  [63, 143, 190],
];

/** A quad on the icon. Its corners give shares of the way right and down, and their nearness. */
type Patch = Pick<BakedQuad, 'corners' | 'texture' | 'tint'> & { brightness: number };

/** Seen from above the south-east corner. */
function project([x, y, z]: Vec3): Vec3 {
  return [(x - z) * 0.44, (x + z) * 0.22 - y * 0.51, x + y + z];
}

/** Those that face the eye, the furthest first. */
function patchesOf(quads: BakedQuad[]): Patch[] {
  const points = quads.flatMap(({ corners }) => corners.map(({ position }) => project(position)));
  const [[left, top], [right, bottom]] = [Math.min, Math.max].map((most) =>
    [0, 1].map((axis) => most(...points.map((point) => point[axis]))),
  );
  const zoom = Math.min(FILL / Math.max(right - left, bottom - top), MAX_ZOOM);
  const place = ({ position, uv }: BakedCorner): BakedCorner => {
    const [x, y, near] = project(position);
    return { position: [0.5 + (x - (left + right) / 2) * zoom, 0.5 + (y - (top + bottom) / 2) * zoom, near], uv };
  };
  const nearness = ({ corners }: Patch): number => corners[0].position[2] + corners[2].position[2];
  return quads
    .filter(({ normal: [x, y, z] }) => x + y + z > 0)
    .map(({ corners, texture, tint, normal: [x, y, z] }) => {
      return { corners: corners.map(place), texture, tint, brightness: x * x * 0.62 + y * y + z * z * 0.8 };
    })
    .sort((a, b) => nearness(a) - nearness(b));
}

function spriteOf({ texture, tint }: BakedQuad): Patch {
  const corners = QUAD_CORNERS.map(([right, down]): BakedCorner => ({ position: [right, down, 0], uv: [right, down] }));
  return { corners, texture, tint, brightness: 1 };
}

function drawPatch({ corners, texture, tint, brightness }: Patch, pixels: Uint8ClampedArray, nearest: number[]): void {
  const picture = findTexture(texture);
  const side = sizeOf(picture);
  const [origin, right, , up] = corners.map(({ position, uv }) => [...position, ...uv]);
  const [a, b] = [right, up].map((corner) => corner.map((value, place) => value - origin[place]));
  const area = a[0] * b[1] - a[1] * b[0];
  const [[left, top], [last, bottom]] = [Math.min, Math.max].map((most) =>
    [0, 1].map((axis) => Math.round(most(...corners.map(({ position }) => position[axis])) * ICON_PIXELS)),
  );
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < last; column++) {
      const [x, y] = [(column + 0.5) / ICON_PIXELS - origin[0], (row + 0.5) / ICON_PIXELS - origin[1]];
      const [alongA, alongB] = [(x * b[1] - y * b[0]) / area, (y * a[0] - x * a[1]) / area];
      if (!(Math.min(alongA, alongB) >= 0 && Math.max(alongA, alongB) <= 1)) continue;
      const pixel = row * ICON_PIXELS + column;
      const near = Math.fround(origin[2] + a[2] * alongA + b[2] * alongB);
      const u = clamp(Math.floor((origin[3] + a[3] * alongA + b[3] * alongB) * side), 0, side - 1);
      const v = clamp(Math.floor((origin[4] + a[4] * alongA + b[4] * alongB) * side), 0, side - 1);
      const texel = (v * side + u) * 4;
      const cover = picture.color[texel + 3];
      if (near < nearest[pixel] || cover === 0) continue;
      if (cover === 255) nearest[pixel] = near;
      const alpha = (pixels[pixel * 4 + 3] += cover * (1 - pixels[pixel * 4 + 3] / 255));
      for (let channel = 0; channel < 3; channel++) {
        const tinting = 1 + (TINTS[tint][channel] / 255 - 1) * (picture.surface[texel] / 255);
        const value = picture.color[texel + channel] * brightness * tinting;
        pixels[pixel * 4 + channel] += ((value - pixels[pixel * 4 + channel]) * cover) / alpha;
      }
    }
  }
}

/** RGBA, from the top left. */
export function drawIcon({ quads, isSprite }: ItemModel): Uint8ClampedArray<ArrayBuffer> {
  const pixels = new Uint8ClampedArray(ICON_PIXELS ** 2 * 4);
  const nearest = Array<number>(ICON_PIXELS ** 2).fill(-Infinity);
  for (const patch of isSprite ? quads.slice(0, 1).map(spriteOf) : patchesOf(quads)) drawPatch(patch, pixels, nearest);
  return pixels;
}
