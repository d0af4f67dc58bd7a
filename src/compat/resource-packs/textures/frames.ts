import * as v from 'valibot';
import { InputError } from '../../../core/input-error';
import { COUNT, FLAG, jsonText, NUMBER, readJson } from '../json';
import { PACK_LIMITS } from '../limits';
import type { Area } from './picture';

const FRAME = v.union([
  v.pipe(
    NUMBER,
    v.transform((index) => ({ index, time: undefined })),
  ),
  v.object({ index: NUMBER, time: v.optional(COUNT) }),
]);

const TEXTURE_META = v.object({
  animation: v.optional(
    v.object({
      frametime: v.optional(COUNT, 1),
      interpolate: v.optional(FLAG, false),
      width: v.optional(COUNT),
      height: v.optional(COUNT),
      frames: v.optional(v.array(FRAME), []),
    }),
  ),
});

interface Size {
  width: number;
  height: number;
}

/** Which parts of a picture are shown, and for how long. A frame that comes again has the same `Area` object. */
export interface Reel {
  frames: { area: Area; ticks: number }[];
  blends: boolean;
}

/** The whole picture or, of a strip, its first frame. */
export function still({ width, height }: Size): Reel {
  return { frames: [{ area: [0, 0, width, height % width === 0 ? width : height], ticks: 1 }], blends: false };
}

/** From a picture's `.mcmeta`, which counts texels as they were before any shrinking. Throws the rest of a sentence. */
export function readReel(meta: Uint8Array, stored: Size, shrunkBy = 1): Reel {
  const { animation } = readJson(TEXTURE_META, jsonText(meta));
  if (!animation) return still(stored);
  const picture = { width: stored.width * shrunkBy, height: stored.height * shrunkBy };
  const side = animation.width || animation.height ? undefined : Math.min(picture.width, picture.height);
  const width = animation.width ?? side ?? picture.width;
  const height = animation.height ?? side ?? picture.height;
  if (picture.width % width || picture.height % height)
    throw new InputError(
      `cuts a ${picture.width}×${picture.height} picture into ${width}×${height} frames, which do not fit it`,
    );
  const columns = picture.width / width;
  const count = (columns * picture.height) / height;
  if (Math.max(count, animation.frames.length) > PACK_LIMITS.frames)
    throw new InputError(`has over ${PACK_LIMITS.frames} frames`);
  const areas = Array.from({ length: count }, (_, index): Area => {
    const [left, top] = [(index % columns) * width, Math.floor(index / columns) * height];
    return [left / shrunkBy, top / shrunkBy, (left + width) / shrunkBy, (top + height) / shrunkBy];
  });
  // Minecraft too skips a frame that the picture lacks.
  const listed = animation.frames.filter(({ index }) => index in areas);
  const order = listed.length > 0 ? listed : areas.map((_, index) => ({ index, time: undefined }));
  return {
    frames: order.map(({ index, time }) => ({ area: areas[index], ticks: time ?? animation.frametime })),
    blends: animation.interpolate,
  };
}
