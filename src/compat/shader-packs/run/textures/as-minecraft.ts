// Where packs take Minecraft's textures for granted, Sunhewn's own are changed to suit them.
import { findTexture, isFromPack } from '../../../../engine/blocks/textures';
import { animated, mapPictures, sizeOf, type Texture } from '../../../../engine/blocks/texture';
import { FLOOR_TILE } from '../showroom-floor';

/** Under their tint, Minecraft's grass and leaves are a grey of about 147, and Sunhewn's of about 183. */
const FOLIAGE_SHADE = 0.8;
const FLOOR_TEXTURE: Texture = { color: Uint8Array.of(150, 152, 156, 255), surface: new Uint8Array(4) };
/** Minecraft paints these grey, and gives their colour as a vertex's tint. Some packs use the tint alone. */
const FIXED_TINTS = new Map(Object.entries({ birch_leaves: 0x80a755, spruce_leaves: 0x619961 }));
const FRAME_COUNT = 16;
const TICKS_PER_FRAME = new Map(Object.entries({ water_still: 4, lava_still: 8 }));
/** As a share of the texture's side. */
const SWAY = 1 / 12;

/** Slides each row to and fro, a little behind its neighbour. The picture still tiles. */
function swayed(picture: Texture, phase: number): Texture {
  const size = sizeOf(picture);
  const shift = (along: number): number => Math.round(Math.sin((along / size + phase) * Math.PI * 2) * SWAY * size);
  const color = picture.color.map((_, at) => {
    const [x, y] = [(at >> 2) % size, Math.floor((at >> 2) / size)];
    return picture.color[(y * size + ((x + shift(y) + size) % size)) * 4 + (at & 3)];
  });
  return { color, surface: picture.surface };
}

/** `tint` is by channel, from 0 to 1. Each texel takes as much of it as it would of the biome's. */
export function tinted({ color, surface }: Texture, tint: ArrayLike<number>): Texture {
  const share = (at: number): number => (at % 4 === 3 ? 0 : surface[at - (at % 4)] / 255);
  return { color: color.map((value, at) => Math.round(value * (1 + ((tint[at % 4] ?? 1) - 1) * share(at)))), surface };
}

/** As 0xRRGGBB. */
export function fixedTintOf(name: string): number | undefined {
  return FIXED_TINTS.get(name.split('#')[0]);
}

function withoutTint({ color, surface }: Texture, tint: number): Texture {
  const factors = [tint >> 16, (tint >> 8) & 255, tint & 255, 255].map((value) => 255 / value);
  return { color: color.map((value, at) => Math.min(Math.round(value * factors[at % 4]), 255)), surface };
}

export function findAsMinecraft(name: string): Texture {
  if (name === FLOOR_TILE) return FLOOR_TEXTURE;
  const texture = findTexture(name);
  const tint = fixedTintOf(name);
  if (tint) return mapPictures(texture, (picture) => withoutTint(picture, tint));
  const ticks = TICKS_PER_FRAME.get(name);
  // Sunhewn's own look moves water and lava in its shaders. Packs leave that to the texture.
  if (ticks && !texture.animation)
    return animated(
      Array.from({ length: FRAME_COUNT }, (_, frame) => swayed(texture, frame / FRAME_COUNT)),
      ticks,
      true,
    );
  const isFoliage = !ticks && texture.surface.some((value, at) => at % 4 === 0 && value > 0);
  if (!isFoliage || isFromPack(name)) return texture;
  return mapPictures(texture, (picture) => tinted(picture, [FOLIAGE_SHADE, FOLIAGE_SHADE, FOLIAGE_SHADE]));
}
