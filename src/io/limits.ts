// Each is far above any real file. docs/playing/minecraft-formats.md lists them.
import { InputError } from '../core/input-error';

export const MEGABYTE = 1 << 20;

export const MAX_NESTING = 512;
export const MAX_COMPOUND_TAGS = 131_072;
/** A schematic as it is stored. */
export const MAX_FILE_BYTES = 200 * MEGABYTE;
/** A schematic once inflated. Three bytes for each of 1,000×384×1,000 blocks fit. */
export const MAX_INFLATED_BYTES = 1200 * MEGABYTE;
/** What is held of a schematic at once: all but its large arrays. */
export const MAX_TAG_BYTES = 192 * MEGABYTE;
/** A chunk or a `level.dat`, once inflated. */
export const MAX_CHUNK_BYTES = 64 * MEGABYTE;
/** A strip of 128 frames at 512 pixels. */
export const MAX_PICTURE_PIXELS = 1 << 25;
export const MAX_SIDE = 65_535;
/** In blocks, with each side rounded up to whole sections. */
export const MAX_VOLUME = 2 ** 29;
export const MAX_PALETTE = 65_535;
export const MAX_LITEMATIC_REGIONS = 4096;
export const MAX_BLOCK_ENTITIES = 500_000;
export const MAX_ENTITIES = 200_000;

/** What it throws completes a sentence that starts with the name of the thing being read. */
export function checkLimit(count: number, limit: number, what: string): void {
  if (count > limit) throw new InputError(`is too large: it has over ${limit.toLocaleString('en')} ${what}`);
}
