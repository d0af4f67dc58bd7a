// No texture is drawn at over 128 texels, so a pack of larger ones is shrunk once, and later visits read the small copy.
import { encode } from 'fast-png';
import { InputError } from '../../../core/input-error';
import { readReel, still } from './frames';
import { sampled, scaled, wholeOf } from './picture';
import { decodePng, isSurelySolid, openPng, type Png } from '../../../io/png';
import { MAX_TEXTURE_SIZE } from '../../../engine/blocks/texture';

export interface ToShrink {
  bytes: Uint8Array;
  /** The `.mcmeta` that cuts it into frames. */
  meta: Uint8Array | undefined;
  /** A LabPBR map holds data, which an average would spoil. */
  isMap: boolean;
  /** Of a sheet that tiles are cut from, or else 0. */
  leastWidth: number;
}

export interface Shrunk {
  bytes: Uint8Array;
  /** How many times as wide and as tall it was. */
  factor: number;
}

/** A worker that runs `shrinkPicture`. It takes one picture at a time. */
export interface Shrinker {
  shrink(picture: ToShrink): Promise<Shrunk | null>;
  stop(): void;
}

/** The largest power of two that divides the picture and its frames, and leaves them as large as they are drawn. */
function factorFor(png: Png, { meta, leastWidth }: ToShrink): number {
  const [left, top, right, bottom] = (meta ? readReel(meta, png) : still(png)).frames[0].area;
  const frame = [right - left, bottom - top];
  const fits = (factor: number): boolean =>
    png.width / factor >= leastWidth && frame.every((side) => side % factor === 0 && side / factor >= MAX_TEXTURE_SIZE);
  let factor = 1;
  while (fits(factor * 2)) factor *= 2;
  return factor;
}

/** Null for one that is small already, or broken. A broken one is warned of when the pack is used. */
export function shrinkPicture(job: ToShrink): Shrunk | null {
  try {
    const png = openPng(job.bytes);
    const factor = factorFor(png, job);
    if (factor === 1) return null;
    const [picture, width, height] = [decodePng(png), png.width / factor, png.height / factor];
    const data = (job.isMap ? sampled : scaled)(picture, wholeOf(picture), width, height);
    // Whether a texture may have holes is told from its format.
    const channels = isSurelySolid(png) ? 3 : 4;
    for (let from = 0, to = 0; channels === 3 && from < data.length; from++) if (from % 4 < 3) data[to++] = data[from];
    const image = { width, height, channels, data: data.subarray(0, width * height * channels) };
    return { bytes: encode(image, { zlib: { level: 1 } }).slice(), factor };
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}
