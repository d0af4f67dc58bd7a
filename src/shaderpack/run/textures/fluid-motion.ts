// Sunhewn's own look moves water and lava in its shaders. Packs leave that to the texture, as Minecraft does.
import { animated, sizeOf, type Texture } from '../../../blocks/art/texture';

const FRAME_COUNT = 16;
const TICKS_PER_FRAME: Record<string, number | undefined> = { water_still: 4, lava_still: 8 };
/** As a share of the texture's side. */
const SWAY = 1 / 12;

/** Slides each row and each column to and fro, a little behind its neighbour. The picture still tiles. */
function swayed(picture: Texture, phase: number): Texture {
  const size = sizeOf(picture);
  const shift = (along: number): number => Math.round(Math.sin((along / size + phase) * Math.PI * 2) * SWAY * size);
  const color = picture.color.map((_, at) => {
    const [x, y] = [(at >> 2) % size, Math.floor((at >> 2) / size)];
    return picture.color[(((y + shift(x) + size) % size) * size + ((x + shift(y) + size) % size)) * 4 + (at & 3)];
  });
  return { color, surface: picture.surface };
}

export function withFluidMotion(name: string, picture: Texture): Texture {
  const ticks = TICKS_PER_FRAME[name];
  if (!ticks || picture.animation) return picture;
  const frames = Array.from({ length: FRAME_COUNT }, (_, frame) => swayed(picture, frame / FRAME_COUNT));
  return animated(frames, ticks, true);
}
