import { memoize } from '../../core/memoize';

export const TEXTURE_SIZE = 16;
/** The largest side, in texels, that a texture is drawn at. */
export const MAX_TEXTURE_SIZE = 128;

/** A square picture, rows from the top, four bytes a texel. Sunhewn's own are `TEXTURE_SIZE` a side. */
export interface Texture {
  /** sRGB colour and straight alpha. */
  color: Uint8Array;
  /** How the texel meets light: how much of the biome's tint it takes, its glow, its gloss, and how metallic it is. */
  surface: Uint8Array;
  /** The picture above is its first frame. */
  animation?: Animation;
}

export interface Animation {
  /** In the order that they are shown, at twenty ticks a second. One picture may come several times. */
  frames: { picture: Texture; ticks: number }[];
  /** Each frame fades into the next. */
  blends: boolean;
}

export function animated(pictures: Texture[], ticks: number, blends = false): Texture {
  return { ...pictures[0], animation: { frames: pictures.map((picture) => ({ picture, ticks })), blends } };
}

export function sizeOf({ color }: Texture): number {
  return Math.sqrt(color.length / 4);
}

/** Changes a texture and each of its frames. */
export function mapPictures(texture: Texture, change: (picture: Texture) => Texture): Texture {
  const { animation } = texture;
  if (!animation) return change(texture);
  const changed = memoize(change);
  const frames = animation.frames.map(({ picture, ticks }) => ({ picture: changed(picture), ticks }));
  return { ...frames[0].picture, animation: { ...animation, frames } };
}
