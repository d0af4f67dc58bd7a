const MEGABYTE = 1 << 20;

/** Each lies above what real packs need. */
export const PACK_LIMITS = {
  /** Of the files that are kept. */
  inflatedBytes: 768 * MEGABYTE,
  jsonBytes: 4 * MEGABYTE,
  /** A strip of 128 frames at 512 pixels. */
  picturePixels: 1 << 25,
  frames: 1024,
  parentDepth: 32,
  /** In one model, and in all the parts of one state. */
  elements: 2048,
};

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
