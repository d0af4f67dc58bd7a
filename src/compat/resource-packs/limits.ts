const MEGABYTE = 1 << 20;

/** Each lies above what real packs need. */
export const PACK_LIMITS = {
  /** Of the files that are kept. */
  inflatedBytes: 768 * MEGABYTE,
  jsonBytes: 4 * MEGABYTE,
  frames: 1024,
  parentDepth: 32,
  /** In one model, and in all the parts of one state. */
  elements: 2048,
};

export function inMegabytes(bytes: number): string {
  return `${Math.ceil(bytes / MEGABYTE)} MB`;
}
