import type { Animation, Texture } from '../../engine/blocks/texture';

/** What an animation shows at a tick: one picture, and the share of the next that is mixed into it. */
export interface Moment {
  picture: Texture;
  next: Texture;
  share: number;
}

export function momentAt({ frames, blends }: Animation, tick: number): Moment {
  let left = tick % frames.reduce((length, { ticks }) => length + ticks, 0);
  let index = 0;
  while (left >= frames[index].ticks) left -= frames[index++].ticks;
  const { picture, ticks } = frames[index];
  return { picture, next: frames[(index + 1) % frames.length].picture, share: blends ? left / ticks : 0 };
}

/** Mixes two lists of mipmap levels. */
export function mixLevels(from: Uint8Array[], to: Uint8Array[], share: number): Uint8Array[] {
  if (share === 0) return from;
  return from.map((texels, level) => texels.map((value, at) => Math.round(value + (to[level][at] - value) * share)));
}
